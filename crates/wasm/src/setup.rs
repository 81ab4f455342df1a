//! Positions as text, valid or not.

use hive_notation::{SetupError, read_setup, write_setup};
use hive_record::{NodeId, Record};
use hive_rules::{Bug, Cell, Color, Piece, Problem, Rules, Setup};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::boundary::{Thrown, from_js, thrown, to_js};
use crate::handle::GameHandle;
use crate::view::Tile;

/// Why a text gives no position.
#[derive(Serialize, Tsify)]
#[serde(tag = "error", rename_all = "camelCase")]
enum PositionError {
    Unreadable { cause: SetupError },
    Invalid { cause: Problem },
}

/// Tiles that need not make a position.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Arrangement {
    /// The text as we write it.
    text: String,
    tiles: Vec<Tile>,
    turn: Color,
    last_moved: Option<Piece>,
    problems: Vec<Problem>,
}

fn unreadable(cause: SetupError) -> JsValue {
    thrown(PositionError::Unreadable { cause })
}

/// Reads a position's text and lists its problems. Throws a `PositionError`.
#[wasm_bindgen(unchecked_return_type = "Arrangement")]
pub fn arrange(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
) -> Thrown<JsValue> {
    let setup = read_setup(text).map_err(unreadable)?;
    Ok(to_js(&Arrangement {
        text: write_setup(&setup),
        tiles: setup.stacked().map(Tile::from).collect(),
        turn: setup.turn,
        last_moved: setup.last_moved,
        problems: setup.problems(from_js(rules)?),
    }))
}

/// Tiles in the order in which they are stacked.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Layout {
    tiles: Vec<LaidTile>,
    turn: Color,
    last_moved: Option<Piece>,
}

#[derive(Deserialize, Tsify)]
struct LaidTile {
    /// A new tile needs none.
    #[tsify(optional)]
    piece: Option<Piece>,
    color: Color,
    bug: Bug,
    cell: Cell,
}

/// A position's text. A tile whose number is taken gets the lowest free one, or else the highest.
#[wasm_bindgen(js_name = writeLayout)]
pub fn write_layout(
    #[wasm_bindgen(unchecked_param_type = "Layout")] layout: JsValue,
) -> Thrown<String> {
    let Layout { tiles, turn, last_moved } = from_js(layout)?;
    let named =
        |tile: LaidTile| (tile.piece.unwrap_or(Piece::first(tile.color, tile.bug)), tile.cell);
    let mut setup = Setup::default();
    (setup.tiles, setup.turn, setup.last_moved) =
        (tiles.into_iter().map(named).collect(), turn, last_moved);
    for index in 0..setup.tiles.len() {
        let holds = |tiles: &[(Piece, _)], piece| tiles.iter().any(|tile| tile.0 == piece);
        let piece = setup.tiles[index].0;
        if holds(&setup.tiles[..index], piece) {
            let twins = Piece::twins(piece.color(), piece.bug());
            let free = twins.clone().find(|&twin| !holds(&setup.tiles, twin));
            setup.tiles[index].0 = free.or(twins.last()).unwrap_or(piece);
        }
    }
    Ok(write_setup(&setup))
}

#[wasm_bindgen]
impl GameHandle {
    /// A game that starts from a position's text. Throws a `PositionError`.
    #[wasm_bindgen(js_name = fromPosition)]
    pub fn from_position(
        text: &str,
        #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    ) -> Thrown<GameHandle> {
        let rules: Rules = from_js(rules)?;
        let built = read_setup(text).map_err(unreadable)?.build(rules);
        let start = built.map_err(|cause| thrown(PositionError::Invalid { cause }))?;
        Ok(GameHandle::new(Record::new(start), NodeId::ROOT))
    }

    /// A node's position as text.
    pub fn position(&self, node: u32) -> Thrown<String> {
        Ok(write_setup(&self.record.position(self.node(node)?).to_setup()))
    }
}
