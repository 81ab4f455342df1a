//! Earlier positions, for repetition. Stuns are ignored: of the rules in use that one draws
//! soonest, so a player who is ahead stays clear of them all.

use hive_rules::fast::{Action, Board};
use hive_rules::{Game, Move};

#[derive(Clone)]
pub(super) struct Past {
    /// Positions that the game has already had twice.
    twice: Vec<u64>,
    /// The positions from the root to the parent of the current one.
    pub path: Vec<u64>,
}

impl Past {
    /// The game's board, and what came before it.
    pub fn of(game: &Game) -> (Board, Past) {
        // No position from before a placement can return.
        let is_reversible = |played: &&Move| !matches!(played, Move::Place { .. });
        let reversible = game.moves().iter().rev().take_while(is_reversible).count();
        let board = Board::new(game.position());
        let mut keys = vec![board.key()];
        let mut earlier = board.clone();
        for played in game.moves().iter().rev().take(reversible) {
            let back = played.piece().zip(played.from());
            earlier.play(
                back.map_or(Action::PASS, |(piece, to)| Action::of(Move::Place { piece, to })),
            );
            keys.push(earlier.key());
        }
        keys.sort_unstable();
        let repeated = keys.chunk_by(u64::eq).filter(|same| same.len() > 1);
        (board, Past { twice: repeated.map(|same| same[0]).collect(), path: Vec::new() })
    }

    /// Whether a position is the game's third of its kind, or repeats one inside the search.
    #[inline]
    pub fn draws(&self, key: u64) -> bool {
        self.path.iter().skip(1).any(|&earlier| earlier == key)
            || self.twice.binary_search(&key).is_ok()
    }
}
