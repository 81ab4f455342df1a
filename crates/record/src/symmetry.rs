//! The twelve ways to turn and mirror a game.

use hive_rules::{Cell, Move};

#[derive(Clone, Copy, Default)]
pub(crate) struct Symmetry {
    turns: u8,
    mirrored: bool,
}

impl Symmetry {
    /// The one that takes each move to its partner, preferring no change.
    pub fn between(ours: &[Move], theirs: &[Move]) -> Option<Symmetry> {
        let mut all = (0..12).map(|index| Symmetry { turns: index % 6, mirrored: index >= 6 });
        all.find(|symmetry| {
            ours.iter().map(|&played| symmetry.of_move(played)).eq(theirs.iter().copied())
        })
    }

    pub fn of_cell(self, mut cell: Cell) -> Cell {
        for _ in 0..self.turns {
            cell = Cell::new(cell.r.wrapping_neg(), cell.q.wrapping_add(cell.r));
        }
        if self.mirrored {
            Cell::new(cell.q.wrapping_add(cell.r), cell.r.wrapping_neg())
        } else {
            cell
        }
    }

    pub fn of_move(self, played: Move) -> Move {
        match played {
            Move::Place { piece, to } => Move::Place { piece, to: self.of_cell(to) },
            Move::Relocate { piece, from, to } => {
                Move::Relocate { piece, from: self.of_cell(from), to: self.of_cell(to) }
            }
            Move::Pass => Move::Pass,
        }
    }
}
