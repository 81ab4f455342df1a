//! How near a Queen is to being surrounded.

use crate::{Bug, Cell, Color, Move, Outcome, Piece, Position};

/// One of the six cells round a Queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub enum Side {
    /// A tile is there.
    Filled,
    /// Empty, and the opponent can put a tile there on their next turn.
    Threatened,
    /// Empty, and out of the opponent's reach.
    Open,
}

/// The state of one Queen's six sides.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Siege {
    /// Where the Queen is.
    pub queen: Cell,
    /// In the order of [`Direction::ALL`](crate::Direction::ALL).
    pub sides: [Side; 6],
    /// A move with which the opponent wins at once.
    pub winning_move: Option<Move>,
}

impl Position {
    /// The siege of a player's Queen, once she is placed. When it is that player's turn, the
    /// opponent's chances are judged as if the player passed.
    pub fn siege(&self, defender: Color) -> Option<Siege> {
        let queen = self.queen(defender)?;
        let besieged = Piece::first(defender, Bug::Queen);
        let mut attack = self.clone();
        if attack.turn == defender {
            attack.apply(Move::Pass);
        }
        let attacks = attack.legal_moves();
        let sides = queen.neighbors().map(|cell| {
            // Throwing the Queen herself to a side does not fill it.
            let fills = |m: &Move| m.to() == Some(cell) && m.piece() != Some(besieged);
            if self.height(cell) > 0 {
                Side::Filled
            } else if attacks.iter().any(fills) {
                Side::Threatened
            } else {
                Side::Open
            }
        });
        let winning_move = attacks.into_iter().find(|&candidate| {
            let mut after = attack.clone();
            after.apply(candidate);
            after.outcome() == Some(Outcome::Win(!defender))
        });
        Some(Siege { queen, sides, winning_move })
    }
}
