//! The network that says who stands better.
//!
//! Each fact about a player adds one row to that player's hidden units, and another to the
//! opponent's. The units of the side to move, then the opponent's, feed a second layer.

use hive_rules::fast::Board;

use super::facts::Facts;
use super::features::describe;
use super::row::Row;
use super::weights::{LAYER_UNIT, ROW_UNIT};
use crate::score::POINTS_PER_LOGIT;

/// The hidden units of one player.
pub const HIDDEN: usize = 64;
/// The units of the second layer. The first is linear, and the rest are rectified.
pub const SECOND: usize = 48;

/// No estimate comes near the scores of forced results.
const MOST_POINTS: i64 = 5_000;

/// The evaluation's weights.
#[derive(Clone, PartialEq, Eq)]
pub struct Value {
    /// Two for each fact: for the player's units, and for the opponent's.
    pub rows: Vec<Row<HIDDEN>>,
    /// One for each hidden unit.
    pub second: Vec<Row<SECOND>>,
    /// Added to the units of the second layer.
    pub biases: Row<SECOND>,
    /// What each unit of the second layer adds to the score.
    pub output: Row<SECOND>,
}

impl Value {
    /// The points for the side to move.
    pub fn evaluate(&self, board: &Board) -> i32 {
        let facts = describe(board);
        let [mover, waiter] = [board.turn(), !board.turn()].map(|color| &facts[color as usize]);
        let hidden = [self.units(mover, waiter), self.units(waiter, mover)];
        // Few units are above zero, so only their rows are read.
        let mut active = u128::from(hidden[0].positive_lanes())
            | u128::from(hidden[1].positive_lanes()) << HIDDEN;
        let terms = std::iter::from_fn(|| {
            let unit = active.checked_ilog2()? as usize;
            active ^= 1 << unit;
            Some((hidden[unit / HIDDEN].0[unit % HIDDEN], &self.second[unit]))
        });
        let sums = Row::weighted_sum(terms, ROW_UNIT.ilog2()) + &self.biases;
        let linear = i32::from(sums.0[0].min(0)) * i32::from(self.output.0[0]);
        let logit = i64::from(sums.rectified().dot(&self.output)) + i64::from(linear);
        let points = logit * i64::from(POINTS_PER_LOGIT) / i64::from(LAYER_UNIT * LAYER_UNIT);
        points.clamp(-MOST_POINTS, MOST_POINTS) as i32
    }

    /// One player's units. Both players' at once would not fit the registers.
    #[inline(never)]
    fn units(&self, own: &Facts, other: &Facts) -> Row<HIDDEN> {
        let (rows, mut sum) = (self.rows.as_chunks::<2>().0, Row::ZERO);
        own.rows().iter().for_each(|&fact| sum = sum + &rows[usize::from(fact)][0]);
        other.rows().iter().for_each(|&fact| sum = sum + &rows[usize::from(fact)][1]);
        sum
    }
}
