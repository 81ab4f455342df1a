//! Positions as SVG.

use hive_diagram::{Diagram, Orientation, TileSet};
use hive_notation::{Notation, read_setup};
use hive_record::Record;
use hive_rules::{Game, Position, Rules};
use wasm_bindgen::prelude::*;

use crate::Thrown;

/// A diagram that has yet to be given its look. A `grid` is the ID of a notation.
#[wasm_bindgen]
pub struct Picture(Diagram);

#[wasm_bindgen]
impl Picture {
    /// The move that a link shows, as `hive diagram` draws it.
    #[wasm_bindgen(js_name = ofLink)]
    pub fn of_link(link: &str, grid: Option<String>) -> Thrown<Picture> {
        let (record, node) = Record::from_link(link).map_err(JsError::from)?;
        Ok(Picture(Diagram::of_record(&record, node, grid.as_deref().and_then(Notation::by_id))))
    }

    /// The tiles of a position's text, which need not make a position.
    #[wasm_bindgen(js_name = ofTiles)]
    pub fn of_tiles(text: &str, grid: Option<String>) -> Thrown<Picture> {
        let setup = read_setup(text).map_err(JsError::from)?;
        let start = setup.build(Rules::ULTIMATE).unwrap_or(Position::new(Rules::ULTIMATE));
        let grid = grid.as_deref().and_then(Notation::by_id).unwrap_or_default();
        let diagram = Diagram::new(setup.stacked()).title("Hive");
        Ok(Picture(diagram.grid(grid, &Game::from_position(start))))
    }

    /// Uses the picture up.
    pub fn svg(self, flat: bool, carbon: bool, dots: bool) -> String {
        self.0
            .orientation(if flat { Orientation::Flat } else { Orientation::Pointy })
            .tile_set(if carbon { TileSet::Carbon } else { TileSet::Classic })
            .dots(dots)
            .to_string()
    }
}
