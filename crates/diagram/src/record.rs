//! The picture of one move of a record, which the command line and the page both export.

use std::collections::BTreeSet;

use hive_notation::{Live, Notation, Reflect, write_line};
use hive_record::{Mark, MarkColor, NodeId, Record};
use hive_rules::{Cell, Color, Direction, Game, Move, Position};

use crate::{Diagram, Orientation, Pen};

impl Diagram {
    /// The position at a node, with its last move and sign, stun, arrows and marks. A notation adds its
    /// grid or its side marks, and its axis.
    pub fn of_record(record: &Record, node: NodeId, grid: Option<Notation>) -> Diagram {
        let mut diagram = Diagram::new(record.position(node).tiles()).title(title(record, node));
        let last_move = record.parent(node).zip(record.played(node));
        if let Some(Ok(path)) =
            last_move.map(|(parent, played)| record.position(parent).explain(played))
        {
            diagram = diagram.last_move(&path);
        }
        diagram.sign = record.played(node).and_then(Move::to).zip(record.sign(node));
        let position = record.position(node);
        let goes_on = position.outcome().is_none();
        let thrown = position.last_moved().filter(|it| goes_on && it.color() == position.turn());
        diagram.stunned = thrown.and_then(|piece| position.tile(piece)).map(|tile| tile.cell);
        if let Some(grid) = grid {
            // A system that turns the game writes every move in the frame that the line ends in.
            let framed = if grid.is_rotation_free() { record.end(node) } else { node };
            let game = record.game(framed);
            diagram = diagram.grid(grid, &game).bearings(grid, &game, record.ply(node));
        }
        record.marks(node).iter().fold(diagram, Diagram::drawn)
    }

    /// Writes the players' names and the result under the picture, if the record has them. Off the
    /// main line, the word `variation` stands in place of the result.
    pub fn players_of(mut self, record: &Record, node: NodeId, variation: &str) -> Diagram {
        let is_played = node == NodeId::ROOT || record.main_line().contains(&node);
        let result = match record.ending().map(|ending| ending.winner) {
            _ if !is_played => Some(variation),
            Some(Some(Color::White)) => Some("1–0"),
            Some(Some(Color::Black)) => Some("0–1"),
            Some(None) => Some("½–½"),
            None => None,
        };
        let parts: Vec<_> = names(record).into_iter().chain(result.map(String::from)).collect();
        self.players = parts.join(" · ");
        self
    }

    /// Shows the tiles that both players of a position have in hand.
    pub fn hands_of(self, position: &Position) -> Diagram {
        self.hands(position.hand(Color::White).chain(position.hand(Color::Black)))
    }

    /// Adds a record's mark or arrow.
    pub fn drawn(self, mark: &Mark) -> Diagram {
        let pen = match mark.color {
            MarkColor::Green => Pen::Green,
            MarkColor::Red => Pen::Red,
            MarkColor::Blue => Pen::Blue,
            MarkColor::Yellow => Pen::Yellow,
        };
        self.arrow(mark.from, mark.to.unwrap_or(mark.from), pen)
    }

    /// The starting axis, and the marks round the bug that the move at `ply` is written from.
    fn bearings(mut self, notation: Notation, game: &Game, ply: usize) -> Diagram {
        let live = Live::new(notation, game, Reflect::None);
        self.axis = live.axis().map(|axis| (axis.origin, axis.direction));
        let reference = || {
            let line = write_line(notation, game.start(), game.moves(), Reflect::None).ok()?;
            line.get(ply.checked_sub(1)?)?.references.first().copied()
        };
        if let Some(marks) = live.side_marks()
            && let Some(reference) = reference()
        {
            let sides = Direction::ALL.into_iter().zip(marks);
            self.side_marks =
                sides.map(|(side, mark)| (reference.step(side), mark.into())).collect();
        }
        self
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
    format!("{}, after ply {}", names(record).unwrap_or("Hive".into()), record.ply(node))
}

fn names(record: &Record) -> Option<String> {
    let [white, black] = ["White", "Black"].map(|key| record.tag(key));
    white.or(black)?;
    // Without a left-to-right mark, two Arabic or Hebrew names would change places.
    let [white, black] = [white, black].map(|name| match name.unwrap_or("?") {
        name if name.contains(|c| matches!(c, '\u{590}'..'\u{900}')) => format!("{name}\u{200e}"),
        name => name.into(),
    });
    Some(format!("{white} – {black}"))
}
