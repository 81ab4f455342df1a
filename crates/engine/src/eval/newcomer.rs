//! What a newcomer knows: crowd the enemy Queen, and keep tiles free.

use hive_rules::Color;
use hive_rules::fast::{Board, PieceSet, Reach, Shore};

use super::geometry::distance;
use crate::tactics::filled_sides;

/// The points for the side to move, in a game that is not over.
pub fn evaluate(board: &Board) -> i32 {
    /// A side of the Queen costs more the fewer remain.
    const FILLED_SIDES: [i32; 6] = [0, 0, -55, -117, -203, -328];
    /// In the order of `Bug::ALL`.
    const FREE_BUGS: [i32; 8] = [39, 20, 31, 20, 47, 43, 31, 23];
    const STEP_FROM_ENEMY_QUEEN: i32 = -2;

    let unpinned = board.uncovered() & !board.pinned(board.uncovered());
    let points = |color: Color| {
        let free = (unpinned & PieceSet::of_color(color))
            .filter(|&piece| board.reach(piece, &mut Shore::default()) != Reach::default());
        let worths = free.map(|piece| {
            let steps = distance(board.spot(piece), board.queen(!color)) as i32;
            FREE_BUGS[piece.bug() as usize] + STEP_FROM_ENEMY_QUEEN * steps
        });
        FILLED_SIDES[filled_sides(board, color)] + worths.sum::<i32>()
    };
    points(board.turn()) - points(!board.turn())
}
