//! The systems, and what the board shows to teach them.

use hive_notation::{Axis, Family, Label, Live, Notation, Orientation, Reflect, opening_shape};
use hive_rules::Cell;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::boundary::{self, Thrown, from_js, to_js};
use crate::handle::GameHandle;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct NotationInfo {
    id: &'static str,
    /// In English.
    name: &'static str,
    author: &'static str,
    label: Label,
    family: Family,
    example: &'static str,
    numbers_twins: bool,
    numbers_turns: bool,
    rotation_free: bool,
    reflection_free: bool,
    /// What its grid needs, if it has one.
    orientation: Option<Orientation>,
    /// It writes a whole record on one line, and is not for a move list.
    whole_record: bool,
}

/// Every system, family by family.
#[wasm_bindgen(unchecked_return_type = "NotationInfo[]")]
pub fn notations() -> JsValue {
    let info = |notation: Notation| NotationInfo {
        id: notation.id(),
        name: notation.name(),
        author: notation.author(),
        label: notation.label(),
        family: notation.family(),
        example: notation.example(),
        numbers_twins: notation.numbers_twins(),
        numbers_turns: notation.numbers_turns(),
        rotation_free: notation.is_rotation_free(),
        reflection_free: notation.is_reflection_free(),
        orientation: notation.orientation(),
        whole_record: notation.is_whole_record(),
    };
    to_js(&Notation::all().map(info).collect::<Vec<_>>())
}

/// A grid's names for some cells, among edited tiles that are on `occupied`.
#[wasm_bindgen(js_name = cellNames, unchecked_return_type = "(string | undefined)[]")]
pub fn cell_names(
    notation: &str,
    #[wasm_bindgen(unchecked_param_type = "Cell[]")] cells: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Cell[]")] occupied: JsValue,
) -> Thrown<JsValue> {
    let (cells, occupied): (Vec<Cell>, Vec<Cell>) = (from_js(cells)?, from_js(occupied)?);
    let name = |cell| boundary::notation(notation).cell_name(cell, &occupied);
    Ok(to_js(&cells.into_iter().map(name).collect::<Vec<_>>()))
}

/// How a system sees the table for the move after the cursor.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Teaching {
    /// The name of each cell asked about, if the system has a grid.
    cell_names: Vec<Option<String>>,
    /// Clockwise from north-east on the table. A `·` stands for the reference bug.
    side_marks: Option<Vec<&'static str>>,
    axis: Option<Axis>,
}

#[wasm_bindgen]
impl GameHandle {
    /// Names for some cells, side marks and the starting axis, as far as a system has them.
    #[wasm_bindgen(unchecked_return_type = "Teaching")]
    pub fn teaching(
        &self,
        notation: &str,
        #[wasm_bindgen(unchecked_param_type = "Cell[]")] cells: JsValue,
    ) -> Thrown<JsValue> {
        let live = Live::new(boundary::notation(notation), &self.game, Reflect::None);
        let cells: Vec<Cell> = from_js(cells)?;
        Ok(to_js(&Teaching {
            cell_names: cells.into_iter().map(|cell| live.cell_name(cell)).collect(),
            side_marks: live.side_marks().map(Vec::from),
            axis: live.axis(),
        }))
    }

    /// The opening's shape on the line to the cursor, once both Queens are down.
    #[wasm_bindgen(unchecked_return_type = "Shape | undefined")]
    pub fn shape(&self) -> JsValue {
        to_js(&opening_shape(self.game.start(), self.game.moves()))
    }
}
