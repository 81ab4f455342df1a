//! Positions as SVG.

use hive_diagram::{Diagram, Orientation, TileSet};
use hive_notation::{Notation, read_setup};
use hive_record::{Mark, NodeId, Record};
use hive_rules::{Cell, Game, Position, Rules};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::Thrown;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum PictureSubject {
    /// The move that a link shows.
    Link(String),
    /// Each position of that move's line from one ply to another, in one view of the table.
    Plies { link: String, from: usize, to: usize },
    /// A position's text, whose tiles need not make a position.
    Tiles(String),
}

#[derive(Deserialize, Tsify)]
struct PictureLook {
    /// The ID of the notation whose cell names or side marks are drawn.
    #[tsify(optional)]
    grid: Option<String>,
    #[tsify(optional)]
    flat: Option<bool>,
    #[tsify(optional)]
    tiles: Option<PictureTiles>,
    #[tsify(optional)]
    dots: Option<bool>,
    #[tsify(optional)]
    hands: Option<bool>,
    #[tsify(optional)]
    title: Option<String>,
    #[tsify(optional)]
    caption: Option<String>,
    /// Shows the names and the result. Off the main line, this word stands for the result.
    #[tsify(optional)]
    players: Option<PicturePlayers>,
    /// In pixels.
    #[tsify(optional)]
    width: Option<u32>,
    /// Besides those of a record.
    #[tsify(optional)]
    marks: Option<Vec<Mark>>,
    #[tsify(optional)]
    destinations: Option<Vec<Cell>>,
}

#[derive(Deserialize, Tsify)]
struct PicturePlayers {
    variation: String,
}

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum PictureTiles {
    Classic,
    Carbon,
    Ink,
}

/// The SVG of each position, as `hive diagram` draws it.
#[wasm_bindgen]
pub fn pictures(
    #[wasm_bindgen(unchecked_param_type = "PictureSubject")] subject: JsValue,
    #[wasm_bindgen(unchecked_param_type = "PictureLook")] look: JsValue,
) -> Thrown<Vec<String>> {
    let look: PictureLook = serde_wasm_bindgen::from_value(look)?;
    let mut diagrams = match serde_wasm_bindgen::from_value(subject)? {
        PictureSubject::Link(link) => {
            let (record, node) = Record::from_link(&link).map_err(JsError::from)?;
            vec![look.of_record(&record, node)]
        }
        PictureSubject::Plies { link, from, to } => {
            let (record, node) = Record::from_link(&link).map_err(JsError::from)?;
            let nodes = [NodeId::ROOT].into_iter().chain(record.line(record.end(node)));
            nodes
                .take(to.saturating_add(1))
                .skip(from)
                .map(|node| look.of_record(&record, node))
                .collect()
        }
        PictureSubject::Tiles(text) => vec![look.of_tiles(&text)?],
    };
    if diagrams.len() > 1 {
        Diagram::align(&mut diagrams);
    }
    Ok(diagrams.iter().map(Diagram::to_string).collect())
}

impl PictureLook {
    fn notation(&self) -> Option<Notation> {
        self.grid.as_deref().and_then(Notation::by_id)
    }

    fn of_record(&self, record: &Record, node: NodeId) -> Diagram {
        let mut diagram = self.dress(Diagram::of_record(record, node, self.notation()));
        if let Some(PicturePlayers { variation }) = &self.players {
            diagram = diagram.players_of(record, node, variation);
        }
        if self.hands == Some(true) { diagram.hands_of(record.position(node)) } else { diagram }
    }

    fn of_tiles(&self, text: &str) -> Thrown<Diagram> {
        let setup = read_setup(text).map_err(JsError::from)?;
        let start = setup.build(Rules::ULTIMATE).unwrap_or(Position::new(Rules::ULTIMATE));
        let grid = self.notation().unwrap_or_default();
        Ok(self.dress(Diagram::new(setup.stacked()).grid(grid, &Game::from_position(start))))
    }

    fn dress(&self, mut diagram: Diagram) -> Diagram {
        if let Some(title) = &self.title {
            diagram = diagram.title(title);
        }
        if let Some(width) = self.width {
            diagram = diagram.width(width);
        }
        diagram = self.marks.iter().flatten().fold(diagram, Diagram::drawn);
        diagram = self.destinations.iter().flatten().copied().fold(diagram, Diagram::destination);
        diagram
            .orientation(if self.flat == Some(true) {
                Orientation::Flat
            } else {
                Orientation::Pointy
            })
            .tile_set(match self.tiles {
                None | Some(PictureTiles::Classic) => TileSet::Classic,
                Some(PictureTiles::Carbon) => TileSet::Carbon,
                Some(PictureTiles::Ink) => TileSet::Ink,
            })
            .dots(self.dots == Some(true))
            .caption(self.caption.as_deref().unwrap_or_default())
    }
}
