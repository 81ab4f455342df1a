//! What a reviewer draws on the board.

use hive_rules::Cell;

/// A ring on one cell, or an arrow between two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Mark {
    /// The ringed cell, or the arrow's tail.
    pub from: Cell,
    /// The arrow's head.
    #[cfg_attr(feature = "js", tsify(optional))]
    pub to: Option<Cell>,
    /// Its colour.
    pub color: MarkColor,
}

impl Mark {
    pub(crate) fn moved(self, to_cell: &dyn Fn(Cell) -> Cell) -> Mark {
        Mark { from: to_cell(self.from), to: self.to.map(to_cell), ..self }
    }
}

/// The colour of a [`Mark`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "js",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
#[allow(missing_docs)]
pub enum MarkColor {
    Green,
    Red,
    Blue,
    Yellow,
}

impl MarkColor {
    /// Links store the place in this list.
    pub(crate) const ALL: [MarkColor; 4] =
        [MarkColor::Green, MarkColor::Red, MarkColor::Blue, MarkColor::Yellow];
}
