//! What a score means in a game between people, who turn a lead into a win far less surely than
//! the engine does.

use crate::Score;

/// Past this, one estimate is no surer than another. A long forced result counts as this too.
const MOST_POINTS: i32 = 1_500;
/// What a win in one move counts as. Each further move takes [`POINTS_PER_MOVE`] from it.
const WIN_IN_ONE: i32 = 3_000;
const POINTS_PER_MOVE: i32 = 500;

/// From points to the logarithm of a player's odds: `weight × asinh(points / bend)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve {
    /// How much a lead is worth.
    pub weight: f32,
    /// The lead at which further points begin to matter less.
    pub bend: f32,
}

impl Curve {
    /// From `arena coach chances`.
    pub const PEOPLE: Curve = Curve { weight: 0.7, bend: 350.0 };

    /// The share of the point that a lead of so many points brings.
    pub fn chances(self, points: i32) -> f32 {
        1.0 / (1.0 + (-self.log_odds(points)).exp())
    }

    fn log_odds(self, points: i32) -> f32 {
        self.weight * (points as f32 / self.bend).asinh()
    }
}

impl Score {
    /// The share of the point that people get from such a position, from 0 to 1. It is what to
    /// show a person, while [`Score::expectation`] is what the engine would get against itself.
    pub fn chances(self) -> f32 {
        match self {
            Score::Estimate(points) => Curve::PEOPLE.chances(points),
            forced => forced.expectation(),
        }
    }
}

/// How much of the point a move gives away beside a better one.
pub(super) fn given_away(better: Score, worse: Score) -> f32 {
    gap(better, worse, Curve::chances)
}

/// The same in log-odds, which go on falling where little of the point is left to lose.
pub(super) fn shortfall(better: Score, worse: Score) -> f32 {
    gap(better, worse, Curve::log_odds)
}

fn gap(better: Score, worse: Score, measure: fn(Curve, i32) -> f32) -> f32 {
    if matches!(better, Score::Loss(_)) || matches!(worse, Score::Win(_)) {
        return 0.0;
    }
    let [better, worse] = [better, worse].map(|score| measure(Curve::PEOPLE, points(score)));
    (better - worse).max(0.0)
}

/// People miss forced wins, the long ones most. So those continue the scale of the estimates, and
/// no move is blamed merely because the search has at last seen the end of a lost game.
fn points(score: Score) -> i32 {
    let further_moves = i32::from(score.winning_moves().unwrap_or(0).saturating_sub(1));
    let forced = (WIN_IN_ONE - POINTS_PER_MOVE * further_moves).max(MOST_POINTS);
    match score {
        Score::Estimate(points) => points.clamp(-MOST_POINTS, MOST_POINTS),
        Score::Win(_) => forced,
        Score::Loss(_) => -forced,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lead_is_less_sure_between_people_and_a_forced_result_is_certain() {
        let [behind, level, ahead] = [-600, 0, 600].map(Score::Estimate);
        assert!(level.chances() == 0.5 && (behind.chances() + ahead.chances() - 1.0).abs() < 1e-6);
        assert!(0.6 < ahead.chances() && ahead.chances() < ahead.expectation() - 0.1);
        assert_eq!([Score::Win(9), Score::Loss(8)].map(Score::chances), [1.0, 0.0]);
    }

    #[test]
    fn seeing_the_end_of_a_lost_game_costs_nothing_and_hastening_it_does() {
        let lost = Score::Estimate(-2_000);
        assert_eq!(given_away(lost, Score::Loss(12)), 0.0);
        assert!(shortfall(lost, Score::Loss(2)) > shortfall(lost, Score::Loss(6)));
        assert_eq!(given_away(Score::Win(1), Score::Win(7)), 0.0);
    }
}
