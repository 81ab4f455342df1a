//! What a search has found.

use hive_rules::Move;

use crate::Score;

/// A move and the play expected to follow it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// For the side to move.
    pub score: Score,
    /// Legal in this order, and never empty.
    pub moves: Vec<Move>,
}

/// The best lines so far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// Best first. There are none only when a Queen is surrounded.
    pub lines: Vec<Line>,
    /// The last depth that was searched to the end, in plies.
    pub depth: u8,
    /// The positions visited, by the main thread.
    pub nodes: u64,
}

impl Analysis {
    /// The move to play, unless a Queen is surrounded.
    pub fn best_move(&self) -> Option<Move> {
        self.lines.first()?.moves.first().copied()
    }
}
