//! The file that "Export all" writes: a zip archive of ordinary files, all in one folder.
//!
//! | In `hive-backup/` | Holds |
//! |---|---|
//! | `games.pgn`, `reviews.pgn`, `studies/*.pgn` | Copies for other programs |
//! | `collections/*.pgn` | Each collection's games |
//! | `data/STORE/N.json` | An array of a store's rows as they were stored, each with its version |
//! | `data/contents.json` | The [`Contents`], by which a restore knows what it has missed |
//!
//! Version 1 is one JSON file, which [`read_version_1`] turns into the same rows.

mod read;
mod write;

use std::collections::BTreeMap;

pub use read::{Fault, Version, read_version_1, store_of};
use serde::{Deserialize, Serialize};
pub use write::Writer;
pub use zip::DateTime;

const FORMAT: &str = "hive-backup";
const VERSION: u32 = 2;
const FOLDER: &str = "hive-backup/";
/// The folder of the rows and the contents.
pub const DATA: &str = "hive-backup/data/";
/// The path of the [`Contents`].
pub const CONTENTS: &str = "hive-backup/data/contents.json";

/// What a backup holds.
#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contents {
    /// How many rows each store has.
    pub stores: BTreeMap<String, usize>,
    /// The path of each collection's games, by the ID of its row.
    pub collections: BTreeMap<String, String>,
}
