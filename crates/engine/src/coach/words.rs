//! Judgements in English. The page has the same sentences in each of its languages.

use hive_rules::{Color, Piece};

use super::{Judgement, Reason};

const MOST_REASONS: usize = 2;

impl Judgement {
    /// Why a marked move of this player is bad, in a sentence or two.
    pub fn explain(&self, color: Color) -> String {
        if self.reasons.is_empty() {
            let [before, after] =
                [&self.best, &self.played].map(|line| (100.0 * line.score.expectation()).round());
            return format!("{color}’s chances fall from {before}% to {after}%.");
        }
        let reasons = self.reasons.iter().take(MOST_REASONS);
        reasons.map(|&reason| sentence(reason, color)).collect::<Vec<_>>().join(" ")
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
