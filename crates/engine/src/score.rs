//! How good a position is.

/// Inside the search a score is one integer: a win is `WIN` less the plies to it.
pub(crate) const WIN: i32 = 30_000;
/// Scores past this, either way, are forced results.
pub(crate) const DECIDED: i32 = WIN - 1_000;
/// The points that multiply the odds of winning by e.
pub(crate) const POINTS_PER_LOGIT: i32 = 200;

/// The worth of a position to one player. Plies count both players' turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// No forced result was found. Zero is level, and positive is good.
    Estimate(i32),
    /// The player can force a win in this many plies or fewer.
    Win(u16),
    /// The opponent can force a win in this many plies or fewer.
    Loss(u16),
}

impl Score {
    pub(crate) fn from_points(points: i32) -> Score {
        let plies = (WIN - points.abs()) as u16;
        match points {
            DECIDED.. => Score::Win(plies),
            _ if points <= -DECIDED => Score::Loss(plies),
            _ => Score::Estimate(points),
        }
    }

    /// The expected result, from 0 for a sure loss to 1 for a sure win.
    pub fn expectation(self) -> f32 {
        match self {
            Score::Estimate(points) => {
                1.0 / (1.0 + (-(points as f32) / POINTS_PER_LOGIT as f32).exp())
            }
            Score::Win(_) => 1.0,
            Score::Loss(_) => 0.0,
        }
    }

    /// For the side to move's score of a forced result: how many more turns the winner takes.
    pub fn winning_moves(self) -> Option<u16> {
        match self {
            Score::Estimate(_) => None,
            Score::Win(plies) => Some(plies.div_ceil(2)),
            Score::Loss(plies) => Some(plies / 2),
        }
    }
}
