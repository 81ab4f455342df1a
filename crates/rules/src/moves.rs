//! A move, and the path that it takes.

use crate::{Bug, Cell, Piece};

/// One turn. A throw is a relocation of the thrown piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Move {
    /// A tile comes from the hand.
    Place { piece: Piece, to: Cell },
    /// A tile of the hive walks, jumps, climbs or is thrown.
    Relocate { piece: Piece, from: Cell, to: Cell },
    /// Legal only when nothing else is.
    Pass,
}

impl Move {
    /// The tile that is placed, moved or thrown.
    pub const fn piece(self) -> Option<Piece> {
        match self {
            Move::Place { piece, .. } | Move::Relocate { piece, .. } => Some(piece),
            Move::Pass => None,
        }
    }

    /// The cell that the tile leaves.
    pub const fn from(self) -> Option<Cell> {
        match self {
            Move::Relocate { from, .. } => Some(from),
            Move::Place { .. } | Move::Pass => None,
        }
    }

    /// The cell where the tile ends.
    pub const fn to(self) -> Option<Cell> {
        match self {
            Move::Place { to, .. } | Move::Relocate { to, .. } => Some(to),
            Move::Pass => None,
        }
    }
}

/// How a tile travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub enum Gait {
    /// No tile moves. The path has no cells.
    Pass,
    /// From the hand. The path has one cell.
    Place,
    /// Along the ground.
    Slide,
    /// Onto, across or off the top of the hive.
    Crawl,
    /// In a straight line over the cells between the first and the last.
    Jump,
    /// Over the thrower, which is on the second of three cells.
    Throw,
}

/// How a legal move is made. A move that a tile can make unaided is never called a throw.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Path {
    /// How the tile travels.
    pub gait: Gait,
    /// Every cell on the way, from the origin to the destination.
    pub cells: Vec<Cell>,
    /// The bug that a moving Mosquito copies.
    pub copied: Option<Bug>,
    /// The Pillbug or Mosquito that throws; the Pillbug if both can.
    pub thrower: Option<Piece>,
}

impl Path {
    pub(crate) fn new(gait: Gait, cells: Vec<Cell>) -> Path {
        Path { gait, cells, copied: None, thrower: None }
    }
}
