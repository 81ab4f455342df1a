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

/// In the order of [`MarkColor::ALL`].
const COLOR_NAMES: [&str; 4] = ["green", "red", "blue", "yellow"];

impl Mark {
    /// Reads the `marks` of a link to the editor, such as `red:0,0;green:0,0:2,0`. An item that makes
    /// no sense is left out, and so is punctuation after one.
    pub fn read_list(text: &str) -> Vec<Mark> {
        let cell = |text: &str| {
            let number = |text: &str| text.parse().ok().filter(|n: &i32| n.unsigned_abs() < 10_000);
            let (q, r) = text.split_once(',')?;
            Some(Cell::new(number(q)?, number(r)?))
        };
        let mark = |item: &str| {
            let mut parts = item.trim_end_matches(|c: char| !c.is_ascii_digit()).split(':');
            let name = parts.next()?;
            let color = MarkColor::ALL[COLOR_NAMES.iter().position(|&known| known == name)?];
            Some(Mark { color, from: cell(parts.next()?)?, to: parts.next().and_then(cell) })
        };
        text.split(';').filter_map(mark).collect()
    }

    /// Writes what [`Mark::read_list`] reads.
    pub fn write_list(marks: &[Mark]) -> String {
        let item = |Mark { from, to, color }: &Mark| {
            let head = to.map_or(String::new(), |to| format!(":{},{}", to.q, to.r));
            format!("{}:{},{}{head}", COLOR_NAMES[*color as usize], from.q, from.r)
        };
        marks.iter().map(item).collect::<Vec<_>>().join(";")
    }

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_keeps_its_sound_items() {
        let arrow =
            Mark { from: Cell::new(0, -1), to: Some(Cell::new(2, 0)), color: MarkColor::Yellow };
        let ring = Mark { to: None, color: MarkColor::Red, ..arrow };
        let list = "red:0,-1;yellow:0,-1:2,0";
        assert_eq!(Mark::write_list(&[ring, arrow]), list);
        for text in [list, &format!("pink:0,0;red:9999999999,0;red:1;;{list},")] {
            assert_eq!(Mark::read_list(text), [ring, arrow]);
        }
    }
}
