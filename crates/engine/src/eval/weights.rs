//! The quantised network, and the weights of the move policy.
//!
//! Each fact about a player adds half of its row to that player's hidden units, and the other half
//! to the opponent's. The first unit of each player is linear, and the rest are rectified. The
//! loops have fixed lengths, so that the compiler turns them into SIMD.

use hive_rules::fast::Board;

use super::features::{self, FEATURES, Facts, NEAR_ENEMY_QUEEN, QUEEN_STATE, State, describe};
use super::policy::{self, TRAITS, TRAITS_PER_MOVE};
use crate::score::POINTS_PER_LOGIT;

/// The hidden units of one player.
pub const HIDDEN: usize = 16;
/// The length of a row.
pub const LANES: usize = 2 * HIDDEN;
/// The integer that stands for 1 in a row.
pub const ROW_UNIT: i32 = 256;
/// The integer that stands for 1 in the output layer.
pub const OUTPUT_UNIT: i32 = 256;

/// No estimate comes near the scores of forced results.
const MOST_POINTS: i32 = 5_000;

const FILE_LEN: usize = 2 * ((features::USED + 1) * LANES + policy::USED);

/// Everything that training decides.
#[derive(Clone, PartialEq, Eq)]
pub struct Weights {
    /// One for each fact.
    pub rows: Box<[[i16; LANES]; FEATURES]>,
    /// For the hidden units of the side to move, then the opponent's.
    pub output: [i16; LANES],
    /// One for each trait of a move.
    pub policy: Box<[i16; TRAITS]>,
}

impl Weights {
    /// All zero.
    pub fn blank() -> Weights {
        fn boxed<T: Clone, const N: usize>(zero: T) -> Box<[T; N]> {
            vec![zero; N].try_into().unwrap_or_else(|_| unreachable!("the length is N"))
        }
        Weights { rows: boxed([0; LANES]), output: [0; LANES], policy: boxed(0) }
    }

    /// The weights that ship with the engine. A file of the wrong length does not compile.
    pub fn trained() -> Weights {
        Weights::from_bytes(include_bytes!("../../weights.bin"))
    }

    /// What a newcomer knows: crowd the enemy Queen, and keep tiles free. Training starts here.
    pub fn newcomer() -> Weights {
        const FILLED_SIDES: [i16; 6] = [0, 0, -70, -150, -260, -420];
        const FREE_BUGS: [i16; 8] = [50, 25, 40, 25, 60, 55, 40, 30];
        let mut weights = Weights::blank();
        (weights.output[0], weights.output[HIDDEN]) = (OUTPUT_UNIT as i16, -OUTPUT_UNIT as i16);
        for (filled, worth) in FILLED_SIDES.into_iter().enumerate() {
            for state in 0..=State::OnTop as usize {
                weights.rows[QUEEN_STATE.at([filled, state])][0] = worth;
            }
        }
        for (bug, worth) in FREE_BUGS.into_iter().enumerate() {
            for state in [State::Free, State::OnTop] {
                for distance in 0..6 {
                    let row = NEAR_ENEMY_QUEEN.at([state as usize, bug, distance]);
                    weights.rows[row][0] = worth - 3 * distance as i16;
                }
            }
        }
        weights
    }

    /// The reverse of [`Weights::to_bytes`].
    pub fn from_bytes(bytes: &[u8; FILE_LEN]) -> Weights {
        let mut weights = Weights::blank();
        let rows = weights.rows[..features::USED].as_flattened_mut().iter_mut();
        let all = rows.chain(&mut weights.output).chain(&mut weights.policy[..policy::USED]);
        for (weight, &pair) in all.zip(bytes.as_chunks().0) {
            *weight = i16::from_le_bytes(pair);
        }
        weights
    }

    /// The rows in use, the output layer and the policy, in little-endian order.
    pub fn to_bytes(&self) -> Vec<u8> {
        let rows = self.rows[..features::USED].as_flattened().iter();
        let all = rows.chain(&self.output).chain(&self.policy[..policy::USED]);
        all.flat_map(|weight| weight.to_le_bytes()).collect()
    }

    /// The points for the side to move.
    pub fn evaluate(&self, board: &Board) -> i32 {
        let facts = describe(board);
        let [mover, waiter] = [board.turn(), !board.turn()].map(|color| &facts[color as usize]);
        let (mover, waiter) = (&self.sum(mover), &self.sum(waiter));
        let half = |own: &[i16; LANES], other: &[i16; LANES], output: &[i16]| {
            let product = |unit: usize| {
                let floor = if unit == 0 { i16::MIN } else { 0 };
                let active = own[unit].wrapping_add(other[HIDDEN + unit]).max(floor);
                i32::from(active) * i32::from(output[unit])
            };
            (0..HIDDEN).map(product).fold(0, i32::wrapping_add)
        };
        let logit = half(mover, waiter, &self.output[..HIDDEN]) / ROW_UNIT
            + half(waiter, mover, &self.output[HIDDEN..]) / ROW_UNIT;
        let points = i64::from(logit) * i64::from(POINTS_PER_LOGIT) / i64::from(OUTPUT_UNIT);
        (points as i32).clamp(-MOST_POINTS, MOST_POINTS)
    }

    #[inline(never)]
    fn sum(&self, facts: &Facts) -> [i16; LANES] {
        let mut sum = [0i16; LANES];
        for &row in facts.rows() {
            for (lane, weight) in sum.iter_mut().zip(&self.rows[usize::from(row) % FEATURES]) {
                *lane = lane.wrapping_add(*weight);
            }
        }
        sum
    }

    /// How promising a move with these traits looks.
    #[inline]
    pub(crate) fn promise(&self, traits: [usize; TRAITS_PER_MOVE]) -> i32 {
        traits.into_iter().map(|index| i32::from(self.policy[index % TRAITS])).sum()
    }
}
