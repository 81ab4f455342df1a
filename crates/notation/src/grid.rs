//! Grids: how cells get a column and a row, and how those are spelled.

use hive_rules::Cell;

use crate::frame::{Extent, Frame};
use crate::scan::Scanner;

/// Past this a ring's name would be longer than a move may be.
const FARTHEST_RING: i32 = 26 * 100;

/// Which way up a grid's hexagons are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub enum Orientation {
    /// A corner at the top.
    Pointy,
    /// The pointy picture turned 30° anticlockwise, so that north-east points up.
    Flat,
}

/// How columns are spelled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Columns {
    /// `a` to `z`, `aa` to `zz`, and round again.
    Doubled,
    /// `A` to `Z`, and round again.
    Capitals,
    /// `a` to `z`, with one more letter each time round.
    Repeated,
    /// A number. It and the row always have a sign.
    Signed,
}

pub(crate) struct Grid {
    pub orientation: Orientation,
    pub columns: Columns,
    /// A cell's column and row, before columns wrap.
    pub coordinates: fn(Cell) -> (i32, i32),
    /// The inverse, if there is such a cell.
    pub cell: fn(i32, i32) -> Option<Cell>,
    /// The origin follows the hive south and west.
    pub drifts: bool,
    /// The first tile must be on the origin: the grid does not shift to meet it.
    pub anchored: bool,
}

impl Columns {
    pub fn period(self) -> Option<i32> {
        match self {
            Columns::Doubled => Some(52),
            Columns::Capitals => Some(26),
            Columns::Repeated | Columns::Signed => None,
        }
    }

    fn wrap(self, column: i32) -> i32 {
        self.period().map_or(column, |period| column.rem_euclid(period))
    }

    /// Reads a lettered column of at most so many letters.
    pub fn read(self, text: &mut Scanner, most_letters: usize) -> Option<i32> {
        let letter = text.peek().filter(u8::is_ascii_alphabetic)?.to_ascii_lowercase();
        let run = text.0.iter().take_while(|byte| byte.to_ascii_lowercase() == letter);
        let letters = run.take(most_letters).count();
        let column = i32::from(letter - b'a') + 26 * (letters as i32 - 1);
        text.skip(letters);
        (self.wrap(column) == column).then_some(column)
    }
}

impl Grid {
    /// Where the grid has its origin, in a frame.
    pub fn corner(&self, extent: &Extent, frame: Frame) -> Cell {
        if self.drifts { extent.corner(frame) } else { Cell::ORIGIN }
    }

    /// The column as it is written, and the row.
    pub fn locate(&self, cell: Cell) -> (i32, i32) {
        let (column, row) = (self.coordinates)(cell);
        (self.columns.wrap(column), row)
    }

    pub fn name(&self, cell: Cell) -> Option<String> {
        let (column, row) = self.locate(cell);
        let mut name = String::new();
        self.push_column(&mut name, column)?;
        self.push_row(&mut name, row);
        Some(name)
    }

    pub fn push_column(&self, text: &mut String, column: i32) -> Option<()> {
        if self.columns == Columns::Signed {
            self.push_row(text, column);
            return Some(());
        }
        (0..FARTHEST_RING).contains(&column).then_some(())?;
        let a = if self.columns == Columns::Capitals { b'A' } else { b'a' };
        (0..=column / 26).for_each(|_| text.push(char::from(a + (column % 26) as u8)));
        Some(())
    }

    pub fn push_row(&self, text: &mut String, row: i32) {
        text.push_str(&if self.columns == Columns::Signed {
            format!("{row:+}")
        } else {
            row.to_string()
        });
    }

    /// Reads a whole cell name.
    pub fn read(&self, text: &mut Scanner) -> Option<Square> {
        let mut rest = *text;
        let (column, row) = match self.columns {
            Columns::Signed => read_pair(&mut rest)?,
            lettered => (lettered.read(&mut rest, usize::MAX)?, rest.integer()?),
        };
        (self.cell)(column, row)?;
        *text = rest;
        Some(Square { column: Some(column), row: Some(row) })
    }
}

/// `+1-2`, `1,-2` or `(1, -2)`.
fn read_pair(text: &mut Scanner) -> Option<(i32, i32)> {
    let bracketed = text.eat("(");
    let first = text.integer()?;
    if text.eat(",") {
        text.space();
    }
    let second = text.integer()?;
    (!bracketed || text.eat(")")).then_some((first, second))
}

/// A cell's name, or a part of it. Columns wrap, so it can fit more than one cell.
#[derive(Clone, Copy)]
pub(crate) struct Square {
    pub column: Option<i32>,
    pub row: Option<i32>,
}
