//! Frames: how a system shifts, turns and mirrors the table before it names anything.

use hive_rules::{Bug, Cell, Color, Direction, Move, Position};

/// An optional reflection, which also turns the game until the second bug is east of the first.
/// Systems that are already [free of reflection](crate::Notation::is_reflection_free) ignore it,
/// and so does a game from an edited position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reflect {
    /// The system's own frame.
    #[default]
    None,
    /// The first bug off the starting axis lands south of it, on a positive row.
    Row1,
    /// The first bug off the starting axis lands north of it.
    North,
    /// White's Queen is placed north of the axis; if she is on it, Black's is.
    StandardPosition,
}

/// The rule that picks a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Framing {
    Table,
    Axis,
    North,
    South,
    Queens,
}

impl Framing {
    pub fn reflected(self, reflect: Reflect) -> Framing {
        match (self, reflect) {
            (Framing::North | Framing::South | Framing::Queens, _) | (_, Reflect::None) => self,
            (_, Reflect::Row1) => Framing::South,
            (_, Reflect::North) => Framing::North,
            (_, Reflect::StandardPosition) => Framing::Queens,
        }
    }
}

/// A shift, then sixths of a turn anticlockwise, then perhaps a mirror in the east-west axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Frame {
    pub origin: Cell,
    pub turns: u8,
    pub mirrored: bool,
}

impl Frame {
    /// A cell of the table, as this frame sees it.
    pub fn view(self, cell: Cell) -> Cell {
        self.mirror(turn_clockwise(cell - self.origin, (6 - self.turns) % 6))
    }

    /// The cell of the table that this frame sees as `cell`.
    pub fn on_table(self, cell: Cell) -> Cell {
        turn_clockwise(self.mirror(cell), self.turns) + self.origin
    }

    pub fn view_side(self, side: Direction) -> Direction {
        let turned = side.turn(-i32::from(self.turns));
        if self.mirrored { Direction::SouthEast.turn(-(turned.index() as i32)) } else { turned }
    }

    fn mirror(self, cell: Cell) -> Cell {
        let Cell { q, r } = cell;
        if self.mirrored { Cell::new(q.wrapping_add(r), r.wrapping_neg()) } else { cell }
    }
}

fn turn_clockwise(cell: Cell, turns: u8) -> Cell {
    (0..turns).fold(cell, |Cell { q, r }, _| Cell::new(r.wrapping_neg(), q.wrapping_add(r)))
}

/// The events of an opening that decide a frame. Each is noted once, so seeing a line twice
/// changes nothing.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Landmarks {
    /// An edited start has no opening to go by: every system uses its cells as they are.
    edited: bool,
    first: Option<Cell>,
    /// From the first bug to the second.
    axis: Option<Direction>,
    /// The row of the first destination off the axis, in the axis frame.
    first_row: Option<i32>,
    /// Where each Queen was placed.
    queens: [Option<Cell>; 2],
}

impl Landmarks {
    pub fn of_line(start: &Position, moves: &[Move]) -> Landmarks {
        let edited = start.tiles().next().is_some();
        let mut landmarks = Landmarks { edited, ..Landmarks::default() };
        moves.iter().for_each(|&played| landmarks.note(played));
        landmarks
    }

    pub fn note(&mut self, played: Move) {
        let Some(to) = played.to().filter(|_| !self.edited) else { return };
        let first = *self.first.get_or_insert(to);
        self.axis = self.axis.or_else(|| first.direction_to(to));
        self.first_row = self.first_row.or_else(|| self.row_off_axis(to));
        if let Move::Place { piece, .. } = played
            && piece.bug() == Bug::Queen
        {
            self.queens[piece.color() as usize] = Some(to);
        }
    }

    pub fn frame(&self, framing: Framing) -> Frame {
        let queen_row = |color: Color| self.row_off_axis(self.queens[color as usize]?);
        let goes_north = match framing {
            Framing::Table => return Frame { turns: 0, ..self.axis_frame() },
            Framing::Axis => None,
            Framing::North => self.first_row,
            Framing::South => self.first_row.map(i32::wrapping_neg),
            Framing::Queens => {
                queen_row(Color::White).or(queen_row(Color::Black)).or(self.first_row)
            }
        };
        Frame { mirrored: goes_north.is_some_and(|row| row > 0), ..self.axis_frame() }
    }

    /// Whether a new frame would change what is already written. Until a bug leaves the axis,
    /// the game is its own mirror image.
    pub fn has_left_axis(&self) -> bool {
        self.first_row.is_some()
    }

    pub fn has_axis(&self) -> bool {
        self.edited || self.axis.is_some()
    }

    /// Where a Queen was placed, in the axis frame.
    pub fn queen(&self, color: Color) -> Option<Cell> {
        self.queens[color as usize].map(|cell| self.axis_frame().view(cell))
    }

    fn axis_frame(&self) -> Frame {
        let turns = self.axis.map_or(0, |axis| axis.turn(-1).index() as u8);
        Frame { origin: self.first.unwrap_or_default(), turns, mirrored: false }
    }

    fn row_off_axis(&self, cell: Cell) -> Option<i32> {
        Some(self.axis_frame().view(cell).r).filter(|&row| row != 0)
    }
}

/// The farthest cell ever occupied in each of six directions, for a grid that drifts.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Extent(Option<[Cell; 6]>);

impl Extent {
    pub fn of_line(start: &Position, moves: &[Move]) -> Extent {
        let mut extent = Extent::default();
        start.tiles().for_each(|tile| extent.include(Some(tile.cell)));
        moves.iter().for_each(|played| extent.include(played.to()));
        extent
    }

    pub fn include(&mut self, cell: Option<Cell>) {
        let Some(cell) = cell else { return };
        for (turns, farthest) in (0..).zip(self.0.get_or_insert([cell; 6])) {
            if turn_clockwise(cell - *farthest, turns).r > 0 {
                *farthest = cell;
            }
        }
    }

    /// The lower left corner of the rhombus that holds the extent and the frame's origin.
    pub fn corner(&self, frame: Frame) -> Cell {
        let (mut west, mut south) = (0, 0);
        for &cell in self.0.iter().flatten() {
            let Cell { q, r } = frame.view(cell);
            west = q.wrapping_add(r).min(west);
            south = r.max(south);
        }
        Cell::new(west.wrapping_sub(south), south)
    }
}
