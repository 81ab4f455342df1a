//! Reasons in English. The page has its own words, in each of its languages.

use std::fmt;

use hive_rules::Piece;

use super::Reason;

fn name(piece: Piece) -> String {
    format!("{}'s {}", piece.color(), piece.bug())
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Reason::*;
        match *self {
            SurroundsOwnQueen { .. } => write!(f, "This surrounds the player's own Queen."),
            AllowsWin { moves } => write!(f, "This allows a win in {moves}."),
            MissesWin { moves } => write!(f, "There was a win in {moves}."),
            FreesEnemy { piece, .. } => write!(f, "This frees {}.", name(piece)),
            FillsOwnQueen { filled, .. } => {
                write!(f, "This crowds the player's own Queen: {filled} of her sides are taken.")
            }
            OpensEnemyQueen { .. } => write!(f, "This opens a side of the enemy Queen."),
            PinsOwn { piece, .. } => write!(f, "This leaves {} unable to move.", name(piece)),
            AllowsPin { piece, by, .. } => write!(f, "This lets {} pin {}.", name(by), name(piece)),
            MissesPin { piece, .. } => write!(f, "{} could have been pinned.", name(piece)),
            AllowsPinByThrow { piece, by, .. } => {
                write!(f, "This lets {} pin {} with a throw.", name(by), name(piece))
            }
            AllowsCover { piece, by, .. } => {
                write!(f, "This lets {} climb on {}.", name(by), name(piece))
            }
            AllowsAttack { filled, .. } => {
                write!(f, "The reply closes in on the Queen: {filled} of her sides are then taken.")
            }
            AllowsRelief { .. } => write!(f, "This lets the enemy Queen get more room."),
            AllowsFreeing { piece, .. } => write!(f, "The reply frees {}.", name(piece)),
            MissesCover { piece, .. } => write!(f, "{} could have been covered.", name(piece)),
            MissesAttack { filled, .. } => {
                write!(f, "The enemy Queen could have been crowded, to {filled} sides.")
            }
            MissesRelief { .. } => write!(f, "The Queen could have been given more room."),
            MissesFreeing { piece, .. } => write!(f, "{} could have been freed.", name(piece)),
            LosesMobility { own, enemy } => {
                write!(f, "A move later, the free tiles are {own} against {enemy}.")
            }
            MissesPlacement { piece, .. } => {
                write!(f, "It was time to bring in {}.", name(piece))
            }
        }
    }
}
