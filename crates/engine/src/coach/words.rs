//! Judgements and stories in English. The page has the same sentences in each of its languages.

use hive_rules::{Color, Piece};

use super::summary::percent;
use super::{Cause, Fall, Judgement, Lead, Reason, Story};

const MOST_REASONS: usize = 2;

impl Judgement {
    /// Why a poor move of this player is bad, in a sentence or two.
    pub fn explain(&self, color: Color) -> String {
        if self.reasons.is_empty() {
            let [before, after] =
                [&self.best, &self.played].map(|line| percent(line.score.chances()));
            return format!("{color}’s chances fall from {before}% to {after}%.");
        }
        let reasons = self.reasons.iter().take(MOST_REASONS);
        reasons.map(|&reason| sentence(reason, color)).collect::<Vec<_>>().join(" ")
    }
}

impl Story {
    /// How the game was decided, in two sentences. `judgements` are those of all its moves.
    pub fn tell(&self, judgements: &[Judgement]) -> String {
        let (first, second) = match *self {
            Story::Slip(fall @ Fall { color, worst: ply, before, after, .. }) => (
                format!(
                    "Move {ply} decided the game: {color}’s chances fell from {before}% to {after}%."
                ),
                cause(fall, judgements),
            ),
            Story::Slide(fall @ Fall { color, before, after, .. }) => (
                format!(
                    "No single move decided the game: {color}’s chances slid from {before}% to {after}%."
                ),
                cause(fall, judgements),
            ),
            Story::Behind { color, chances, lead } => (
                format!("{color} was behind from the start, with chances of {chances}%."),
                nearest(lead),
            ),
            Story::OffBoard { color, chances, lead } => (
                format!(
                    "The game was not decided on the board: {color}’s chances were still {chances}% at the end."
                ),
                nearest(lead),
            ),
            Story::Draw { lead } => ("The game was drawn.".into(), nearest(lead)),
        };
        format!("{first} {second}")
    }
}

fn nearest(lead: Option<Lead>) -> String {
    let Some(Lead { color, ply, chances }) = lead else {
        return "Neither player was ever clearly ahead.".into();
    };
    format!("The clearest lead was {color}’s, with chances of {chances}% at move {ply}.")
}

fn cause(
    Fall { color, from, to, worst: ply, cause, .. }: Fall,
    judgements: &[Judgement],
) -> String {
    let other = !color;
    let tiles = |count| if count == 1 { "1 tile".into() } else { format!("{count} tiles") };
    let or_none = |count| if count == 0 { "none".into() } else { format!("{count}") };
    let reason = judgements.get(ply - 1).and_then(|worst| worst.reasons.first());
    match (cause, reason) {
        (Cause::Pins { own, enemy }, _) => {
            format!(
                "From move {from} to {to} {color} let {} be pinned, and pinned {}.",
                tiles(own),
                or_none(enemy)
            )
        }
        (Cause::Cover, _) => {
            format!("From move {from} to {to} {color} let {other} climb on the Queen.")
        }
        (Cause::Siege { was, filled }, _) => {
            format!(
                "From move {from} to {to} the tiles round {color}’s Queen grew from {was} to {filled}."
            )
        }
        (Cause::Placements { own, enemy }, _) => {
            format!(
                "From move {from} to {to} {other} brought in {}, and {color} brought in {}.",
                tiles(enemy),
                or_none(own)
            )
        }
        (Cause::Mobility { own, enemy }, _) => {
            format!(
                "By move {to} {other} had {} free to move, and {color} had {}.",
                tiles(enemy),
                or_none(own)
            )
        }
        (Cause::Move, Some(Reason::AllowsWin { moves: 1 })) => {
            format!("It let {other} win with the next move.")
        }
        (Cause::Move, Some(Reason::AllowsWin { moves })) => {
            format!("It let {other} force a win in {moves} moves.")
        }
        (Cause::Move, Some(&reason)) => sentence(reason, color),
        (Cause::Move | Cause::Unclear, _) => {
            format!("The rules show no simple cause, so compare move {ply} with the better move.")
        }
    }
}

fn sentence(reason: Reason, color: Color) -> String {
    use Reason::*;
    let (other, name) = (!color, |piece: Piece| format!("{}’s {}", piece.color(), piece.bug()));
    match reason {
        SurroundsOwnQueen { .. } => format!("This surrounds {color}’s own Queen."),
        AllowsWin { moves } => format!("This allows a win in {moves}."),
        MissesWin { moves } => format!("{color} had a win in {moves}."),
        FreesEnemy { piece, .. } => format!("This frees {}.", name(piece)),
        FillsOwnQueen { filled, .. } => {
            format!("This crowds {color}’s own Queen: {filled} of her six sides are taken.")
        }
        OpensEnemyQueen { .. } => format!("This opens a side of {other}’s Queen."),
        PinsOwn { piece, .. } => format!("This leaves {} unable to move.", name(piece)),
        AllowsPin { piece, by, .. } => format!("This lets {} pin {}.", name(by), name(piece)),
        MissesPin { piece, .. } => format!("{color} could have pinned {}.", name(piece)),
        AllowsPinByThrow { piece, by, .. } => {
            format!("This lets {} pin {} with a throw.", name(by), name(piece))
        }
        AllowsCover { piece, by, .. } => {
            format!("This lets {} climb on {}.", name(by), name(piece))
        }
        AllowsAttack { filled, .. } => {
            format!("The reply closes in on {color}’s Queen: {filled} of her sides are then taken.")
        }
        AllowsRelief { .. } => format!("This lets {other}’s Queen get more room."),
        AllowsFreeing { piece, .. } => format!("The reply frees {}.", name(piece)),
        MissesCover { piece, .. } => format!("{color} could have climbed on {}.", name(piece)),
        MissesAttack { filled, .. } => {
            format!("{color} could have crowded {other}’s Queen, to {filled} sides.")
        }
        MissesRelief { .. } => format!("{color}’s Queen could have been given more room."),
        MissesFreeing { piece, .. } => format!("{color} could have freed {}.", name(piece)),
        LosesMobility { own, enemy } => {
            let tiles = if own == 1 { "tile" } else { "tiles" };
            format!("A move later, {color} has {own} free {tiles} and {other} has {enemy}.")
        }
        MissesPlacement { piece, .. } => format!("It was time to bring in {}.", name(piece)),
    }
}
