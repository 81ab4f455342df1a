//! Why a text is not a move.

use std::fmt;

use hive_rules::{Bug, Cell, Color, Move, Piece, Refusal};

/// A piece and the cell that a text sends it to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Attempt {
    pub piece: Piece,
    /// `None` for a piece in hand.
    pub from: Option<Cell>,
    pub to: Cell,
}

impl Attempt {
    pub(crate) fn of(attempt: Move) -> Option<Attempt> {
        Some(Attempt { piece: attempt.piece()?, from: attempt.from(), to: attempt.to()? })
    }
}

impl From<Attempt> for Move {
    fn from(Attempt { piece, from, to }: Attempt) -> Move {
        from.map_or(Move::Place { piece, to }, |from| Move::Relocate { piece, from, to })
    }
}

/// One of the legal moves that an ambiguous text fits.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Candidate {
    /// The move.
    pub attempt: Attempt,
    /// The move in Standard.
    pub text: String,
}

/// Why a ply's text does not give one legal move. Cells are those of the position being read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "js",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "error", rename_all = "camelCase")
)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum ReadError {
    /// The text is not a move in this system, whatever the position.
    Unreadable,
    /// A rule refuses the move. `attempt` is `None` for a pass, or when the text names no one cell.
    Illegal { refusal: Refusal, attempt: Option<Attempt> },
    /// Several legal moves fit.
    Ambiguous { candidates: Vec<Candidate> },
    /// The text names only a bug, which is enough only at the start of a game.
    NoDestination,
    /// A reference, or a bug that is said to move, is not on the table. It is given as written.
    NotOnTable { color: Option<Color>, bug: Bug, number: Option<u8> },
    /// A bug that is said to be placed is not in hand.
    NotInHand { bug: Bug },
    /// No such bug stands where the move is said to start.
    NotAtSource { bug: Bug },
    /// No legal move fits, and no single rule is to blame.
    NoMatch,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ReadError::Unreadable => f.write_str("not a move in this notation"),
            ReadError::Illegal { refusal, .. } => refusal.fmt(f),
            ReadError::Ambiguous { candidates } => {
                f.write_str("ambiguous: it could be ")?;
                for (index, candidate) in candidates.iter().enumerate() {
                    f.write_str(if index == 0 { "" } else { " or " })?;
                    f.write_str(&candidate.text)?;
                }
                Ok(())
            }
            ReadError::NoDestination => f.write_str("the move does not say where the tile goes"),
            ReadError::NotOnTable { color, bug, number } => {
                match color {
                    Some(color) => write!(f, "{color}'s {bug}")?,
                    None => write!(f, "the {bug}")?,
                }
                number.map_or(Ok(()), |number| write!(f, " {number}"))?;
                f.write_str(" is not on the table")
            }
            ReadError::NotInHand { bug } => write!(f, "that {bug} is not in hand"),
            ReadError::NotAtSource { bug } => {
                write!(f, "no such {bug} stands where the move starts")
            }
            ReadError::NoMatch => f.write_str("no legal move fits"),
        }
    }
}

impl std::error::Error for ReadError {}
