//! A position as one system sees it: in its frame, with its names for twins.

use std::cell::OnceCell;

use hive_rules::{Bug, Cell, Color, Direction, Move, Piece, Position, Tile};

use crate::Attempt;
use crate::frame::{Extent, Frame, Framing};
use crate::grid::Grid;
use crate::name::{Name, Owner};

/// The parts of a system that decide how it sees a position.
#[derive(Clone, Copy)]
pub(crate) struct Conventions {
    pub framing: Framing,
    pub marks: Option<&'static [&'static str; 6]>,
    pub grid: Option<&'static Grid>,
    pub count_by: Option<fn(Cell) -> (i64, i64)>,
}

/// How a record's names differ from the true ones.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Aliases {
    /// The record calls White Black.
    pub colors_swapped: bool,
    /// The number under which each piece entered, where the record chose one.
    pub numbers: [Option<u8>; Piece::COUNT],
    /// Twins may enter under any free number.
    pub any_order: bool,
    /// Numbers are entry numbers even in a system that counts.
    pub never_counted: bool,
}

impl Aliases {
    pub fn number(&self, piece: Piece) -> u8 {
        self.numbers[piece.index()].unwrap_or(piece.number())
    }
}

/// Every cell that goes in or out is in the frame, unless it is said to be on the table.
pub(crate) struct Scene<'a> {
    pub conventions: Conventions,
    pub position: &'a Position,
    pub frame: Frame,
    /// Where the system's grid has its origin.
    pub corner: Cell,
    pub aliases: Aliases,
    /// Highest first.
    pub tiles: Vec<Tile>,
    legal: OnceCell<Vec<Attempt>>,
}

impl<'a> Scene<'a> {
    pub fn new(
        conventions: Conventions,
        position: &'a Position,
        frame: Frame,
        extent: &Extent,
    ) -> Scene<'a> {
        let mut tiles: Vec<Tile> = Vec::with_capacity(Piece::COUNT);
        for tile in position.tiles() {
            let place = tiles.partition_point(|other| other.level >= tile.level);
            tiles.insert(place, Tile { cell: frame.view(tile.cell), ..tile });
        }
        let corner = conventions.grid.map_or(Cell::ORIGIN, |grid| grid.corner(extent, frame));
        let (aliases, legal) = (Aliases::default(), OnceCell::new());
        Scene { conventions, position, frame, corner, aliases, tiles, legal }
    }

    /// The legal moves other than a pass.
    pub fn legal(&self) -> &[Attempt] {
        self.legal.get_or_init(|| {
            let moves = self.position.legal_moves();
            moves.into_iter().filter_map(|legal| self.view(legal)).collect()
        })
    }

    pub fn view(&self, on_table: Move) -> Option<Attempt> {
        let Attempt { piece, from, to } = Attempt::of(on_table)?;
        Some(Attempt { piece, from: from.map(|c| self.frame.view(c)), to: self.frame.view(to) })
    }

    pub fn move_on_table(&self, piece: Piece, to: Cell) -> Move {
        self.position.attempt(piece, self.frame.on_table(to))
    }

    pub fn cell(&self, piece: Piece) -> Option<Cell> {
        self.position.tile(piece).map(|tile| self.frame.view(tile.cell))
    }

    /// The top bug of a cell once `lifted` is off the table.
    pub fn top(&self, cell: Cell, lifted: Piece) -> Option<Piece> {
        let mut stack = self.tiles.iter().filter(|tile| tile.cell == cell);
        stack.find(|tile| tile.piece != lifted).map(|tile| tile.piece)
    }

    /// The other tiles on the table that have this piece's colour and kind.
    pub fn twins(&self, piece: Piece) -> impl Iterator<Item = &Tile> {
        self.tiles.iter().filter(move |tile| are_twins(tile.piece, piece))
    }

    pub fn has_twin(&self, piece: Piece) -> bool {
        self.twins(piece).next().is_some()
    }

    /// The number that the system writes for a piece on the table: its count or its entry number.
    pub fn number(&self, piece: Piece) -> u8 {
        let count_by = self.conventions.count_by.filter(|_| !self.aliases.never_counted);
        let (Some(key), Some(tile)) = (count_by, self.position.tile(piece)) else {
            return self.aliases.number(piece);
        };
        let own = (key(self.frame.view(tile.cell)), !tile.level);
        1 + self.twins(piece).filter(|twin| (key(twin.cell), !twin.level) < own).count() as u8
    }

    /// The true colour that a name asks for.
    pub fn color(&self, owner: Owner) -> Option<Color> {
        match owner {
            Owner::Either => None,
            Owner::Player(color) => Some(if self.aliases.colors_swapped { !color } else { color }),
            Owner::SideToMove => Some(self.position.turn()),
            Owner::Opponent => Some(!self.position.turn()),
        }
    }

    pub fn is_called(&self, piece: Piece, name: Name) -> bool {
        if piece.bug() != name.bug || self.color(name.owner).is_some_and(|c| c != piece.color()) {
            return false;
        }
        let in_hand = self.position.tile(piece).is_none();
        if in_hand
            && (name.number.is_none()
                || self.aliases.any_order
                || self.conventions.count_by.is_some())
        {
            let is_next = Piece::twins(piece.color(), piece.bug())
                .find(|&twin| self.position.tile(twin).is_none())
                .is_some_and(|next| next == piece);
            return is_next && self.twins(piece).all(|t| Some(self.number(t.piece)) != name.number);
        }
        name.number.is_none_or(|number| number == self.number(piece))
    }

    pub fn top_is_called(&self, cell: Cell, lifted: Piece, name: Name) -> bool {
        self.top(cell, lifted).is_some_and(|top| self.is_called(top, name))
    }

    /// Where the bugs of this name stand, covered or not.
    pub fn cells_of(&self, name: Name) -> impl Iterator<Item = Cell> {
        self.tiles.iter().filter(move |tile| self.is_called(tile.piece, name)).map(|tile| tile.cell)
    }

    /// The player's Pillbug and Mosquito, if they touch both ends of this move.
    pub fn throwers(&self, piece: Piece, to: Cell) -> impl Iterator<Item = (Piece, Cell)> {
        [Bug::Pillbug, Bug::Mosquito].into_iter().filter_map(move |bug| {
            let thrower = Piece::first(self.position.turn(), bug);
            let cell = self.cell(thrower)?;
            let touches_both = cell.distance(self.cell(piece)?) == 1 && cell.distance(to) == 1;
            touches_both.then_some((thrower, cell))
        })
    }

    /// Whether the next tile sets the starting axis, in a system whose frame follows it.
    pub fn awaits_second_bug(&self) -> bool {
        self.tiles.len() == 1 && self.conventions.framing != Framing::Table
    }

    /// Whether a move to this cell need not name it.
    pub fn is_opening_cell(&self, cell: Cell) -> bool {
        let is_east = |first: &Tile| cell == first.cell.step(Direction::East);
        self.tiles.first().is_none_or(|first| self.awaits_second_bug() && is_east(first))
    }
}

pub(crate) fn are_twins(one: Piece, other: Piece) -> bool {
    one != other && one.bug() == other.bug() && one.color() == other.color()
}
