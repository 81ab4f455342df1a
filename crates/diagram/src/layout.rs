//! Where things go. A cell's corners are 100 units from its centre, and y grows downwards.
//! Everything is an integer, which keeps float formatting out of WebAssembly builds.

use std::fmt;

use hive_rules::{Cell, Tile};

use crate::{Diagram, Orientation};

/// How far up the picture each level of a stack is drawn.
const LIFTS: [i64; 7] = [0, 21, 36, 46, 53, 58, 62];
/// No cell is drawn further away than this, so that squared distances cannot overflow.
const REACH: i64 = 1_000_000;

#[derive(Clone, Copy, Default)]
pub(crate) struct Point {
    pub x: i64,
    pub y: i64,
}

impl Point {
    pub fn shifted(self, dx: i64, dy: i64) -> Point {
        Point { x: self.x + dx, y: self.y + dy }
    }

    /// The point `ahead` units towards `goal` and `aside` units to the right of that line.
    pub fn towards(self, goal: Point, ahead: i64, aside: i64) -> Point {
        let (dx, dy) = (goal.x - self.x, goal.y - self.y);
        let length = (dx * dx + dy * dy).isqrt().max(1);
        self.shifted((dx * ahead - dy * aside) / length, (dy * ahead + dx * aside) / length)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.x, self.y)
    }
}

/// A point, and the scale of what lies there. It prints as a `transform` attribute.
#[derive(Clone, Copy)]
pub(crate) struct Spot {
    pub at: Point,
    pub percent: i64,
}

impl Spot {
    pub fn scaled(self, percent: i64) -> Spot {
        Spot { percent: self.percent * percent / 100, ..self }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (whole, hundredths) = (self.percent / 100, self.percent % 100);
        write!(f, r#"transform="translate({}) scale({whole}.{hundredths:02})""#, self.at)
    }
}

impl Diagram {
    pub(crate) fn spot(&self, cell: Cell, level: u8) -> Spot {
        // Measured from a tile, because viewers lose precision on large coordinates.
        let home = self.frame.first().or(self.tiles.first().map(|tile| &tile.cell));
        let home = home.copied().unwrap_or(Cell::ORIGIN);
        let offset = |to: i32, from: i32| (i64::from(to) - i64::from(from)).clamp(-REACH, REACH);
        let (q, r) = (offset(cell.q, home.q), offset(cell.r, home.r));
        let (x, y) = match self.orientation {
            Orientation::Pointy => (87 * (2 * q + r), 150 * r),
            Orientation::Flat => (150 * (q + r), 87 * (r - q)),
        };
        let lift = LIFTS[usize::from(level).min(LIFTS.len() - 1)];
        Spot { at: Point { x, y: y - lift }, percent: if level == 0 { 100 } else { 86 } }
    }

    pub(crate) fn top(&self, cell: Cell) -> Option<&Tile> {
        self.tiles.iter().filter(|tile| tile.cell == cell).max_by_key(|tile| tile.level)
    }

    /// The face of a cell's top tile, or the table if it has none.
    pub(crate) fn surface(&self, cell: Cell) -> Spot {
        self.spot(cell, self.top(cell).map_or(0, |tile| tile.level))
    }

    /// Every cell that has something on it.
    pub(crate) fn cells(&self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.tiles.iter().map(|tile| tile.cell).collect();
        cells.extend(self.last_move.iter().flat_map(|path| &path.cells));
        cells.extend(self.labels.iter().map(|label| label.0));
        cells.extend(self.marks.iter().map(|mark| mark.0));
        cells.extend(self.arrows.iter().flat_map(|arrow| [arrow.0, arrow.1]));
        cells.extend(self.side_marks.iter().map(|mark| mark.0));
        cells.extend(&self.destinations);
        cells.extend(&self.frame);
        cells
    }

    /// The upper left corner and the size of a box around those cells.
    pub(crate) fn bounds(&self) -> (Point, Point) {
        let cells = self.cells();
        let mut low = self.spot(cells.first().copied().unwrap_or_default(), 0).at;
        let mut high = low;
        for cell in cells {
            // The frames of an animation all leave room for a stack, whether or not they have one.
            let top = if self.frame.is_empty() { self.surface(cell) } else { self.spot(cell, 3) };
            let (foot, top) = (self.spot(cell, 0).at, top.at);
            low = Point { x: low.x.min(foot.x), y: low.y.min(top.y) };
            high = Point { x: high.x.max(foot.x), y: high.y.max(foot.y) };
        }
        (low.shifted(-125, -120), high.shifted(250 - low.x, 265 - low.y))
    }
}
