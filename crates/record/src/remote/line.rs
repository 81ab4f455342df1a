//! Comparing and changing the one line of a game in progress.

use hive_rules::{Color, Move};

use crate::{NodeId, Record, Termination};

pub(super) fn plies(record: &Record) -> u32 {
    record.ply(record.end(NodeId::ROOT)) as u32
}

/// How many plies two records begin with in common.
pub(super) fn shared(a: &Record, b: &Record) -> u32 {
    a.main_moves().into_iter().zip(b.main_moves()).take_while(|(a, b)| a == b).count() as u32
}

pub(super) fn same_game(a: &Record, b: &Record) -> bool {
    a.main_moves() == b.main_moves() && a.ending() == b.ending()
}

pub(super) fn mover_after(record: &Record, plies: u32) -> Color {
    if plies.is_multiple_of(2) { record.start().turn() } else { !record.start().turn() }
}

/// How many plies come before a player's latest move. A pass is forced, and is nobody's move.
pub(super) fn before_latest_move(record: &Record, color: Color) -> Option<u32> {
    let first = usize::from(record.start().turn() != color);
    let mut own = record.main_moves().into_iter().enumerate().skip(first).step_by(2);
    own.rfind(|&(_, played)| played != Move::Pass).map(|(before, _)| before as u32)
}

pub(super) fn moved_since(record: &Record, color: Color, ply: u32) -> bool {
    before_latest_move(record, color).is_some_and(|before| before >= ply)
}

pub(super) fn is_agreed(record: &Record) -> bool {
    record.ending().is_some_and(|ending| ending.how == Termination::Agreement)
}

pub(super) fn truncate(record: &mut Record, plies: u32) {
    if let Some(&first_lost) = record.main_line().get(plies as usize) {
        record.delete(first_lost);
    }
}

/// Gives a record another's moves and ending. It keeps its tags, and the nodes that both have.
pub(super) fn follow(record: &mut Record, other: &Record) {
    let kept = shared(record, other);
    truncate(record, kept);
    let mut node = record.end(NodeId::ROOT);
    for &played in &other.main_moves()[kept as usize..] {
        // It was legal in the other, which has the same start.
        node = record.play(node, played).unwrap_or(node);
    }
    record.declare(other.ending());
}

/// Of two endings that crossed, the lower stands: the board's, then a resignation, a draw and a
/// loss on time. Of one kind the earlier stands, and then the one that the player to move loses.
pub(super) fn precedence(record: &Record) -> (u8, u32, bool) {
    let ending = record.ending();
    let kind = match ending.map(|ending| ending.how) {
        Some(Termination::Surround | Termination::Repetition) => 0,
        Some(Termination::Resignation) => 1,
        Some(Termination::Agreement) => 2,
        Some(Termination::Time | Termination::Unknown) => 3,
        None => 4,
    };
    let turn = record.position(record.end(NodeId::ROOT)).turn();
    (kind, plies(record), ending.and_then(|ending| ending.winner) == Some(turn))
}
