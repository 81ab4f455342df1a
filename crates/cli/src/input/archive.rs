//! Zip archives, as Boardspace distributes its games.

use std::io::{Cursor, Read};
use std::ops::ControlFlow;

use anyhow::{Context, anyhow, ensure};
use hive_notation::Notation;
use hive_record::{Limit, RecordError, limits};
use zip::ZipArchive;

use super::{Found, Item, Visitor, read_games, read_limited};

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// A file with one of these endings is at fault if it holds no game.
const GAME_FILES: [&str; 3] = [".sgf", ".pgn", ".json"];

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

pub fn read<B>(
    file: &str,
    bytes: &[u8],
    from: Option<Notation>,
    visit: Visitor<B>,
) -> ControlFlow<B> {
    let failure = |place: &str, error| Found {
        place: place.into(),
        progress: 0.0,
        item: Item::Failure(error),
    };
    let mut archive = match open(bytes) {
        Ok(archive) => archive,
        Err(error) => return visit(failure(file, error)),
    };
    let (count, mut found_any) = (archive.len(), false);
    for index in 0..count {
        let name = archive.name_for_index(index).unwrap_or("").replace(char::is_control, " ");
        let is_hidden =
            |part: &str| part == "__MACOSX" || (part.starts_with('.') && !part.ends_with('.'));
        if name.ends_with('/') || name.split('/').any(is_hidden) {
            continue;
        }
        let place = format!("{file}: {name}");
        let claims_game = GAME_FILES.iter().any(|ending| name.to_lowercase().ends_with(ending));
        let mut visit = |mut found: Found| {
            if let Item::Game(reading) = &found.item
                && matches!(
                    reading.error,
                    Some(RecordError::Empty | RecordError::Binary | RecordError::NoGame)
                )
                && !claims_game
            {
                found.item = Item::Skipped;
            }
            found_any |= !matches!(found.item, Item::Skipped);
            visit(Found { progress: (index as f64 + found.progress) / count as f64, ..found })
        };
        match unpack(&mut archive, index) {
            Ok(bytes) => read_games(&place, &bytes, from, &mut visit)?,
            Err(error) => visit(failure(&place, error))?,
        }
    }
    if found_any {
        ControlFlow::Continue(())
    } else {
        visit(failure(file, anyhow!("the archive holds no games")))
    }
}

/// Checks the sizes that the archive declares before anything is unpacked.
fn open(bytes: &[u8]) -> anyhow::Result<Archive<'_>> {
    let mut archive =
        ZipArchive::new(Cursor::new(bytes)).context("the archive is damaged or cut off")?;
    ensure!(archive.len() <= limits::ARCHIVE_FILES, RecordError::from(Limit::ArchiveFiles));
    let sizes =
        (0..archive.len()).map(|index| archive.by_index_raw(index).map_or(0, |entry| entry.size()));
    let unpacked = sizes.fold(0, u64::saturating_add);
    ensure!(unpacked <= limits::UNPACKED_BYTES as u64, RecordError::from(Limit::UnpackedBytes));
    Ok(archive)
}

/// Holds an entry to its declared size.
fn unpack(archive: &mut Archive, index: usize) -> anyhow::Result<Vec<u8>> {
    let entry = archive.by_index(index)?;
    let declared = entry.size();
    let bytes = read_limited(entry.take(declared + 1))?;
    ensure!(bytes.len() as u64 <= declared, "the file is larger than the archive declares");
    ensure!(!is_zip(&bytes), "an archive inside an archive must be unpacked first");
    Ok(bytes)
}
