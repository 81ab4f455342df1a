//! Counting the move tree, to check and to time the generator.

use crate::Position;
use crate::fast::{Board, MoveList};

/// The number of move sequences of exactly `depth` plies. A forced pass is one move, a finished
/// game has none, and repetition is ignored. The last ply's moves are listed but not played.
pub fn perft(position: &Position, depth: u8) -> u64 {
    count(&mut Board::new(position), &mut vec![MoveList::new(); depth.into()])
}

fn count(board: &mut Board, lists: &mut [MoveList]) -> u64 {
    let Some((list, deeper)) = lists.split_first_mut() else { return 1 };
    board.generate(list);
    if deeper.is_empty() {
        return list.len() as u64;
    }
    let mut leaves = 0;
    for &action in list.iter() {
        let undo = board.play(action);
        leaves += count(board, deeper);
        board.undo(action, undo);
    }
    leaves
}
