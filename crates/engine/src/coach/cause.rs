//! What the rules can tell about a run of moves that lost a game, and what to study.

use std::ops::RangeInclusive;

use hive_rules::fast::PieceSet;
use hive_rules::{Bug, Color, Game, Move};

use super::Reason;
use super::sight::Sight;

/// Why a player fell behind. Each is a fact of the plies in which that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "js",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "camelCase")
)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Cause {
    /// The opponent's moves stopped `own` of the player's tiles, and the player's stopped `enemy`.
    Pins { own: u8, enemy: u8 },
    /// The opponent climbed on the player's Queen.
    Cover,
    /// The taken sides of the player's Queen went from `was` to `filled`.
    Siege { was: u8, filled: u8 },
    /// The player placed `own` tiles, and the opponent `enemy`.
    Placements { own: u8, enemy: u8 },
    /// At the end `own` of the player's tiles could move, and `enemy` of the opponent's.
    Mobility { own: u8, enemy: u8 },
    /// The first [`Reason`] of the one move that lost.
    Move,
    /// None of these.
    Unclear,
}

/// A chapter of the page's strategy course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "js",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Topic {
    Pins,
    Mobility,
    Race,
    Tempo,
    Covering,
    Defence,
    Finishing,
}

impl Topic {
    pub(super) fn of(reason: Reason) -> Topic {
        use Reason::*;
        match reason {
            FreesEnemy { .. } | PinsOwn { .. } | AllowsPin { .. } | MissesPin { .. } => Topic::Pins,
            AllowsPinByThrow { .. } | AllowsFreeing { .. } | MissesFreeing { .. } => Topic::Pins,
            AllowsCover { .. } | MissesCover { .. } => Topic::Covering,
            SurroundsOwnQueen { .. } | FillsOwnQueen { .. } => Topic::Defence,
            AllowsAttack { .. } | MissesRelief { .. } => Topic::Defence,
            AllowsWin { .. } | OpensEnemyQueen { .. } | MissesAttack { .. } => Topic::Race,
            MissesWin { .. } | AllowsRelief { .. } => Topic::Finishing,
            LosesMobility { .. } => Topic::Mobility,
            MissesPlacement { .. } => Topic::Tempo,
        }
    }
}

/// What one player did to the other over some plies.
#[derive(Default)]
struct Deeds {
    pinned: PieceSet,
    covered: PieceSet,
    placed: u8,
}

/// The weightiest fact against a player in some plies of a game, which count from 1.
pub(super) fn of_slide(
    game: &Game,
    color: Color,
    plies: RangeInclusive<usize>,
) -> Option<(Cause, Topic)> {
    let start = Sight::after(game.start(), game.moves(), plies.start() - 1);
    let mut end = Sight::of(start.position.clone());
    let (mut own, mut enemy) = (Deeds::default(), Deeds::default());
    for &played in &game.moves()[plies.start() - 1..*plies.end()] {
        let (mover, next) = (end.position.turn(), Sight::after(&end.position, &[played], 1));
        let deeds = if mover == color { &mut own } else { &mut enemy };
        let others = PieceSet::of_color(!mover);
        deeds.pinned |= others & end.free & next.stuck & !next.covered;
        deeds.covered |= others & next.covered & !end.covered;
        deeds.placed += u8::from(matches!(played, Move::Place { .. }));
        end = next;
    }

    let [suffered, made] = [&enemy, &own].map(|deeds| deeds.pinned.size() as u8);
    let is_covered = enemy.covered.meets(PieceSet::of_bug(Bug::Queen));
    let (was, filled) = (start.filled(color), end.filled(color));
    let [free, theirs] = [color, !color].map(|color| end.free_tiles(color));
    let is_besieged = start.queen(color).is_some() && filled >= 4 && filled > end.filled(!color);
    let besieged = if is_besieged { lead(filled, was) } else { 0 };
    let pins = match suffered {
        _ if suffered < 2 * made => 0,
        // A single pin is told only for want of anything else.
        1 => 1,
        _ => 5 * (suffered - made),
    };
    // Of two causes that weigh the same, the later is told.
    let causes = [
        (2 * lead(theirs, free), Cause::Mobility { own: free, enemy: theirs }, Topic::Mobility),
        (
            3 * lead(enemy.placed, own.placed),
            Cause::Placements { own: own.placed, enemy: enemy.placed },
            Topic::Tempo,
        ),
        (4 * besieged, Cause::Siege { was, filled }, Topic::Defence),
        (10 * u8::from(is_covered), Cause::Cover, Topic::Covering),
        (pins, Cause::Pins { own: suffered, enemy: made }, Topic::Pins),
    ];
    let (weight, cause, topic) = causes.into_iter().max_by_key(|&(weight, ..)| weight)?;
    (weight > 0).then_some((cause, topic))
}

/// By how much one count is above another, or 0 if it is by less than two.
fn lead(more: u8, fewer: u8) -> u8 {
    if more >= fewer + 2 { more - fewer } else { 0 }
}
