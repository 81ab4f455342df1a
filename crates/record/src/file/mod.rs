//! The one way in for files: text, gzip or zip, of any length, in little memory.
//!
//! [`Pieces`] unpacks a file and cuts it between games, and [`FileGames`] reads the pieces in turn.

mod archive;
mod decode;
mod found;
mod splitter;

use std::io::{self, Read, Seek};
use std::ops::Range;

use archive::{Allowance, Entry, Packing, Source, Zip};
pub use found::{FileGames, Found};
use hive_notation::Notation;
use splitter::Splitter;

use crate::limits::UNPACKED_BYTES;
use crate::{Games, Limit, RecordError};

/// Whether a part of a path is something that an operating system or a program adds to a folder.
pub fn is_hidden(name: &str) -> bool {
    name == "__MACOSX" || (name.starts_with('.') && !name.ends_with('.'))
}

/// Some whole games of a file, not yet read. Pieces can be read in any order, on any thread.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Piece {
    /// From 0. A file is cut in the same way every time.
    pub number: usize,
    /// The path inside a zip archive.
    pub entry: Option<String>,
    /// The line of the file or the entry on which it begins, from 1.
    pub line: usize,
    /// Nothing of the file or the entry follows it.
    pub is_last: bool,
    /// Where it lies in all that is read, from 0 to 1.
    pub progress: Range<f64>,
    /// In the file's encoding.
    pub bytes: Result<Vec<u8>, RecordError>,
}

impl Piece {
    /// From UTF-8, UTF-16 with a byte order mark, the encoding that SGF's `CA` names, or else the
    /// one that fits best.
    pub fn text(&self) -> Result<String, RecordError> {
        self.decoded().map(|(text, _)| text)
    }

    /// Its games, or its fault as the one reading. If the encoding was a guess, the first has a note.
    pub fn games(&self, from: Option<Notation>) -> Games {
        let decoded = self.decoded();
        let fault = decoded.as_ref().err().cloned();
        let (text, is_guess) = decoded.unwrap_or_default();
        let mut games = Games::in_any_format(text, from);
        (games.fault, games.is_encoding_guessed) = (fault, is_guess);
        games
    }

    fn decoded(&self) -> Result<(String, bool), RecordError> {
        decode::decode(self.bytes.as_ref().map_err(Clone::clone)?)
    }
}

/// The pieces of a text, a gzip file or a zip archive. A fault is a piece too.
#[derive(Default)]
pub struct Pieces {
    zip: Option<Zip>,
    text: Option<Text>,
    count: usize,
    /// The unpacked size of the entries that have been begun, and of all of them.
    begun: u64,
    size: u64,
}

/// The file or the entry that is being cut.
struct Text {
    entry: Option<String>,
    progress: Range<f64>,
    splitter: Result<Splitter, RecordError>,
}

impl Pieces {
    /// Reads a file from its start. The content tells how it is packed.
    pub fn of_file(file: impl Read + Seek + 'static) -> Pieces {
        Pieces::of_file_up_to(file, UNPACKED_BYTES)
    }

    /// Refuses an archive that unpacks to more than `most` bytes, for a caller that cannot wait.
    pub fn of_file_up_to(file: impl Read + Seek + 'static, most: u64) -> Pieces {
        let source = Source::of_file(file).map_err(RecordError::from);
        source
            .and_then(|source| Pieces::of_source(source, most.min(UNPACKED_BYTES)))
            .unwrap_or_else(Pieces::from)
    }

    /// Reads a pipe. An archive's checks come at its end, so that is held in memory.
    pub fn of_stream(mut stream: impl Read + 'static) -> Pieces {
        let open = move || {
            let mut bytes = archive::head(&mut stream)?;
            if Packing::of(&bytes) == Packing::None {
                let whole = io::Cursor::new(bytes).chain(stream);
                return Ok(Pieces::of_text(Ok(Splitter::new(whole, None))));
            }
            if stream.take(UNPACKED_BYTES).read_to_end(&mut bytes)? as u64 == UNPACKED_BYTES {
                return Err(Limit::UnpackedBytes.into());
            }
            Pieces::of_source(Source::of_bytes(bytes), UNPACKED_BYTES)
        };
        open().unwrap_or_else(Pieces::from)
    }

    /// Leaves out the entries of a zip archive whose path does not begin like this.
    pub fn within(mut self, start: &str) -> Pieces {
        if let Some(zip) = &mut self.zip {
            let is_wanted = |Entry { path, .. }: &Entry| {
                path.starts_with(start) && !path.ends_with('/') && !path.split('/').any(is_hidden)
            };
            let wanted: Vec<Entry> = zip.entries.by_ref().filter(is_wanted).collect();
            self.size = wanted.iter().map(Entry::size).sum();
            zip.entries = wanted.into_iter();
        }
        self
    }

    fn of_source(source: Source, most: u64) -> Result<Pieces, RecordError> {
        let mut allowed = Allowance::of(most);
        Ok(match source.packing()? {
            Packing::Zip => {
                Pieces { zip: Some(Zip::open(&source, allowed)?), ..Pieces::default() }.within("")
            }
            _ => Pieces::of_text(source.text(&mut allowed)),
        })
    }

    fn of_text(splitter: Result<Splitter, RecordError>) -> Pieces {
        Pieces {
            text: Some(Text { entry: None, progress: 0.0..1.0, splitter }),
            ..Pieces::default()
        }
    }

    fn next_entry(&mut self) -> Option<Text> {
        let zip = self.zip.as_mut()?;
        let entry = zip.entries.next()?;
        let share = |bytes: u64| bytes as f64 / self.size.max(1) as f64;
        let progress = share(self.begun)..share(self.begun + entry.size());
        self.begun += entry.size();
        Some(Text { splitter: zip.text(&entry), entry: Some(entry.path), progress })
    }
}

impl From<RecordError> for Pieces {
    /// A file that could not be opened.
    fn from(error: RecordError) -> Pieces {
        Pieces::of_text(Err(error))
    }
}

impl Iterator for Pieces {
    type Item = Piece;

    fn next(&mut self) -> Option<Piece> {
        let mut text = self.text.take().or_else(|| self.next_entry())?;
        let (number, entry) = (self.count, text.entry.clone());
        self.count += 1;
        let splitter = match &mut text.splitter {
            Ok(splitter) => splitter,
            Err(error) => {
                let (progress, bytes) = (text.progress, Err(error.clone()));
                return Some(Piece { number, entry, line: 1, is_last: true, progress, bytes });
            }
        };
        let (line, start) = (splitter.line, along(&text.progress, splitter.progress()));
        let bytes = splitter.next_piece();
        let (is_last, end) = (splitter.has_ended, along(&text.progress, splitter.progress()));
        self.text = (!is_last).then_some(text);
        Some(Piece { number, entry, line, is_last, progress: start..end, bytes })
    }
}

fn along(range: &Range<f64>, share: f64) -> f64 {
    range.start + (range.end - range.start) * share
}

impl From<io::Error> for RecordError {
    fn from(error: io::Error) -> RecordError {
        use io::ErrorKind::{InvalidData, InvalidInput, UnexpectedEof};
        match error.kind() {
            InvalidData | InvalidInput | UnexpectedEof => RecordError::ArchiveDamaged,
            _ => RecordError::Unreadable { cause: error.to_string() },
        }
    }
}
