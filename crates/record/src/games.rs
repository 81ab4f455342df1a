//! The games in a text, one at a time.

use hive_notation::{Notation, Read};
use hive_rules::{Position, Rules};

use crate::{Limit, NodeId, Note, Record, RecordError, json, limits, sgf, text};

/// One game of the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// All of the game, or all that came before the error.
    pub record: Record,
    /// Why reading stopped early.
    pub error: Option<RecordError>,
    /// What the reader changed or left out.
    pub notes: Vec<Note>,
    /// The notation that a text record was read in.
    pub notation: Option<Notation>,
}

impl Reading {
    /// The record, if all of it was read.
    pub fn complete(self) -> Result<Record, RecordError> {
        self.error.map_or(Ok(self.record), Err)
    }
}

impl From<RecordError> for Reading {
    fn from(error: RecordError) -> Reading {
        Reading { error: Some(error), ..Record::new(Position::new(Rules::CLASSIC)).into() }
    }
}

impl From<Record> for Reading {
    fn from(record: Record) -> Reading {
        Reading { record, error: None, notes: Vec::new(), notation: None }
    }
}

/// Reads the next game, and returns the text after it. A pointer, so that a program that never
/// calls [`Games::in_any_format`] does not carry its parsers.
type ReadNext = fn(&str, Option<Notation>) -> Option<(Reading, &str)>;

/// Reads a text lazily. It yields at least once: a text without games gives an error.
#[derive(Clone, Debug)]
pub struct Games {
    text: String,
    offset: usize,
    from: Option<Notation>,
    read_next: ReadNext,
    started: bool,
}

impl Games {
    /// Reads PGN, lists of moves, game strings, and links that hold a game.
    ///
    /// Moves are read in `from`, else in the notation that a `Notation` tag names, else in the one
    /// that replays them.
    pub fn in_text(text: impl Into<String>, from: Option<Notation>) -> Games {
        Games { text: text.into(), offset: 0, from, read_next: text::read, started: false }
    }

    /// Like [`Games::in_text`], but also reads Boardspace SGF, hivegame.com's JSON and Board Game
    /// Arena's logs. The content tells which it is.
    pub fn in_any_format(text: impl Into<String>, from: Option<Notation>) -> Games {
        let read_next: ReadNext = |text, from| match sgf::find(text) {
            Some(start) => Some(sgf::read(&text[start..])),
            None => json::read(text).or_else(|| text::read(text, from)),
        };
        Games { read_next, ..Games::in_text(text, from) }
    }

    /// How many bytes have been read, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.offset, self.text.len())
    }
}

impl Iterator for Games {
    type Item = Reading;

    fn next(&mut self) -> Option<Reading> {
        let first = !std::mem::replace(&mut self.started, true);
        let start = std::mem::replace(&mut self.offset, self.text.len());
        let text = self.text[start..].trim_start_matches(['\u{feff}', ' ', '\t', '\r', '\n']);
        if text.len() > limits::FILE_BYTES {
            return Some(RecordError::from(Limit::FileBytes).into());
        }
        let Some((reading, rest)) = (self.read_next)(text, self.from) else {
            let error = if text.is_empty() { RecordError::Empty } else { RecordError::NoGame };
            return first.then(|| error.into());
        };
        self.offset = self.text.len() - rest.len();
        Some(reading)
    }
}

impl Record {
    /// Undoes [`Record::to_pgn`]: the first game of a text in Standard notation.
    pub fn from_pgn(pgn: &str) -> Result<Record, RecordError> {
        Games::in_text(pgn, Some(Notation::STANDARD)).next().ok_or(RecordError::Empty)?.complete()
    }

    /// Adds what a notation's reader made of `text`.
    pub(crate) fn play_read(
        &mut self,
        parent: NodeId,
        read: Read,
        text: &str,
    ) -> Result<NodeId, RecordError> {
        read.moves().try_fold(parent, |node, played| {
            let child = self.play(node, played);
            let child =
                child.map_err(|refusal| RecordError::illegal(self.ply(node) + 1, text, refusal))?;
            if self.size() > limits::PLIES { Err(Limit::Plies.into()) } else { Ok(child) }
        })
    }
}
