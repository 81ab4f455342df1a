//! The network that says how promising each move looks.
//!
//! A move's hidden units add up a row for each of its traits. Most of that sum is shared with other
//! moves of the same tile or to the same cell, so each move costs only one addition and one product.

use hive_rules::fast::{Action, Board};

use super::row::Row;
use super::traits::{Outlook, Site};
use super::weights::{LAYER_UNIT, ROW_UNIT};

/// The hidden units of a move.
pub const POLICY_LANES: usize = 64;
/// The promise that multiplies a move's odds of being best by e.
pub const POLICY_UNIT: i32 = 256;

/// The policy's weights.
#[derive(Clone, PartialEq, Eq)]
pub struct Policy {
    /// One for each trait.
    pub rows: Vec<Row<POLICY_LANES>>,
    /// One for each actor.
    pub outputs: Vec<Row<POLICY_LANES>>,
}

impl Policy {
    /// Tells `note` the promise of each of a board's moves in turn. `edge` is room to work in.
    #[inline]
    pub fn rate(
        &self,
        board: &Board,
        moves: &[Action],
        edge: &mut Vec<Row<POLICY_LANES>>,
        mut note: impl FnMut(Action, i32),
    ) {
        let outlook = Outlook::of(board);
        let mut context = Row::ZERO;
        outlook.context(|row| context = context + &self.rows[row]);
        let sum = |&spot| self.with(context, outlook.destination(spot));
        edge.clear();
        edge.extend(board.edge().iter().map(sum));

        let piece_of = |action: &Action| action.parts().map(|(piece, _)| piece);
        for run in moves.chunk_by(|a, b| piece_of(a) == piece_of(b)) {
            let Some(mover) = piece_of(&run[0]).map(|piece| outlook.mover(piece)) else {
                note(Action::PASS, 0);
                continue;
            };
            let role = self.rows[mover.role];
            let far = mover.origin.map_or(role, |(_, site)| self.with(role, site));
            let tile = [far, far + &self.rows[mover.one_step]];
            let output = &self.outputs[mover.actor];
            for &action in run {
                let Some((_, to)) = action.parts() else { continue };
                let cell = if board.height(to) == 0 {
                    edge[board.edge_set(to).0.trailing_zeros() as usize]
                } else {
                    self.with(context, outlook.destination(to))
                };
                let is_step = mover.origin.is_some_and(|(from, _)| !from.toward(to).is_empty());
                let hidden = (cell + &tile[usize::from(is_step)]).rectified();
                note(action, hidden.dot(output) / (ROW_UNIT * LAYER_UNIT / POLICY_UNIT));
            }
        }
    }

    #[inline(always)]
    fn with(&self, mut sum: Row<POLICY_LANES>, site: Site) -> Row<POLICY_LANES> {
        for row in site {
            sum = sum + &self.rows[row];
        }
        sum
    }
}
