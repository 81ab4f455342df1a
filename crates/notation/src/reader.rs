//! Reading a record, one ply at a time.

use hive_rules::{Cell, Color, Move, Opening, Piece, Position};

use crate::frame::{Extent, Frame};
use crate::name::Owner;
use crate::pattern::{Pattern, Place};
use crate::resolve::{Parsed, named, parse, resolve};
use crate::scene::{Aliases, Scene};
use crate::{Attempt, Notation, ReadError};

/// Variants of a system that a ply's text does not reveal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Read BOOM's and Direction-Based's counts as entry numbers: the tag `[Numbering "entry"]`.
    pub entry_numbers: bool,
    /// Reverse the sign of every row. Retry a record this way when it fails and
    /// [`Reader::may_reverse_rows`]. Only Algebraic heeds it.
    pub reversed_rows: bool,
}

/// What one ply's text turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Read {
    /// The record left out a forced pass before this move.
    pub after_pass: bool,
    /// The move that the text names.
    pub played: Move,
}

impl Read {
    /// The inserted pass, if any, then the move.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        self.after_pass.then_some(Move::Pass).into_iter().chain([self.played])
    }
}

/// Reads the plies of one line in order. Clone it where a variation branches.
///
/// It is as lenient as real records need: the Queen may open whatever the rules say, forced
/// passes may be left out, a climb may be written as a direction, twins may enter under any
/// number, Black may open, and repetition never ends the game. Moves come out in the system's
/// frame, with true colours and twins renumbered in order of entry.
#[derive(Clone, Debug)]
pub struct Reader {
    notation: Notation,
    position: Position,
    reversed_rows: bool,
    aliases: Aliases,
    /// The first ply named no colour, so the second may yet show that Black opened.
    colors_open: bool,
    /// Only ever a shift, for a record that starts on an unexpected cell of its grid.
    frame: Frame,
    extent: Extent,
}

impl Reader {
    /// A reader before the first ply.
    pub fn new(notation: Notation, start: &Position, options: ReadOptions) -> Reader {
        let never_counted = options.entry_numbers;
        let mut reader = Reader {
            notation,
            position: with_free_opening(start),
            reversed_rows: false,
            aliases: Aliases { any_order: true, never_counted, ..Aliases::default() },
            colors_open: false,
            frame: Frame::default(),
            extent: Extent::of_line(start, &[]),
        };
        reader.reversed_rows = options.reversed_rows && reader.may_reverse_rows();
        reader
    }

    /// Reads one ply, without its number, and plays it. A failure changes nothing.
    pub fn read(&mut self, text: &str) -> Result<Read, ReadError> {
        let mut parsed = parse(self.notation.0, text)?;
        if self.reversed_rows {
            parsed.readings.iter_mut().for_each(reverse_rows);
        }
        let mut next = self.clone();
        let read = match next.play(&parsed) {
            Ok(played) => Read { after_pass: false, played },
            Err(_) if next.position.play(Move::Pass).is_ok() => {
                Read { after_pass: true, played: next.play(&parsed)? }
            }
            Err(error) if self.colors_open => {
                next.aliases.colors_swapped = true;
                Read { after_pass: false, played: next.play(&parsed).map_err(|_| error)? }
            }
            Err(error) => return Err(error),
        };
        *self = next;
        Ok(read)
    }

    /// The position after the plies read so far. Its rules always let the Queen open.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Whether Black opened, so that the record's colours are read the other way round.
    pub fn colors_swapped(&self) -> bool {
        self.aliases.colors_swapped
    }

    /// Whether the first tile was not on the grid's usual cell. When several grids fit a record,
    /// one that needs no shift is the likeliest.
    pub fn grid_shifted(&self) -> bool {
        self.frame.origin != Cell::ORIGIN
    }

    /// Whether this system has records with [reversed rows](ReadOptions::reversed_rows).
    pub fn may_reverse_rows(&self) -> bool {
        self.notation.0.grid.is_some_and(|grid| grid.anchored)
    }

    fn play(&mut self, parsed: &Parsed) -> Result<Move, ReadError> {
        let mut scene = parsed.system.scene(&self.position, self.frame, &self.extent);
        let is_first = scene.tiles.is_empty();
        let opener = parsed.readings.first().map(|reading| reading.mover.owner);
        let white_opens = is_first && self.position.turn() == Color::White;
        self.colors_open = white_opens && !matches!(opener, Some(Owner::Player(_)));
        if white_opens {
            self.aliases.colors_swapped = opener == Some(Owner::Player(Color::Black));
        }
        scene.aliases = self.aliases;
        let mut after = self.position.clone();
        let (played, reading) = match named(&scene, &parsed.readings) {
            Some(played) if after.play(played).is_ok() => (played, parsed.readings.first()),
            _ => {
                let (played, reading) = resolve(&scene, &parsed.readings)?;
                let attempt = Attempt::of(played);
                after.play(played).map_err(|refusal| ReadError::Illegal { refusal, attempt })?;
                (played, reading)
            }
        };

        if let (Move::Place { piece, .. }, Some(reading)) = (played, reading) {
            let is_entry_number = parsed.system.count_by.is_none() || self.aliases.never_counted;
            let written = reading.mover.number.filter(|_| is_entry_number);
            self.aliases.numbers[piece.index()] = written.or_else(|| free_number(&scene, piece));
            if let (true, Place::Square(square)) = (is_first, &reading.to) {
                self.frame.origin = Cell::ORIGIN - square.nearest(&scene).unwrap_or_default();
            }
        }
        self.position = after;
        self.extent.include(played.to());
        Ok(played)
    }
}

fn free_number(scene: &Scene, piece: Piece) -> Option<u8> {
    (1..=3).find(|&n| scene.twins(piece).all(|twin| scene.aliases.number(twin.piece) != n))
}

fn with_free_opening(start: &Position) -> Position {
    let mut rules = start.rules();
    rules.opening = Opening::Free;
    start.to_setup().build(rules).unwrap_or_else(|_| start.clone())
}

fn reverse_rows(reading: &mut Pattern) {
    let thrower = reading.thrower.as_mut().map(|(_, place)| place);
    for place in [Some(&mut reading.from), Some(&mut reading.to), thrower] {
        if let Some(Place::Square(square)) = place {
            square.row = square.row.map(i32::wrapping_neg);
        }
    }
}
