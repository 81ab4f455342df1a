//! The network that says who stands better.
//!
//! Each fact about a player adds half of its row to that player's hidden units, and the other half
//! to the opponent's. The units of the side to move, then the opponent's, feed a small second layer
//! and also the score itself.

use hive_rules::fast::Board;

use super::features::{Facts, describe};
use super::row::Row;
use super::weights::{LAYER_UNIT, ROW_UNIT};
use crate::score::POINTS_PER_LOGIT;

/// The hidden units of one player.
pub const HIDDEN: usize = 32;
/// The length of a row.
pub const LANES: usize = 2 * HIDDEN;
/// The units of the second layer. The first is linear, and the rest are rectified.
pub const SECOND: usize = 16;

/// No estimate comes near the scores of forced results.
const MOST_POINTS: i64 = 5_000;

/// The evaluation's weights.
#[derive(Clone, PartialEq, Eq)]
pub struct Value {
    /// One for each fact.
    pub rows: Vec<Row<LANES>>,
    /// One for each unit of the second layer.
    pub second: [Row<LANES>; SECOND],
    /// Added to the units of the second layer.
    pub biases: [i16; SECOND],
    /// What each unit of the second layer adds to the score.
    pub output: [i16; SECOND],
}

impl Value {
    /// The points for the side to move.
    pub fn evaluate(&self, board: &Board) -> i32 {
        let facts = describe(board);
        let [mover, waiter] = [board.turn(), !board.turn()].map(|c| self.sum(&facts[c as usize]));
        let hidden = (mover + &waiter.swapped()).rectified();
        let product = |unit: usize| {
            let sum = hidden.dot(&self.second[unit]) / ROW_UNIT + i32::from(self.biases[unit]);
            i64::from(if unit == 0 { sum } else { sum.max(0) }) * i64::from(self.output[unit])
        };
        let logit: i64 = (0..SECOND).map(product).sum();
        let points = logit * i64::from(POINTS_PER_LOGIT) / i64::from(LAYER_UNIT * LAYER_UNIT);
        points.clamp(-MOST_POINTS, MOST_POINTS) as i32
    }

    #[inline(never)]
    fn sum(&self, facts: &Facts) -> Row<LANES> {
        facts.rows().iter().fold(Row::ZERO, |sum, &row| sum + &self.rows[usize::from(row)])
    }
}
