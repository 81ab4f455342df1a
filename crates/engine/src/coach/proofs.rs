//! A search tries only some moves. The forced results that it finds are real, but its finding none
//! proves nothing, so the prover is asked before a move is blamed for one.

use hive_rules::{Game, Move, Position};

use crate::Prover;

/// A win of at most this many plies is one that a person could have seen.
pub(super) const VISIBLE_PLIES: u16 = 7;
/// The most that one question may take.
const PROOF_NODES: u64 = 2_000_000;

/// The prover's answer, unless it takes too long. Its work is added to `nodes`.
fn ask<T>(nodes: &mut u64, question: impl FnOnce(&mut Prover) -> T) -> Option<T> {
    Prover::within(PROOF_NODES, |prover| {
        let answer = question(prover);
        *nodes += prover.nodes();
        answer
    })
}

/// Whether a move forces a win within [`VISIBLE_PLIES`].
pub(super) enum Attack {
    /// In this many plies, itself included.
    Wins(u16),
    Fails,
    /// The proof was too long.
    Unknown,
}

pub(super) fn attack(game: &Game, played: Move, nodes: &mut u64) -> Attack {
    // The prover knows nothing of a draw by repetition.
    let mut after = game.clone();
    if after.replay(played).is_ok() && after.outcome().is_some_and(|end| end.winner().is_none()) {
        return Attack::Fails;
    }
    let shortest = ask(nodes, |prover| {
        (1..=VISIBLE_PLIES).find(|&plies| prover.wins_with(game.position(), played, plies as u8))
    });
    shortest.map_or(Attack::Unknown, |plies| plies.map_or(Attack::Fails, Attack::Wins))
}

/// Whether the search's choice holds out longer than a move that loses.
pub(super) enum Defence {
    /// It does, or the proof was too long.
    Stands,
    /// It does not, but this move does.
    Other(Move),
    /// No move does.
    Hopeless,
}

/// `plies` is the length of the loss, from before the move.
pub(super) fn defence(position: &Position, chosen: Move, plies: u16, nodes: &mut u64) -> Defence {
    if plies > VISIBLE_PLIES {
        return Defence::Stands;
    }
    let escape = ask(nodes, |prover| {
        std::iter::once(chosen).chain(position.legal_moves()).find(|&attempt| {
            let mut after = position.clone();
            after.play(attempt).is_ok()
                && match after.outcome() {
                    Some(end) => end.winner() != Some(after.turn()),
                    None => prover.shortest_win(&after, plies as u8 - 1).is_none(),
                }
        })
    });
    match escape {
        Some(None) => Defence::Hopeless,
        Some(Some(escape)) if escape != chosen => Defence::Other(escape),
        _ => Defence::Stands,
    }
}
