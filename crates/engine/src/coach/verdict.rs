//! From two scores to a name for the move.

use hive_rules::Position;

use super::proofs::VISIBLE_PLIES;
use crate::{Line, Score};

/// How much of the expected result a move must give away to earn each name.
pub(super) const INACCURACY: f32 = 0.12;
pub(super) const MISTAKE: f32 = 0.22;
const BLUNDER: f32 = 0.38;
/// A player whose expected result is this close to 0 or 1 has lost or won already.
const DECIDED: f32 = 0.15;
/// Until this many tiles are down, estimates say too little to call a move inexact.
const OPENING_TILES: usize = 8;
/// A win this short is worth pointing out, however good the move that missed it.
const PLAIN_WIN_PLIES: u16 = 3;

/// What a coach would call a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub enum Verdict {
    /// The engine found nothing better.
    Best,
    /// It gives little away, or it is a sound opening, or the game is decided either way.
    Good,
    /// It gives away 12% of a win or more.
    Inaccuracy,
    /// It gives away 22% or more.
    Mistake,
    /// It gives away 38% or more.
    Blunder,
    /// There was a forced win of at most four moves, and this is proved not to be one.
    MissedWin,
}

pub(super) fn is_opening(position: &Position) -> bool {
    position.tiles().count() < OPENING_TILES
}

/// Whether the better of two moves still loses, or the worse still wins.
pub(super) fn is_decided(better: Score, worse: Score) -> bool {
    better.expectation() < DECIDED || worse.expectation() > 1.0 - DECIDED
}

pub(super) fn given_away(better: Score, worse: Score) -> f32 {
    (better.expectation() - worse.expectation()).max(0.0)
}

/// Whether a move would be blamed for a win that it is proved to miss.
pub(super) fn may_miss_win(best: Score, played: Score) -> bool {
    match (best, played) {
        (Score::Win(..=PLAIN_WIN_PLIES), Score::Estimate(_)) => true,
        (Score::Win(..=VISIBLE_PLIES), Score::Estimate(_)) => !is_decided(best, played),
        _ => false,
    }
}

/// The name that the scores alone give a move.
pub(super) fn name(before: &Position, best: &Line, played: &Line) -> Verdict {
    let loss = given_away(best.score, played.score);
    match (best.score, played.score) {
        _ if best == played => Verdict::Best,
        _ if is_decided(best.score, played.score) => Verdict::Good,
        _ if loss >= BLUNDER => Verdict::Blunder,
        _ if is_opening(before) => Verdict::Good,
        // The move may well win too, beyond what the search and the prover can see.
        (Score::Win(_), Score::Estimate(_)) => Verdict::Good,
        _ if loss >= MISTAKE => Verdict::Mistake,
        _ if loss >= INACCURACY => Verdict::Inaccuracy,
        _ => Verdict::Good,
    }
}

#[cfg(test)]
mod tests {
    use hive_rules::{Move, Rules};

    use super::*;

    fn name_after(plies: usize, best: Score, played: Score) -> Verdict {
        let mut position = Position::new(Rules::ULTIMATE);
        for _ in 0..plies {
            let placement = position.legal_moves().into_iter().find(|m| m.from().is_none());
            position.play(placement.unwrap()).unwrap();
        }
        let line = |score| Line { score, moves: vec![Move::Pass] };
        name(&position, &line(best), &line(played))
    }

    #[test]
    fn a_move_that_keeps_a_clear_lead_is_not_blamed_for_a_long_win_elsewhere() {
        let beside_long_win = |points| name_after(8, Score::Win(9), Score::Estimate(points));
        assert_eq!(
            [400, 250, 0].map(beside_long_win),
            [Verdict::Good, Verdict::Good, Verdict::Blunder]
        );
    }

    #[test]
    fn openings_and_decided_positions_are_spared() {
        let [level, worse, lost] = [0, -250, -400].map(Score::Estimate);
        assert_eq!(
            [7, 8].map(|ply| name_after(ply, level, worse)),
            [Verdict::Good, Verdict::Mistake]
        );
        assert_eq!(name_after(7, level, Score::Loss(8)), Verdict::Blunder);
        assert_eq!(name_after(8, lost, Score::Loss(2)), Verdict::Good);
    }
}
