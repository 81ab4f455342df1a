//! The games of a file, one at a time.

use std::io::{self, Read, Seek, SeekFrom};

use hive_notation::Notation;
use hive_record::{Ending, FileGames, Found, NodeId, Note, Pieces, Reading, RecordError};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::to_js;

#[wasm_bindgen(typescript_custom_section)]
const BYTES: &str =
    "export interface Bytes { size: number; read(start: number, end: number): Uint8Array }";

#[wasm_bindgen]
extern "C" {
    /// A file that the page can read without waiting.
    #[wasm_bindgen(typescript_type = "Bytes")]
    pub type Bytes;
    #[wasm_bindgen(method, getter)]
    fn size(this: &Bytes) -> f64;
    #[wasm_bindgen(method, catch)]
    fn read(this: &Bytes, start: f64, end: f64) -> Result<Vec<u8>, JsValue>;
}

struct File {
    bytes: Bytes,
    position: u64,
}

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let start = self.position as f64;
        let bytes = self.bytes.read(start, start + buffer.len() as f64);
        let count = bytes.or(Err(io::ErrorKind::Other))?.as_slice().read(buffer)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for File {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.position = match to {
            SeekFrom::Start(position) => position,
            SeekFrom::Current(by) => self.position.saturating_add_signed(by),
            SeekFrom::End(by) => (self.bytes.size() as u64).saturating_add_signed(by),
        };
        Ok(self.position)
    }
}

/// A game as far as it could be read.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ReadGame {
    pgn: String,
    /// With the cursor at the end of the main line.
    link: String,
    white: String,
    black: String,
    date: String,
    plies: usize,
    ending: Option<Ending>,
    /// Why reading stopped early.
    error: Option<RecordError>,
    notes: Vec<Note>,
    /// The ID of the system that a text record was read in.
    notation: Option<&'static str>,
}

impl From<&Reading> for ReadGame {
    fn from(Reading { record, error, notes, notation, .. }: &Reading) -> ReadGame {
        let tag = |key| record.tag(key).unwrap_or_default().into();
        let end = record.end(NodeId::ROOT);
        ReadGame {
            pgn: record.to_pgn(),
            link: record.to_link(end),
            white: tag("White"),
            black: tag("Black"),
            date: tag("Date"),
            plies: record.ply(end),
            ending: record.ending(),
            error: error.clone(),
            notes: notes.clone(),
            notation: notation.map(Notation::id),
        }
    }
}

/// A piece of a file as text, or the reason that it is none.
#[derive(Serialize, Tsify)]
struct ReadText {
    entry: Option<String>,
    progress: f64,
    text: String,
    error: Option<RecordError>,
}

/// A text, a gzip file or a zip archive.
#[wasm_bindgen]
pub struct FilePieces(Pieces);

#[wasm_bindgen]
impl FilePieces {
    /// Of a zip archive, only the entries whose path begins with `within`. `most` lowers the
    /// limit on unpacked bytes.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Bytes, within: Option<String>, most: Option<u32>) -> FilePieces {
        let pieces =
            Pieces::of_file_up_to(File { bytes, position: 0 }, most.map_or(u64::MAX, u64::from));
        FilePieces(pieces.within(&within.unwrap_or_default()))
    }

    /// The next piece.
    #[wasm_bindgen(unchecked_return_type = "ReadText | undefined")]
    pub fn text(&mut self) -> JsValue {
        to_js(self.0.next().map(|piece| {
            let text = piece.text();
            let (error, text) = (text.as_ref().err().cloned(), text.unwrap_or_default());
            ReadText { entry: piece.entry, progress: piece.progress.end, text, error }
        }))
    }
}

/// Where a game lies in its file.
#[derive(Serialize, Tsify)]
struct GamePlace<'a> {
    entry: Option<&'a str>,
    piece: usize,
    progress: f64,
}

/// Goes through the games of a file. There is at least one, though it may hold only an error.
#[wasm_bindgen]
pub struct GameReader {
    games: FileGames,
    found: Option<Found>,
}

#[wasm_bindgen]
impl GameReader {
    /// Uses the pieces up, and reads every `step`th of them from `first`. Without a notation's ID,
    /// detects it.
    #[wasm_bindgen(constructor)]
    pub fn new(
        file: FilePieces,
        first: usize,
        step: usize,
        notation: Option<String>,
    ) -> GameReader {
        let games = FileGames::new(file.0, notation.and_then(|id| Notation::by_id(&id))).only(
            move |piece| piece.number.checked_sub(first).is_some_and(|n| n.is_multiple_of(step)),
        );
        GameReader { games, found: None }
    }

    /// Moves on to the next game.
    #[wasm_bindgen(unchecked_return_type = "GamePlace | undefined")]
    pub fn advance(&mut self) -> JsValue {
        self.found = self.games.find(|found| !found.is_stray());
        to_js(self.found.as_ref().map(|Found { entry, piece, progress, .. }| GamePlace {
            entry: entry.as_deref(),
            piece: *piece,
            progress: *progress,
        }))
    }

    /// The game that it has moved to.
    #[wasm_bindgen(unchecked_return_type = "ReadGame")]
    pub fn game(&self) -> JsValue {
        to_js(self.reading().map(ReadGame::from))
    }
}

impl GameReader {
    pub(crate) fn reading(&self) -> Option<&Reading> {
        self.found.as_ref().map(|found| &found.reading)
    }
}
