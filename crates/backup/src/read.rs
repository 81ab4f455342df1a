//! Knowing a backup, and finding its parts.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::{Contents, DATA, FOLDER, FORMAT, VERSION};

/// Where a zip archive has the name of its first file.
const FIRST_NAME: usize = 30;

/// The two shapes that a backup has had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    /// Version 1.
    Json,
    /// Version 2 and later.
    Zip,
}

impl Version {
    /// What the first bytes of a file say that it is, even if it is cut off after them.
    pub fn of(head: &[u8]) -> Option<Version> {
        if head.starts_with(b"PK") {
            return head.get(FIRST_NAME..)?.starts_with(FOLDER.as_bytes()).then_some(Version::Zip);
        }
        let text = String::from_utf8_lossy(head);
        let is_json = text.trim_start_matches('\u{feff}').trim_start().starts_with('{');
        (is_json && text.contains(&format!("\"{FORMAT}\""))).then_some(Version::Json)
    }
}

/// Why a backup cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It is cut off or altered.
    Damaged,
    /// A later release wrote it.
    Newer,
}

fn read<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Fault> {
    #[derive(Deserialize)]
    struct Stamp {
        format: String,
        version: u32,
    }
    match serde_json::from_str(text) {
        Ok(Stamp { format, version }) if format == FORMAT && version > VERSION => Err(Fault::Newer),
        Ok(Stamp { format, .. }) if format == FORMAT => {
            serde_json::from_str(text).map_err(|_| Fault::Damaged)
        }
        _ => Err(Fault::Damaged),
    }
}

impl Contents {
    /// Reads the text of [`crate::CONTENTS`].
    pub fn read(text: &str) -> Result<Contents, Fault> {
        read(text)
    }
}

/// The store whose rows a file holds.
pub fn store_of(path: &str) -> Option<&str> {
    let (store, file) = path.strip_prefix(DATA)?.split_once('/')?;
    // A folder that was unpacked and packed again may have gained files of the system's.
    file.strip_suffix(".json")?.parse::<usize>().ok().map(|_| store)
}

/// Each store with a JSON array of its rows. `keys` has the reviews too, and `packed` has the
/// collections and studies, each with its links.
pub fn read_version_1(text: &str) -> Result<[(&'static str, String); 3], Fault> {
    #[derive(Deserialize)]
    struct Backup<'a> {
        #[serde(borrow)]
        games: Vec<&'a RawValue>,
        #[serde(borrow, default)]
        preferences: BTreeMap<String, &'a RawValue>,
        #[serde(borrow, default)]
        collections: Vec<&'a RawValue>,
    }
    let Backup { games, preferences, collections } = read(text)?;
    let json = |rows: serde_json::Result<String>| rows.map_err(|_| Fault::Damaged);
    Ok([
        ("keys", json(serde_json::to_string(&Vec::from_iter(preferences)))?),
        ("games", json(serde_json::to_string(&games))?),
        ("packed", json(serde_json::to_string(&collections))?),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: &str = r#"{"version":1,"format":"hive-backup","games":[{"id":"\ud83d"}],"preferences":{"hive.a":1}}"#;

    #[test]
    fn version_1_gives_its_rows_as_they_are() {
        assert_eq!(Version::of(FIRST.as_bytes()), Some(Version::Json));
        let rows = read_version_1(FIRST).unwrap().map(|(_, json)| json);
        assert_eq!(rows, [r#"[["hive.a",1]]"#, r#"[{"id":"\ud83d"}]"#, "[]"]);
    }

    #[test]
    fn a_backup_that_is_cut_off_or_newer_says_so() {
        for length in 0..FIRST.len() {
            assert_eq!(read_version_1(&FIRST[..length]), Err(Fault::Damaged));
        }
        assert_eq!(Contents::read(r#"{"format":"hive-backup","version":3}"#), Err(Fault::Newer));
        assert_eq!(Version::of(br#"[Event "hive-backup"]"#), None);
    }
}
