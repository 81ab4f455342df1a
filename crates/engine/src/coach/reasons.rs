//! What the rules can tell about why a move is bad.

use hive_rules::{Bug, Cell, Color, Move, Piece, Position};

use super::sight::Sight;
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
    /// In the best reply `by` climbs on the player's tile on `cell`.
    AllowsCover { piece: Piece, cell: Cell, by: Piece },
    /// The best reply takes the side of the player's Queen on `cell`, and then `filled` are taken.
    AllowsAttack { cell: Cell, filled: u8 },
    /// After the best reply the enemy Queen, now on `cell`, has more open sides.
    AllowsRelief { cell: Cell },
    /// The best reply frees the enemy tile on `cell`.
    AllowsFreeing { piece: Piece, cell: Cell },
    /// The best move would have climbed on the enemy tile on `cell`.
    MissesCover { piece: Piece, cell: Cell },
    /// The best move would have taken the side of the enemy Queen on `cell`, to make `filled`.
    MissesAttack { cell: Cell, filled: u8 },
    /// The best move would have given the player's Queen, on `cell`, more open sides.
    MissesRelief { cell: Cell },
    /// The best move would have freed the player's tile on `cell`.
    MissesFreeing { piece: Piece, cell: Cell },
    /// After the player's next move and its reply, `own` of their tiles can move and `enemy` of the
    /// opponent's. The best line's balance is better by two or more.
    LosesMobility { own: u8, enemy: u8 },
    /// The best move would have brought `piece` into play on `cell`, and this brings in no tile.
    MissesPlacement { piece: Piece, cell: Cell },
}

/// The most valuable first.
const BUGS: [Bug; 8] = [
    Bug::Queen,
    Bug::Ant,
    Bug::Mosquito,
    Bug::Beetle,
    Bug::Ladybug,
    Bug::Pillbug,
    Bug::Grasshopper,
    Bug::Spider,
];
/// The tiles worth a remark when they are pinned.
const NOTABLE: &[Bug] = BUGS.split_at(6).0;
/// A Queen with fewer sides taken is not yet under attack.
const CROWDED: u8 = 3;

/// The played move's line beside the best.
struct Comparison<'a> {
    player: Color,
    played: &'a [Move],
    best: &'a [Move],
    before: Sight,
    after: Sight,
    instead: Sight,
}

/// `misses_win` is whether the played move is proved not to force the best line's win.
pub(super) fn explain(
    start: &Position,
    played: &Line,
    best: &Line,
    misses_win: bool,
) -> Vec<Reason> {
    let comparison = Comparison {
        player: start.turn(),
        played: &played.moves,
        best: &best.moves,
        before: Sight::after(start, &[], 0),
        after: Sight::after(start, &played.moves, 1),
        instead: Sight::after(start, &best.moves, 1),
    };
    let Comparison { player, after, .. } = &comparison;
    if let Some(cell) = after.queen(*player).filter(|_| after.filled(*player) == 6) {
        return vec![Reason::SurroundsOwnQueen { cell }];
    }

    let mut reasons = Vec::new();
    if let (Score::Loss(_), Some(moves @ 1..)) = (played.score, played.score.winning_moves()) {
        reasons.push(Reason::AllowsWin { moves });
    }
    if let Some(moves) = best.score.winning_moves().filter(|_| misses_win) {
        reasons.push(Reason::MissesWin { moves });
    }
    comparison.harm_done(&mut reasons);
    comparison.replies_allowed(&mut reasons);
    comparison.chances_missed(&mut reasons);
    if reasons.is_empty() {
        reasons.extend(comparison.lost_mobility().or_else(|| comparison.missed_placement()));
    }
    reasons
}

impl Comparison<'_> {
    /// Both lines after so many plies.
    fn ahead(&self, plies: usize) -> [Sight; 2] {
        [self.played, self.best].map(|line| Sight::after(&self.before.position, line, plies))
    }

    fn harm_done(&self, reasons: &mut Vec<Reason>) {
        let &Comparison { player, ref before, ref after, ref instead, .. } = self;
        let freed = after.pick(before.stuck & after.free & !instead.free, !player, &BUGS);
        reasons.extend(freed.map(|(piece, cell)| Reason::FreesEnemy { piece, cell }));

        let moved = self.played[0];
        if moved.piece().is_some_and(|piece| piece.bug() != Bug::Queen) {
            let sides = |color| [before, after, instead].map(|sight| sight.filled(color));
            let [was, filled, otherwise] = sides(player);
            if filled > was.max(otherwise) && filled >= CROWDED {
                reasons.extend(moved.to().map(|cell| Reason::FillsOwnQueen { cell, filled }));
            }
            let [was, filled, otherwise] = sides(!player);
            if filled < was.min(otherwise) {
                reasons.extend(moved.from().map(|cell| Reason::OpensEnemyQueen { cell }));
            }
        }

        let pinned = after.pick(before.free & after.stuck & instead.free, player, NOTABLE);
        reasons.extend(pinned.map(|(piece, cell)| Reason::PinsOwn { piece, cell }));
    }

    fn replies_allowed(&self, reasons: &mut Vec<Reason>) {
        let &Comparison { player, ref after, .. } = self;
        let Some(&reply) = self.played.get(1) else { return };
        let Some((moved, to)) = reply.piece().zip(reply.to()) else { return };
        let [answered, otherwise] = self.ahead(2);
        if answered.position.outcome().is_some() {
            return;
        }

        let covered = answered.covered & !after.covered & !otherwise.covered;
        let covered = after.pick(covered, player, NOTABLE);
        reasons.extend(covered.map(|(piece, cell)| Reason::AllowsCover { piece, cell, by: moved }));
        let pinned = after.free & answered.stuck & !answered.covered & !otherwise.stuck;
        let thrower = after.position.explain(reply).ok().and_then(|path| path.thrower);
        reasons.extend(after.pick(pinned, player, NOTABLE).map(|(piece, cell)| match thrower {
            Some(by) => Reason::AllowsPinByThrow { piece, cell, by, thrown: moved, to },
            None => Reason::AllowsPin { piece, cell, by: moved, to },
        }));

        let sides = |color| [after, &answered, &otherwise].map(|sight| sight.filled(color));
        let [was, filled, at_best] = sides(player);
        if filled > was.max(at_best) && filled >= CROWDED && moved.bug() != Bug::Queen {
            reasons.push(Reason::AllowsAttack { cell: to, filled });
        }
        let [was, filled, at_best] = sides(!player);
        if filled < was.min(at_best) {
            reasons.extend(after.queen(!player).map(|cell| Reason::AllowsRelief { cell }));
        }
        let freed = after.pick(after.stuck & answered.free & !otherwise.free, !player, NOTABLE);
        reasons.extend(freed.map(|(piece, cell)| Reason::AllowsFreeing { piece, cell }));
    }

    fn chances_missed(&self, reasons: &mut Vec<Reason>) {
        let &Comparison { player, ref before, ref after, ref instead, .. } = self;
        if instead.position.outcome().is_some() {
            return;
        }
        let covered = instead.covered & !before.covered & !after.covered;
        let covered = after.pick(covered, !player, &BUGS);
        reasons.extend(covered.map(|(piece, cell)| Reason::MissesCover { piece, cell }));
        let spared = before.free & after.free & instead.stuck & !instead.covered;
        let spared = after.pick(spared, !player, NOTABLE);
        reasons.extend(spared.map(|(piece, cell)| Reason::MissesPin { piece, cell }));

        let sides = |color| [before, after, instead].map(|sight| sight.filled(color));
        let [was, now, filled] = sides(!player);
        let moves_queen = self.best[0].piece().is_some_and(|piece| piece.bug() == Bug::Queen);
        if filled > was.max(now) && filled >= CROWDED && !moves_queen {
            reasons.extend(self.best[0].to().map(|cell| Reason::MissesAttack { cell, filled }));
        }
        let [was, now, filled] = sides(player);
        if filled < was.min(now) {
            reasons.extend(after.queen(player).map(|cell| Reason::MissesRelief { cell }));
        }
        let held = after.pick(before.stuck & after.stuck & instead.free, player, NOTABLE);
        reasons.extend(held.map(|(piece, cell)| Reason::MissesFreeing { piece, cell }));
    }

    fn lost_mobility(&self) -> Option<Reason> {
        const PLIES: usize = 4;
        let ahead = self.ahead(PLIES);
        let goes_on = ahead.iter().all(|sight| sight.position.outcome().is_none());
        let [[own, enemy], [at_best, theirs]] =
            ahead.map(|sight| [self.player, !self.player].map(|c| sight.free_tiles(c)));
        let is_known = goes_on && self.played.len().min(self.best.len()) >= PLIES;
        (is_known && own < enemy && own + theirs + 2 <= at_best + enemy)
            .then_some(Reason::LosesMobility { own, enemy })
    }

    fn missed_placement(&self) -> Option<Reason> {
        let Move::Place { piece, to: cell } = self.best[0] else { return None };
        self.played[0].from().map(|_| Reason::MissesPlacement { piece, cell })
    }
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
