//! The file that "Export all" writes.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

use hive_backup::{Contents, DateTime, Fault, Version, Writer};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::{Thrown, to_js};

/// What a file is to the library.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum FileKind {
    Backup,
    OldBackup,
    Study,
    Games,
}

/// Goes by a file's first bytes.
#[wasm_bindgen(js_name = kindOfFile, unchecked_return_type = "FileKind")]
pub fn kind_of_file(head: &[u8]) -> JsValue {
    to_js(match Version::of(head) {
        Some(Version::Zip) => FileKind::Backup,
        Some(Version::Json) => FileKind::OldBackup,
        None if hive_study::starts_study(head) => FileKind::Study,
        None => FileKind::Games,
    })
}

/// The bytes that have been written, and that the page has not yet taken.
#[derive(Clone, Default)]
struct Output(Rc<RefCell<Vec<u8>>>);

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Each call but `take` and `finish` is that of [`Writer`].
#[wasm_bindgen]
pub struct BackupWriter(Writer<Output>, Output);

#[wasm_bindgen]
#[allow(missing_docs)]
impl BackupWriter {
    /// Takes the local time. One that a zip archive cannot hold becomes its earliest, in 1980.
    #[wasm_bindgen(constructor)]
    pub fn new(year: u16, month: u8, day: u8, hour: u8, minute: u8) -> BackupWriter {
        let made = DateTime::from_date_and_time(year, month, day, hour, minute, 0);
        let output = Output::default();
        BackupWriter(Writer::new(output.clone(), made.unwrap_or_default()), output)
    }

    pub fn row(&mut self, store: &str, json: &str) -> Result<(), JsError> {
        Ok(self.0.row(store, json)?)
    }

    #[wasm_bindgen(js_name = startGames)]
    pub fn start_games(&mut self) -> Result<(), JsError> {
        Ok(self.0.start_games()?)
    }

    #[wasm_bindgen(js_name = startReviews)]
    pub fn start_reviews(&mut self) -> Result<(), JsError> {
        Ok(self.0.start_reviews()?)
    }

    #[wasm_bindgen(js_name = startStudy)]
    pub fn start_study(&mut self, name: &str) -> Result<(), JsError> {
        Ok(self.0.start_study(name)?)
    }

    #[wasm_bindgen(js_name = startCollection)]
    pub fn start_collection(&mut self, id: &str, name: &str) -> Result<(), JsError> {
        Ok(self.0.start_collection(id, name)?)
    }

    pub fn pgn(&mut self, games: &str) -> Result<(), JsError> {
        Ok(self.0.pgn(games)?)
    }

    /// The bytes that have been written since the last call.
    pub fn take(&mut self) -> Vec<u8> {
        self.1.0.take()
    }

    /// The last bytes.
    pub fn finish(self) -> Result<Vec<u8>, JsError> {
        Ok(self.0.finish()?.0.take())
    }
}

/// Why a backup cannot be read.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum BackupFault {
    NotBackup,
    Newer,
}

fn thrown(fault: Fault) -> JsValue {
    to_js(if fault == Fault::Newer { BackupFault::Newer } else { BackupFault::NotBackup })
}

/// Where a backup's data is.
#[derive(Serialize, Tsify)]
struct BackupPaths {
    data: &'static str,
    contents: &'static str,
}

/// The same in every backup.
#[wasm_bindgen(js_name = backupPaths, unchecked_return_type = "BackupPaths")]
pub fn backup_paths() -> JsValue {
    to_js(BackupPaths { data: hive_backup::DATA, contents: hive_backup::CONTENTS })
}

/// What a backup says that it holds.
#[derive(Serialize, Tsify)]
struct BackupContents {
    /// Each store, with the number of its rows.
    stores: Vec<(String, usize)>,
    /// Each collection's ID, with the path of its games.
    collections: Vec<(String, String)>,
}

/// Throws a `BackupFault`.
#[wasm_bindgen(js_name = readBackupContents, unchecked_return_type = "BackupContents")]
pub fn read_backup_contents(text: &str) -> Thrown<JsValue> {
    let Contents { stores, collections } = Contents::read(text).map_err(thrown)?;
    let (stores, collections) = (Vec::from_iter(stores), Vec::from_iter(collections));
    Ok(to_js(BackupContents { stores, collections }))
}

/// The store whose rows a file of a backup holds.
#[wasm_bindgen(js_name = storeOfPath)]
pub fn store_of_path(path: &str) -> Option<String> {
    hive_backup::store_of(path).map(String::from)
}

/// Each store, with a JSON array of its rows. Throws a `BackupFault`.
#[wasm_bindgen(js_name = readOldBackup, unchecked_return_type = "[string, string][]")]
pub fn read_old_backup(text: &str) -> Thrown<JsValue> {
    Ok(to_js(hive_backup::read_version_1(text).map_err(thrown)?))
}
