//! Exact answers about the very next move.

use hive_rules::fast::{Action, Board, MoveList, Sides};
use hive_rules::{Bug, Color, Outcome, Piece};

/// How many sides of a player's Queen have a tile.
#[inline]
pub(crate) fn filled_sides(board: &Board, color: Color) -> usize {
    board.queen(color).map_or(0, |queen| board.occupied(queen).size() as usize)
}

/// A move that wins at once, if the side to move has one.
#[inline]
pub(crate) fn winning_move(board: &mut Board, scratch: &mut MoveList) -> Option<Action> {
    if could_finish(board, board.turn()) { find_finish(board, scratch) } else { None }
}

/// Whether the opponent would win at once if the side to move passed.
#[inline]
pub(crate) fn is_threatened(board: &mut Board, scratch: &mut MoveList) -> bool {
    if !could_finish(board, !board.turn()) {
        return false;
    }
    let undo = board.play(Action::PASS);
    let threat = find_finish(board, scratch);
    board.undo(Action::PASS, undo);
    threat.is_some()
}

/// One move wins only by filling the Queen's last side, or by throwing her into a closed hole.
#[inline]
fn could_finish(board: &Board, attacker: Color) -> bool {
    let Some(queen) = board.queen(!attacker) else { return false };
    let open = (!board.occupied(queen)).0;
    open & open.wrapping_sub(1) == 0
        || board.throwers(attacker).map(|thrower| board.spot(thrower)).any(|thrower| {
            !thrower.toward(queen).is_empty()
                && (!board.occupied(thrower)).any(|s| board.occupied(thrower.step(s)) == Sides::ALL)
        })
}

fn find_finish(board: &mut Board, scratch: &mut MoveList) -> Option<Action> {
    let attacker = board.turn();
    let target = Piece::first(!attacker, Bug::Queen);
    let queen = board.spot(target);
    let open_side = queen.step((!board.occupied(queen)).next()?);
    board.generate(scratch);
    scratch.iter().copied().find(|&action| {
        if !action.parts().is_some_and(|(piece, to)| to == open_side || piece == target) {
            return false;
        }
        let undo = board.play(action);
        let won = board.outcome() == Some(Outcome::Win(attacker));
        board.undo(action, undo);
        won
    })
}
