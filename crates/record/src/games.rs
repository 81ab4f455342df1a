//! The games in a text, one at a time.

use std::collections::VecDeque;

use hive_notation::{Notation, Read};
use hive_rules::{Position, Rules};

use crate::paste::{self, Content, Part};
use crate::{Document, Limit, NodeId, Note, Record, RecordError, json, limits, sgf, text};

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
    /// The game that begins a text of nothing but PGN, moves or a game string. If anything follows
    /// it, there is a note.
    ///
    /// This is for the page's first download, which cannot hold all that [`Games`] reads. It may
    /// change.
    #[doc(hidden)]
    pub fn of_plain_text(text: &str, from: Option<Notation>) -> Reading {
        if text.len() > limits::FILE_BYTES {
            return RecordError::from(Limit::FileBytes).into();
        }
        let Some((mut reading, rest)) = text::read(text, from) else { return no_game_in(text) };
        if !rest.trim_ascii().is_empty() {
            Note::TextLeftOut.add_to(&mut reading.notes);
        }
        reading
    }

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

fn no_game_in(text: &str) -> Reading {
    if text.trim_ascii().is_empty() { RecordError::Empty } else { RecordError::NoGame }.into()
}

/// Reads a text lazily. It yields at least once: a text without games gives an error.
///
/// Games are read as they stand for as long as that leaves nothing in doubt. From the first one
/// that does, the rest of the text has its prose, markup and tables taken off first.
#[derive(Clone, Debug)]
pub struct Games {
    text: String,
    /// How much of the text has been read as it stands.
    offset: usize,
    /// What is left of the rest once it has been unwrapped, and how many parts it had.
    unwrapped: Option<(VecDeque<Part>, usize)>,
    /// How much of the first of those parts has been read.
    part_offset: usize,
    from: Option<Notation>,
    /// Why there is no text.
    pub(crate) fault: Option<RecordError>,
    pub(crate) is_encoding_guessed: bool,
    started: bool,
}

impl Games {
    /// Reads PGN, Boardspace SGF, lists and tables of moves, game strings, links that hold a game,
    /// hivegame.com's JSON and Board Game Arena's logs, with the prose and markup of a post or a
    /// mail around them. The content tells which it is.
    ///
    /// Moves are read in `from`, else in the notation that a `Notation` tag names, else in the one
    /// that replays them.
    pub fn in_any_format(text: impl Into<String>, from: Option<Notation>) -> Games {
        Games {
            text: text.into(),
            offset: 0,
            unwrapped: None,
            part_offset: 0,
            from,
            fault: None,
            is_encoding_guessed: false,
            started: false,
        }
    }

    /// How many bytes have been read, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        let (parts, all) = self.unwrapped.as_ref().map_or((1, 1), |(left, all)| (left.len(), *all));
        let left = (self.text.len() - self.offset) as u64 * parts as u64 / all.max(1) as u64;
        (self.text.len() - left as usize, self.text.len())
    }

    /// The game that begins a text, and the text after it.
    fn read<'a>(&self, text: &'a str) -> Option<(Reading, &'a str)> {
        let text = trimmed(text);
        match text {
            _ if sgf::begins(text) => Some(sgf::read(text)),
            _ if json::begins(text) => Some(json::read(text)),
            _ => text::read(text, self.from),
        }
    }

    fn next_as_it_stands(&mut self) -> Option<Reading> {
        let (reading, rest) = self.read(&self.text[self.offset..])?;
        let is_harmless = |note: &Note| matches!(note, Note::ColorsSwapped | Note::MovesAfterEnd);
        let rest = trimmed(rest);
        let is_whole = reading.error.is_none() && reading.notes.iter().all(is_harmless);
        if !is_whole || !(rest.is_empty() || paste::begins_record(rest)) {
            return None;
        }
        self.offset = self.text.len() - rest.len();
        Some(reading)
    }

    fn next_unwrapped(&mut self) -> Option<Reading> {
        let (mut parts, all) = self.unwrapped.take().unwrap_or_else(|| {
            let parts = paste::parts(self.text[self.offset..].trim_start_matches('\u{feff}'));
            let all = parts.len();
            (parts.into(), all)
        });
        let reading = self.read_part(&mut parts);
        self.unwrapped = Some((parts, all));
        reading
    }

    fn read_part(&mut self, parts: &mut VecDeque<Part>) -> Option<Reading> {
        let Part { content, notes } = parts.front_mut()?;
        let (mut reading, read) = match content {
            Content::Text(text) => match self.read(&text[self.part_offset..]) {
                Some((reading, rest)) => {
                    let has_more = text::holds_game(rest);
                    if !has_more && !trimmed(rest).is_empty() && reading.error.is_none() {
                        Note::TextLeftOut.add_to(notes);
                    }
                    (reading, has_more.then(|| text.len() - rest.len()))
                }
                None => (RecordError::NoGame.into(), None),
            },
            Content::Link(payload) => match Record::from_link(payload) {
                Ok((record, _)) => (record.into(), None),
                Err(cause) => (RecordError::Link { cause }.into(), None),
            },
        };
        notes.drain(..).for_each(|note| note.add_to(&mut reading.notes));
        self.part_offset = read.unwrap_or(0);
        if read.is_none() {
            parts.pop_front();
        }
        Some(reading)
    }

    fn refusal(&self) -> Option<RecordError> {
        let document = Document::of(trimmed(&self.text).as_bytes());
        let too_large = (self.text.len() > limits::FILE_BYTES).then(|| Limit::FileBytes.into());
        let document = document.map(|document| RecordError::Document { document });
        self.fault.clone().or(too_large).or(document)
    }
}

fn trimmed(text: &str) -> &str {
    text.trim_start_matches(['\u{feff}', ' ', '\t', '\r', '\n'])
}

impl Iterator for Games {
    type Item = Reading;

    fn next(&mut self) -> Option<Reading> {
        let first = !std::mem::replace(&mut self.started, true);
        if let Some(error) = first.then(|| self.refusal()).flatten() {
            self.offset = self.text.len();
            return Some(error.into());
        }
        let plain = if self.unwrapped.is_none() { self.next_as_it_stands() } else { None };
        let reading = plain.or_else(|| self.next_unwrapped());
        let mut reading = reading.or_else(|| first.then(|| no_game_in(trimmed(&self.text))))?;
        if first && self.is_encoding_guessed {
            reading.notes.push(Note::EncodingGuessed);
        }
        Some(reading.checked())
    }
}

impl Record {
    /// Undoes [`Record::to_pgn`]: the first game of a text in Standard notation.
    pub fn from_pgn(pgn: &str) -> Result<Record, RecordError> {
        Reading::of_plain_text(pgn, Some(Notation::STANDARD)).complete()
    }

    /// Adds what a notation's reader made of `text`, which took it to the position `after`.
    pub(crate) fn play_read(
        &mut self,
        parent: NodeId,
        read: Read,
        after: &Position,
        text: &str,
    ) -> Result<NodeId, RecordError> {
        // The reader has checked the move, though always with a free opening.
        let is_checked = after.rules() == self.start().rules()
            && !read.after_pass
            && self.position(parent).tiles().next().is_some();
        read.moves().try_fold(parent, |node, played| {
            let child = if is_checked {
                debug_assert!({
                    let mut own = self.position(node).clone();
                    own.play(played).is_ok() && own == *after
                });
                self.add(node, played, after.clone())
            } else {
                self.play(node, played)
            };
            child.map_err(|refusal| RecordError::illegal(self.ply(node) + 1, text, refusal))
        })
    }
}
