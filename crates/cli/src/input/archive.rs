//! Zip archives, as Boardspace distributes its games, and gzip.

use std::io::{Cursor, Read};
use std::ops::ControlFlow;

use anyhow::{Context, anyhow, ensure};
use flate2::read::MultiGzDecoder;
use hive_notation::Notation;
use hive_record::{Limit, RecordError, is_zip_archive, limits};
use zip::ZipArchive;

use super::{Found, Item, Visitor, is_hidden, read_games, read_limited, shown};

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

const GZIP: &[u8] = b"\x1f\x8b";
const NESTED: &str = "an archive inside an archive must be unpacked first";

/// The bytes as they are, or what they hold if they are gzip.
pub fn gunzipped(bytes: Vec<u8>) -> anyhow::Result<Vec<u8>> {
    if !bytes.starts_with(GZIP) {
        return Ok(bytes);
    }
    let bytes = read_limited(MultiGzDecoder::new(&bytes[..])).map_err(|error| {
        if error.is::<RecordError>() {
            error
        } else {
            error.context("the archive is damaged or cut off")
        }
    })?;
    ensure!(!is_archive(&bytes), NESTED);
    Ok(bytes)
}

fn is_archive(bytes: &[u8]) -> bool {
    let is_tar = bytes.get(257..262) == Some(b"ustar");
    is_zip_archive(bytes) || bytes.starts_with(GZIP) || is_tar
}

pub fn read<B>(
    file: &str,
    bytes: &[u8],
    from: Option<Notation>,
    visit: Visitor<B>,
) -> ControlFlow<B> {
    let mut archive = match open(bytes) {
        Ok(archive) => archive,
        Err(error) => return visit(Found::failure(file, error)),
    };
    let (count, mut found_any) = (archive.len(), false);
    for index in 0..count {
        let name = shown(archive.name_for_index(index).unwrap_or(""));
        if name.ends_with('/') || name.split('/').any(is_hidden) {
            continue;
        }
        let place = format!("{file}: {name}");
        let mut visit = |found: Found| {
            let found = found.among_others(&name, (index, count));
            found_any |= !matches!(found.item, Item::Skipped);
            visit(found)
        };
        match unpack(&mut archive, index) {
            Ok(bytes) => read_games(&place, &bytes, from, &mut visit)?,
            Err(error) => visit(Found::failure(&place, error))?,
        }
    }
    if found_any {
        ControlFlow::Continue(())
    } else {
        visit(Found::failure(file, anyhow!("the archive holds no games")))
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
    ensure!(!is_archive(&bytes), NESTED);
    Ok(bytes)
}
