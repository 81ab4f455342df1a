//! The picture of one move of a record, which the command line and the page both export.

use std::collections::BTreeSet;

use hive_notation::{Live, Notation, Reflect};
use hive_record::{Mark, MarkColor, NodeId, Record};
use hive_rules::{Cell, Game};

use crate::{Diagram, Orientation, Pen};

impl Diagram {
    /// The position at a node, with its last move, arrows and marks, and perhaps a grid.
    pub fn of_record(record: &Record, node: NodeId, grid: Option<Notation>) -> Diagram {
        let mut diagram = Diagram::new(record.position(node).tiles()).title(title(record, node));
        let last_move = record.parent(node).zip(record.played(node));
        if let Some(Ok(path)) =
            last_move.map(|(parent, played)| record.position(parent).explain(played))
        {
            diagram = diagram.last_move(&path);
        }
        if let Some(grid) = grid {
            // A system that turns the game writes every move in the frame that the line ends in.
            let framed = if grid.is_rotation_free() { record.end(node) } else { node };
            diagram = diagram.grid(grid, &record.game(framed));
        }
        record.marks(node).iter().fold(diagram, add_mark)
    }

    /// Names the cells in and round the hive as a notation does after `game`, and lays them as it
    /// needs. A notation without a grid changes nothing.
    pub fn grid(self, notation: Notation, game: &Game) -> Diagram {
        let orientation = match notation.orientation() {
            Some(hive_notation::Orientation::Flat) => Orientation::Flat,
            Some(_) => Orientation::Pointy,
            None => return self,
        };
        let around = |cell: Cell| cell.neighbors().into_iter().chain([cell]);
        let mut cells: BTreeSet<Cell> =
            self.tiles.iter().flat_map(|tile| around(tile.cell)).collect();
        if cells.is_empty() {
            cells.extend(around(Cell::ORIGIN));
        }
        let live = Live::new(notation, game, Reflect::None);
        cells.into_iter().fold(self.orientation(orientation), |diagram, cell| {
            diagram.label(cell, live.cell_name(cell).unwrap_or_default())
        })
    }
}

fn title(record: &Record, node: NodeId) -> String {
    let players = record.tag("White").zip(record.tag("Black"));
    let players = players.map_or("Hive".into(), |(white, black)| format!("{white} – {black}"));
    format!("{players}, after ply {}", record.ply(node))
}

fn add_mark(diagram: Diagram, mark: &Mark) -> Diagram {
    let pen = match mark.color {
        MarkColor::Green => Pen::Green,
        MarkColor::Red => Pen::Red,
        MarkColor::Blue => Pen::Blue,
        MarkColor::Yellow => Pen::Yellow,
    };
    diagram.arrow(mark.from, mark.to.unwrap_or(mark.from), pen)
}
