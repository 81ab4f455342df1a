//! Axial coordinates on pointy-top hexagons: `q` grows east and `r` south-east.
//!
//! ```text
//!     (0,-1)   (1,-1)
//! (-1,0)   (0,0)   (1,0)
//!     (-1,1)   (0,1)
//! ```

use std::ops::{Add, Sub};

/// One cell of the unbounded grid. Arithmetic wraps, so no coordinate can cause a panic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "js", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Cell {
    /// Grows east.
    pub q: i32,
    /// Grows south-east.
    pub r: i32,
}

impl Cell {
    /// Where the first tile goes.
    pub const ORIGIN: Cell = Cell::new(0, 0);

    /// The cell at these coordinates.
    pub const fn new(q: i32, r: i32) -> Cell {
        Cell { q, r }
    }

    /// The next cell in a direction.
    pub fn step(self, direction: Direction) -> Cell {
        self + direction.offset()
    }

    /// The six touching cells, in the order of [`Direction::ALL`].
    pub fn neighbors(self) -> [Cell; 6] {
        Direction::ALL.map(|direction| self.step(direction))
    }

    /// The side of this cell on which `other` lies, if they touch.
    pub fn direction_to(self, other: Cell) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(direction) == other)
    }

    /// The number of steps between two cells.
    pub fn distance(self, other: Cell) -> u32 {
        let Cell { q, r } = self - other;
        q.unsigned_abs().max(r.unsigned_abs()).max(q.wrapping_add(r).unsigned_abs())
    }
}

impl Add for Cell {
    type Output = Cell;

    fn add(self, other: Cell) -> Cell {
        Cell::new(self.q.wrapping_add(other.q), self.r.wrapping_add(other.r))
    }
}

impl Sub for Cell {
    type Output = Cell;

    fn sub(self, other: Cell) -> Cell {
        Cell::new(self.q.wrapping_sub(other.q), self.r.wrapping_sub(other.r))
    }
}

/// One of a cell's six sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
#[allow(missing_docs)]
pub enum Direction {
    NorthEast,
    East,
    SouthEast,
    SouthWest,
    West,
    NorthWest,
}

impl Direction {
    /// Clockwise from north-east.
    pub const ALL: [Direction; 6] = [
        Direction::NorthEast,
        Direction::East,
        Direction::SouthEast,
        Direction::SouthWest,
        Direction::West,
        Direction::NorthWest,
    ];

    /// The place in [`Direction::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The direction `sides` sides clockwise from this one; negative turns anticlockwise.
    pub const fn turn(self, sides: i32) -> Direction {
        Direction::ALL[(self.index() + sides.rem_euclid(6) as usize) % 6]
    }

    /// The way back.
    pub const fn opposite(self) -> Direction {
        self.turn(3)
    }

    /// One step in this direction from the origin.
    pub const fn offset(self) -> Cell {
        match self {
            Direction::NorthEast => Cell::new(1, -1),
            Direction::East => Cell::new(1, 0),
            Direction::SouthEast => Cell::new(0, 1),
            Direction::SouthWest => Cell::new(-1, 1),
            Direction::West => Cell::new(-1, 0),
            Direction::NorthWest => Cell::new(0, -1),
        }
    }
}
