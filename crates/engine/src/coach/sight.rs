//! A position, and which of its tiles can move.

use hive_rules::fast::{Board, PieceSet, Shore};
use hive_rules::{Bug, Cell, Color, Move, Piece, Position};

use crate::tactics::filled_sides;

pub(super) struct Sight {
    pub position: Position,
    board: Board,
    pub free: PieceSet,
    pub stuck: PieceSet,
    pub covered: PieceSet,
}

impl Sight {
    /// After the first `plies` of a line, or all of it if it is shorter.
    pub fn after(start: &Position, line: &[Move], plies: usize) -> Sight {
        let mut position = start.clone();
        for &played in line.iter().take(plies) {
            let legal = position.play(played).is_ok();
            debug_assert!(legal, "lines are legal");
        }
        Sight::of(position)
    }

    pub fn of(position: Position) -> Sight {
        let board = Board::new(&position);
        let mut free = PieceSet::NONE;
        for piece in board.uncovered() & !board.pinned(board.uncovered()) {
            let reach = board.reach(piece, &mut Shore::default());
            if !reach.ground.is_empty() || !reach.climbs.is_empty() {
                free |= PieceSet::one(piece);
            }
        }
        let (stuck, covered) = (board.placed() & !free, board.placed() & !board.uncovered());
        Sight { position, board, free, stuck, covered }
    }

    /// The first of `bugs` among a player's tiles in a set, and its cell.
    pub fn pick(&self, set: PieceSet, color: Color, bugs: &[Bug]) -> Option<(Piece, Cell)> {
        let own = set & PieceSet::of_color(color);
        let piece = bugs.iter().find_map(|&bug| (own & PieceSet::of_bug(bug)).next())?;
        Some((piece, self.position.tile(piece)?.cell))
    }

    pub fn queen(&self, color: Color) -> Option<Cell> {
        Some(self.position.tile(Piece::first(color, Bug::Queen))?.cell)
    }

    /// How many sides of a player's Queen have a tile.
    pub fn filled(&self, color: Color) -> u8 {
        filled_sides(&self.board, color) as u8
    }

    pub fn free_tiles(&self, color: Color) -> u8 {
        (self.free & PieceSet::of_color(color)).size() as u8
    }
}
