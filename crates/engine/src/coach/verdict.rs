//! From two scores to a name for the move.

use hive_rules::Position;

use super::chances::given_away;
use super::proofs::VISIBLE_PLIES;
use crate::{Engine, Line, Score};

/// How much of the point a move must surely give away to earn each name.
const INACCURACY: f32 = 0.03;
const MISTAKE: f32 = 0.08;
const BLUNDER: f32 = 0.17;
/// How much a review's search may overstate that, from `arena coach marks`. A move must seem to
/// give this away as well.
const DOUBT: f32 = 0.03;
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
    /// It gives little away, or it is a sound opening.
    Good,
    /// It seems, at a review's effort, to give away 6% of the point or more.
    Inaccuracy,
    /// It gives away 11% or more.
    Mistake,
    /// It gives away 20% or more.
    Blunder,
    /// There was a forced win of at most four moves, and this is proved not to be one.
    MissedWin,
}

pub(super) fn is_opening(position: &Position) -> bool {
    position.tiles().count() < OPENING_TILES
}

/// What a move must seem to give away to earn each name.
#[derive(Clone, Copy)]
pub(super) struct Thresholds {
    pub inaccuracy: f32,
    pub mistake: f32,
    pub blunder: f32,
}

impl Thresholds {
    pub const REVIEW: Thresholds = Thresholds::with_doubt(DOUBT);

    /// A longer search than a review's is surer, and so needs less of a margin.
    pub fn at(nodes: Option<u64>) -> Thresholds {
        let effort = nodes.map_or(1.0, |nodes| nodes as f32 / Engine::REVIEW_NODES as f32);
        Thresholds::with_doubt(DOUBT / effort.max(1.0).sqrt())
    }

    const fn with_doubt(doubt: f32) -> Thresholds {
        Thresholds {
            inaccuracy: INACCURACY + doubt,
            mistake: MISTAKE + doubt,
            blunder: BLUNDER + doubt,
        }
    }

    /// Whether a move would be blamed for a win that it is proved to miss.
    pub fn may_miss_win(self, best: Score, played: Score) -> bool {
        match (best, played) {
            (Score::Win(..=PLAIN_WIN_PLIES), Score::Estimate(_)) => true,
            (Score::Win(..=VISIBLE_PLIES), Score::Estimate(_)) => {
                given_away(best, played) >= self.blunder
            }
            _ => false,
        }
    }

    /// The name that the scores alone give a move.
    pub fn name(self, before: &Position, best: &Line, played: &Line) -> Verdict {
        match given_away(best.score, played.score) {
            _ if best == played => Verdict::Best,
            loss if loss >= self.blunder => Verdict::Blunder,
            _ if is_opening(before) => Verdict::Good,
            loss if loss >= self.mistake => Verdict::Mistake,
            loss if loss >= self.inaccuracy => Verdict::Inaccuracy,
            _ => Verdict::Good,
        }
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
        Thresholds::REVIEW.name(&position, &line(best), &line(played))
    }

    #[test]
    fn seeing_a_long_win_at_the_end_of_a_great_lead_changes_no_name() {
        for best in [Score::Estimate(1_600), Score::Win(9)] {
            assert_eq!(
                [1_000, 500, 0].map(|points| name_after(8, best, Score::Estimate(points))),
                [Verdict::Good, Verdict::Mistake, Verdict::Blunder]
            );
        }
    }

    #[test]
    fn openings_are_spared_and_lost_positions_are_not() {
        let [level, worse, lost] = [0, -320, -600].map(Score::Estimate);
        assert_eq!(
            [7, 8].map(|ply| name_after(ply, level, worse)),
            [Verdict::Good, Verdict::Mistake]
        );
        assert_eq!(name_after(7, level, Score::Loss(8)), Verdict::Blunder);
        assert_ne!(name_after(8, lost, Score::Loss(2)), Verdict::Good);
        assert_eq!(name_after(8, Score::Loss(8), Score::Loss(2)), Verdict::Good);
    }
}
