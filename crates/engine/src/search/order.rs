//! The order in which moves are tried: the policy, corrected by what this search has seen.

use hive_rules::fast::{Action, Board};

use super::Tuning;
use crate::eval::policy::POLICY_LANES;
use crate::eval::row::Row;
use crate::eval::weights::Weights;

const HISTORY_LIMIT: i32 = 1024;
const ACTIONS: usize = 1 << 15;

#[derive(Clone)]
pub(super) struct Order {
    /// By side to move and move.
    history: Vec<i16>,
    edge: Vec<Row<POLICY_LANES>>,
}

/// The moves not yet tried, each packed under its rank.
#[derive(Clone, Default)]
pub(super) struct Queue {
    moves: Vec<i32>,
    best_rank: i32,
}

impl Queue {
    /// The best move left, and its doubt: how far it ranks below the best of all. Most nodes try
    /// few moves, so picking each beats sorting all.
    #[inline]
    pub fn pop(&mut self) -> Option<(Action, i32)> {
        let best = self.moves.iter().copied().max()?;
        let place = self.moves.iter().position(|&ranked| ranked == best)?;
        self.moves.swap_remove(place);
        self.best_rank = self.best_rank.max(best >> 16);
        Some((Action::from_bits(best as u16), self.best_rank - (best >> 16)))
    }
}

impl Order {
    pub fn new() -> Order {
        Order { history: vec![0; 2 * ACTIONS], edge: Vec::new() }
    }

    pub fn rank(
        &mut self,
        board: &Board,
        moves: &[Action],
        (weights, tuning): (&Weights, &Tuning),
        queue: &mut Queue,
    ) {
        queue.moves.clear();
        queue.best_rank = i32::MIN;
        weights.policy.rate(board, moves, &mut self.edge, |action, promise| {
            let history = i32::from(self.history[slot(board, action)]) * tuning.history / 16;
            let rank = (promise + history).clamp(i16::MIN.into(), i16::MAX.into());
            queue.moves.push(rank << 16 | i32::from(action.to_bits()));
        });
    }

    /// Learns from a cut-off by `best` after the moves in `failed`.
    pub fn reward(&mut self, board: &Board, best: Action, failed: &[Action], depth: i32) {
        let bonus = (48 * depth).min(HISTORY_LIMIT / 2);
        let mut nudge = |action, by: i32| {
            let history = &mut self.history[slot(board, action)];
            *history += (by - i32::from(*history) * by.abs() / HISTORY_LIMIT) as i16;
        };
        nudge(best, bonus);
        failed.iter().for_each(|&action| nudge(action, -bonus / 2));
    }
}

#[inline]
fn slot(board: &Board, action: Action) -> usize {
    board.turn() as usize * ACTIONS + usize::from(action.to_bits()) % ACTIONS
}
