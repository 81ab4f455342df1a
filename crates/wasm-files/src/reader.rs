//! The games of a file, one at a time.

use hive_explorer::Formation;
use hive_notation::{Notation, uhp};
use hive_record::{Ending, Games, NodeId, Note, Reading, RecordError, decode_unicode, limits};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::{Thrown, to_js};

/// A game as far as it could be read, with what a list shows of it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ReadGame {
    pgn: String,
    white: String,
    black: String,
    date: String,
    /// Such as `Base+MLP`.
    game_type: String,
    plies: usize,
    shape: Option<&'static str>,
    ending: Option<Ending>,
    /// Why reading stopped early.
    error: Option<RecordError>,
    notes: Vec<Note>,
    /// The ID of the system that a text record was read in.
    notation: Option<&'static str>,
}

impl From<Reading> for ReadGame {
    fn from(Reading { record, error, notes, notation, .. }: Reading) -> ReadGame {
        let tag = |key| record.tag(key).unwrap_or_default().into();
        let game = record.game(record.end(NodeId::ROOT));
        ReadGame {
            pgn: record.to_pgn(),
            white: tag("White"),
            black: tag("Black"),
            date: tag("Date"),
            game_type: uhp::write_game_type(record.start().rules().expansions),
            plies: game.moves().len(),
            shape: Formation::of(game.start(), game.moves()).map(Formation::id),
            ending: record.ending(),
            error,
            notes,
            notation: notation.map(Notation::id),
        }
    }
}

/// Reads a file in any format.
#[wasm_bindgen]
pub struct GameReader(Games);

#[wasm_bindgen]
impl GameReader {
    /// Throws a `RecordError` if the bytes are not text, and gives nothing if they are text that the
    /// charsets module must decode first. Without a notation's ID, detects it.
    pub fn open(bytes: &[u8], notation: Option<String>) -> Thrown<Option<GameReader>> {
        let from = notation.and_then(|id| Notation::by_id(&id));
        let text = decode_unicode(bytes).map_err(to_js)?;
        Ok(text.map(|text| GameReader(Games::in_any_format(text, from))))
    }

    /// The next game. There is at least one, though it may hold nothing but an error.
    #[wasm_bindgen(unchecked_return_type = "ReadGame | undefined")]
    pub fn read(&mut self) -> JsValue {
        to_js(self.0.next().map(ReadGame::from))
    }

    /// How much has been read, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let (done, all) = self.0.progress();
        done as f64 / all.max(1) as f64
    }
}

/// Whether bytes are a zip archive to unpack, and not a document that happens to be zipped.
#[wasm_bindgen(js_name = isZipArchive)]
pub fn is_zip_archive(bytes: &[u8]) -> bool {
    hive_record::is_zip_archive(bytes)
}

/// The limits that whoever opens a file or an archive must keep.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct FileLimits {
    file_bytes: usize,
    unpacked_bytes: usize,
    archive_files: usize,
}

/// The same limits as the command line has.
#[wasm_bindgen(js_name = fileLimits, unchecked_return_type = "FileLimits")]
pub fn file_limits() -> JsValue {
    to_js(FileLimits {
        file_bytes: limits::FILE_BYTES,
        unpacked_bytes: limits::UNPACKED_BYTES,
        archive_files: limits::ARCHIVE_FILES,
    })
}
