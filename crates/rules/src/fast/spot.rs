//! Cells on a small wrapping grid, and tables over their six sides.

use crate::Cell;

/// A cell as `q + 32 r` modulo 1024. Cells that share a spot are at least 32 steps apart, and a
/// hive with the cells round it spans at most 30.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot(pub(super) u16);

const WIDTH: i32 = 32;
/// One step on each side, clockwise from north-east. Two spare entries save a bounds check.
const STEPS: [i16; 8] = [-31, 1, 32, 31, -1, -32, 0, 0];

impl Spot {
    /// The size of a table with an entry for each spot.
    pub const COUNT: usize = 1024;

    /// The spot of a true cell.
    pub fn of(cell: Cell) -> Spot {
        Spot(cell.q.wrapping_add(cell.r.wrapping_mul(WIDTH)) as u16 % Spot::COUNT as u16)
    }

    /// The true cell of this spot, given a true cell that it touches or equals.
    pub(super) fn cell_beside(self, near: Cell) -> Option<Cell> {
        let offset = Spot(self.0.wrapping_sub(Spot::of(near).0)).index();
        match { TOWARD[offset] }.next() {
            Some(side) => Some(near.step(crate::Direction::ALL[side % 6])),
            None => (offset == 0).then_some(near),
        }
    }

    /// Below [`Spot::COUNT`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % Spot::COUNT
    }

    /// The next spot on a side, numbered as in [`Direction::ALL`](crate::Direction::ALL).
    #[inline]
    pub const fn step(self, side: usize) -> Spot {
        Spot(self.0.wrapping_add_signed(STEPS[side % 8]) % Spot::COUNT as u16)
    }

    /// The side on which `other` lies, or no side if it does not touch.
    #[inline]
    pub fn toward(self, other: Spot) -> Sides {
        TOWARD[Spot(other.0.wrapping_sub(self.0)).index()]
    }
}

static TOWARD: [Sides; Spot::COUNT] = {
    let mut table = [Sides::NONE; Spot::COUNT];
    let mut side = 0;
    while side < 6 {
        table[Spot(0).step(side).index()] = Sides::one(side);
        side += 1;
    }
    table
};

/// A set of a cell's six sides. It iterates over their numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sides(pub u8);

/// What follows from which of a cell's neighbours are occupied.
#[derive(Clone, Copy)]
#[repr(align(4))]
struct Shape {
    slides: Sides,
    arc_ends: Sides,
    arcs: u8,
    turning: i8,
}

static SHAPES: [Shape; 64] = {
    let mut table = [Shape { slides: Sides::NONE, arc_ends: Sides::NONE, arcs: 0, turning: 0 }; 64];
    let mut occupied = 0;
    while occupied < 64 {
        let [before, after] = [Sides(occupied).turned(1).0, Sides(occupied).turned(5).0];
        let slides = !occupied & (before ^ after);
        let mid_gap = !occupied & !before & !after & Sides::ALL.0;
        // A gap of g ≥ 2 sides has two slides and g − 2 sides between them, and turns by g − 4.
        let turning = mid_gap.count_ones() as i8 - slides.count_ones() as i8;
        table[occupied as usize] = Shape {
            slides: Sides(slides),
            arc_ends: Sides(occupied & !after),
            arcs: (occupied & !after).count_ones() as u8,
            turning: if occupied == 0 { 0 } else { turning },
        };
        occupied += 1;
    }
    table
};

impl Sides {
    /// No side.
    pub const NONE: Sides = Sides(0);
    /// All six sides.
    pub const ALL: Sides = Sides(0b11_1111);

    /// One side alone.
    #[inline]
    pub const fn one(side: usize) -> Sides {
        Sides(1 << side)
    }

    /// The side that faces `side` from the next cell.
    #[inline]
    pub const fn facing(side: usize) -> Sides {
        Sides([8, 16, 32, 1, 2, 4, 0, 0][side % 8])
    }

    /// Each side moved `by` sides clockwise, from 0 to 6.
    #[inline]
    pub const fn turned(self, by: usize) -> Sides {
        Sides((self.0 << by | self.0 >> (6 - by)) & Sides::ALL.0)
    }

    /// The number of sides.
    #[inline]
    pub const fn size(self) -> u32 {
        self.0.count_ones()
    }

    /// With these sides occupied, the sides to which a tile can slide.
    #[inline]
    pub fn slides(self) -> Sides {
        self.shape().slides
    }

    /// The number of unbroken runs of sides. A full ring counts none.
    #[inline]
    pub fn arcs(self) -> u8 {
        self.shape().arcs
    }

    /// The last side, clockwise, of each run.
    #[inline]
    pub(super) fn arc_ends(self) -> Sides {
        self.shape().arc_ends
    }

    /// With these sides occupied, how far tiles that slide through the cell turn towards the hive,
    /// in sixths of a circle.
    #[inline]
    pub(super) fn turning(self) -> i32 {
        self.shape().turning.into()
    }

    #[inline]
    fn shape(self) -> &'static Shape {
        &SHAPES[usize::from(self.0) % 64]
    }
}

super::sets::bit_set!(Sides, usize, |bit| bit as usize, Sides::ALL.0);
