//! How near each Queen is to being surrounded.

use hive_rules::{Bug, Cell, Piece, Side};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::boundary::{Thrown, from_js, to_js};
use crate::handle::GameHandle;
use crate::view::TileTo;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Siege {
    queen: Cell,
    /// Clockwise from north-east.
    sides: Vec<Side>,
    /// How the opponent could win on their next turn.
    winning_move: Option<TileTo>,
}

#[wasm_bindgen]
impl GameHandle {
    /// The siege of a player's Queen at the cursor, once she is placed.
    #[wasm_bindgen(unchecked_return_type = "Siege | undefined")]
    pub fn siege(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Color")] defender: JsValue,
    ) -> Thrown<JsValue> {
        Ok(to_js(&self.game.position().siege(from_js(defender)?).map(|siege| Siege {
            queen: siege.queen,
            sides: siege.sides.into(),
            winning_move: siege.winning_move.and_then(TileTo::of),
        })))
    }

    /// How many sides of a player's Queen are open at a node, once she is placed.
    #[wasm_bindgen(js_name = openSides)]
    pub fn open_sides(
        &self,
        node: u32,
        #[wasm_bindgen(unchecked_param_type = "Color")] defender: JsValue,
    ) -> Thrown<Option<u8>> {
        let position = self.record.position(self.node(node)?);
        let open = |queen: Cell| queen.neighbors().into_iter().filter(|&c| position.height(c) == 0);
        let queen = position.tile(Piece::first(from_js(defender)?, Bug::Queen));
        Ok(queen.map(|queen| open(queen.cell).count() as u8))
    }
}
