//! What the rules can tell about why a move is bad.

use hive_rules::fast::{Board, PieceSet, Shore};
use hive_rules::{Bug, Cell, Color, Move, Piece, Position};

use crate::tactics::filled_sides;
use crate::{Line, Score};

/// A fault that the played move has and the best move does not. Cells are as after the played
/// move, except those of a better move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "js",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "reason", rename_all = "camelCase")
)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Reason {
    /// The move itself surrounds the player's Queen, on `cell`.
    SurroundsOwnQueen { cell: Cell },
    /// The opponent now wins by force in so many of their moves.
    AllowsWin { moves: u16 },
    /// The player could have won by force in so many moves.
    MissesWin { moves: u16 },
    /// An enemy tile that could not move now can.
    FreesEnemy { piece: Piece, cell: Cell },
    /// The tile on `cell` takes a side of the player's Queen, who now has `filled` taken.
    FillsOwnQueen { cell: Cell, filled: u8 },
    /// The side of the enemy Queen on `cell` is open again.
    OpensEnemyQueen { cell: Cell },
    /// One of the player's tiles that could move now cannot.
    PinsOwn { piece: Piece, cell: Cell },
    /// The best reply takes `by` to `to`, and then the player's tile on `cell` cannot move.
    AllowsPin { piece: Piece, cell: Cell, by: Piece, to: Cell },
    /// The best move would have stopped the enemy tile on `cell` from moving.
    MissesPin { piece: Piece, cell: Cell },
    /// In the best reply `by` throws a tile to `to`, and then the player's tile that is now on
    /// `cell` cannot move.
    AllowsPinByThrow { piece: Piece, cell: Cell, by: Piece, thrown: Piece, to: Cell },
}

/// The tiles worth a remark when they are pinned or freed, the most valuable first.
const NOTABLE: [Bug; 6] =
    [Bug::Queen, Bug::Ant, Bug::Mosquito, Bug::Beetle, Bug::Ladybug, Bug::Pillbug];

/// A position, and which of its tiles can move.
struct Sight {
    position: Position,
    board: Board,
    free: PieceSet,
    stuck: PieceSet,
}

impl Sight {
    fn after(start: &Position, moves: &[Move]) -> Sight {
        let mut position = start.clone();
        for &played in moves {
            let legal = position.play(played).is_ok();
            debug_assert!(legal, "lines are legal");
        }
        let board = Board::new(&position);
        let mut free = PieceSet::NONE;
        for piece in board.uncovered() & !board.pinned(board.uncovered()) {
            let reach = board.reach(piece, &mut Shore::default());
            if !reach.ground.is_empty() || !reach.climbs.is_empty() {
                free |= PieceSet::one(piece);
            }
        }
        Sight { stuck: board.placed() & !free, position, board, free }
    }

    /// The most valuable of a player's tiles in a set, and its cell.
    fn pick(&self, set: PieceSet, color: Color, bugs: &[Bug]) -> Option<(Piece, Cell)> {
        let own = set & PieceSet::of_color(color);
        let piece = bugs.iter().find_map(|&bug| (own & PieceSet::of_bug(bug)).next())?;
        Some((piece, self.position.tile(piece)?.cell))
    }
}

/// `misses_win` is whether the played move is proved not to force the best line's win.
pub(super) fn explain(
    start: &Position,
    played: &Line,
    best: &Line,
    misses_win: bool,
) -> Vec<Reason> {
    let player = start.turn();
    let before = Sight::after(start, &[]);
    let after = Sight::after(start, &played.moves[..1]);
    let instead = Sight::after(start, &best.moves[..1]);
    if filled_sides(&after.board, player) == 6 {
        let queen = after.pick(after.board.placed(), player, &[Bug::Queen]);
        return queen.map(|(_, cell)| Reason::SurroundsOwnQueen { cell }).into_iter().collect();
    }

    let mut reasons = Vec::new();
    if let (Score::Loss(_), Some(moves @ 1..)) = (played.score, played.score.winning_moves()) {
        reasons.push(Reason::AllowsWin { moves });
    }
    if let Some(moves) = best.score.winning_moves().filter(|_| misses_win) {
        reasons.push(Reason::MissesWin { moves });
    }
    let freed = before.stuck & after.free & !instead.free;
    let any_bug = [&NOTABLE[..], &[Bug::Grasshopper, Bug::Spider]].concat();
    let freed = after.pick(freed, !player, &any_bug);
    reasons.extend(freed.map(|(piece, cell)| Reason::FreesEnemy { piece, cell }));

    let sides = |color| [&before, &after, &instead].map(|sight| filled_sides(&sight.board, color));
    let moved = played.moves[0];
    let is_queen_move = moved.piece().is_some_and(|piece| piece.bug() == Bug::Queen);
    let ([was, filled, otherwise], cell) = (sides(player), moved.to());
    if filled > was.max(otherwise).max(2) && !is_queen_move {
        reasons.extend(cell.map(|cell| Reason::FillsOwnQueen { cell, filled: filled as u8 }));
    }
    let ([was, filled, otherwise], cell) = (sides(!player), moved.from());
    if filled < was.min(otherwise) && !is_queen_move {
        reasons.extend(cell.map(|cell| Reason::OpensEnemyQueen { cell }));
    }

    let pinned = after.pick(before.free & after.stuck & instead.free, player, &NOTABLE);
    reasons.extend(pinned.map(|(piece, cell)| Reason::PinsOwn { piece, cell }));
    if let Some(&reply @ Move::Relocate { piece: moved, to, .. }) = played.moves.get(1) {
        let answered = Sight::after(start, &played.moves[..2]);
        let otherwise = Sight::after(start, &best.moves[..best.moves.len().min(2)]);
        let pinned = after.pick(after.free & answered.stuck & !otherwise.stuck, player, &NOTABLE);
        let thrower = after.position.explain(reply).ok().and_then(|path| path.thrower);
        reasons.extend(pinned.map(|(piece, cell)| match thrower {
            Some(by) => Reason::AllowsPinByThrow { piece, cell, by, thrown: moved, to },
            None => Reason::AllowsPin { piece, cell, by: moved, to },
        }));
    }
    let spared = after.pick(before.free & after.free & instead.stuck, !player, &NOTABLE);
    reasons.extend(spared.map(|(piece, cell)| Reason::MissesPin { piece, cell }));
    reasons
}

#[cfg(test)]
mod tests {
    use hive_rules::Rules;

    use super::*;

    #[test]
    fn a_pin_is_put_down_to_the_enemy_tile_that_acts() {
        let line = |moves: &[Move]| Line { score: Score::Estimate(0), moves: moves.to_vec() };
        let (mut rng, mut position) = (fastrand::Rng::with_seed(1), Position::new(Rules::ULTIMATE));
        let (mut walks, mut throws) = (0, 0);
        while walks < 20 || throws < 20 {
            let Some(played) = rng.choice(position.legal_moves()) else {
                position = Position::new(Rules::ULTIMATE);
                continue;
            };
            let start = position.clone();
            position.play(played).unwrap();
            for reply in position.legal_moves() {
                let thrower = position.explain(reply).unwrap().thrower;
                for reason in explain(&start, &line(&[played, reply]), &line(&[played]), false) {
                    let (by, actor, count) = match reason {
                        Reason::AllowsPin { by, .. } => (by, reply.piece(), &mut walks),
                        Reason::AllowsPinByThrow { by, .. } => (by, thrower, &mut throws),
                        _ => continue,
                    };
                    assert_eq!((Some(by), by.color()), (actor, position.turn()));
                    *count += 1;
                }
            }
        }
    }
}
