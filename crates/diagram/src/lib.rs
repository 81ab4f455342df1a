#![doc = include_str!("../README.md")]

mod art;
mod badges;
mod layout;
mod margins;
mod notes;
mod record;
mod svg;
mod tiles;

use std::collections::BTreeSet;

use hive_record::Sign;
use hive_rules::{Cell, Direction, Path, Piece, Tile};

/// Which way the hexagons lie. Bugs are upright either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Orientation {
    /// A corner at the top.
    #[default]
    Pointy,
    /// The pointy picture turned 30 degrees anticlockwise.
    Flat,
}

/// The colours of the tiles and their bugs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum TileSet {
    /// Coloured bugs on ivory and black.
    #[default]
    Classic,
    /// Black and white only.
    Carbon,
    /// One ink, for books: no colour, grey or shadow, in the notes either.
    Ink,
}

/// The colour of an arrow or a mark. Each colour's mark has its own shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pen {
    /// Marks with a circle.
    Green,
    /// Marks with a cross.
    Red,
    /// Marks with a square.
    Blue,
    /// Marks with a triangle.
    Yellow,
}

/// A picture of some tiles, on a transparent background. Its `Display` form is the SVG.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Diagram {
    tiles: Vec<Tile>,
    title: String,
    last_move: Option<Path>,
    labels: Vec<(Cell, String)>,
    marks: Vec<(Cell, Pen)>,
    arrows: Vec<(Cell, Cell, Pen)>,
    orientation: Orientation,
    tile_set: TileSet,
    dots: bool,
    stunned: Option<Cell>,
    sign: Option<(Cell, Sign)>,
    destinations: Vec<Cell>,
    side_marks: Vec<(Cell, String)>,
    axis: Option<(Cell, Direction)>,
    hands: Option<Vec<Piece>>,
    /// The names and the result, which stand above the caption.
    players: String,
    caption: String,
    /// The picture has room for this many lines of text, though it may have fewer.
    least_lines: usize,
    width: Option<u32>,
    /// Cells that the picture includes though nothing is on them.
    frame: Vec<Cell>,
}

impl Diagram {
    /// Takes [`Position::tiles`](hive_rules::Position::tiles), or
    /// [`Setup::stacked`](hive_rules::Setup::stacked): the tiles need not be a legal position.
    pub fn new(tiles: impl IntoIterator<Item = Tile>) -> Diagram {
        Diagram { tiles: tiles.into_iter().collect(), ..Diagram::default() }
    }

    /// Names the picture for screen readers and tooltips.
    pub fn title(mut self, title: impl Into<String>) -> Diagram {
        self.title = title.into();
        self
    }

    /// Shows the path of the move that led here.
    pub fn last_move(mut self, path: &Path) -> Diagram {
        self.last_move = Some(path.clone());
        self
    }

    /// Writes a cell's name on its tile, or in its outline if it is empty.
    pub fn label(mut self, cell: Cell, text: impl Into<String>) -> Diagram {
        self.labels.push((cell, text.into()));
        self
    }

    /// Marks a cell.
    pub fn mark(mut self, cell: Cell, pen: Pen) -> Diagram {
        self.marks.push((cell, pen));
        self
    }

    /// Draws an arrow. One that goes nowhere is a mark.
    pub fn arrow(mut self, from: Cell, to: Cell, pen: Pen) -> Diagram {
        if from == to {
            return self.mark(to, pen);
        }
        self.arrows.push((from, to, pen));
        self
    }

    /// Lays the hexagons pointy or flat.
    pub fn orientation(mut self, orientation: Orientation) -> Diagram {
        self.orientation = orientation;
        self
    }

    /// Chooses the tiles' colours.
    pub fn tile_set(mut self, tile_set: TileSet) -> Diagram {
        self.tile_set = tile_set;
        self
    }

    /// Tells twins apart by one to three dots.
    pub fn dots(mut self, dots: bool) -> Diagram {
        self.dots = dots;
        self
    }

    /// Badges the top tile of a cell as stunned.
    pub fn stunned(mut self, cell: Cell) -> Diagram {
        self.stunned = Some(cell);
        self
    }

    /// Dots a cell that a tile can go to.
    pub fn destination(mut self, cell: Cell) -> Diagram {
        self.destinations.push(cell);
        self
    }

    /// Shows the tiles in hand: Black's above the hive, and White's below it.
    pub fn hands(mut self, pieces: impl IntoIterator<Item = Piece>) -> Diagram {
        self.hands = Some(pieces.into_iter().collect());
        self
    }

    /// Writes a text under the picture, in as many lines as it needs.
    pub fn caption(mut self, caption: impl Into<String>) -> Diagram {
        self.caption = caption.into();
        self
    }

    /// Sets the width in pixels. By default, a tile is about 70 pixels wide.
    pub fn width(mut self, pixels: u32) -> Diagram {
        self.width = Some(pixels.max(1));
        self
    }

    /// Gives diagrams one view of the table, so that they can be the frames of an animation.
    /// Their sizes are then equal, if their looks are.
    pub fn align(frames: &mut [Diagram]) {
        let cells: BTreeSet<Cell> = frames.iter().flat_map(Diagram::cells).collect();
        let lines = frames.iter().map(|diagram| diagram.lines().len()).max().unwrap_or(0);
        for diagram in frames {
            diagram.least_lines = lines;
            diagram.frame = cells.iter().copied().collect();
        }
    }
}
