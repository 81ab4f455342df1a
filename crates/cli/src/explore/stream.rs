//! Files of any length, as pieces that hold whole games.

use std::fs::{self, File};
use std::io::{self, Cursor, Read, Seek};
use std::path::Path;

use anyhow::{Context, ensure};
use flate2::read::MultiGzDecoder;
use hive_explorer::{STREAM_BYTES, STREAM_FILES, Splitter};
use hive_record::is_zip_archive;
use zip::ZipArchive;

use crate::input::{claims_game, is_hidden, shown};

const GZIP: &[u8] = b"\x1f\x8b";
const READ_BYTES: u64 = 64 << 10;
const DAMAGED: &str = "the archive is damaged or cut off";

/// Some of a file's games.
pub struct Piece {
    /// The file, and the line on which the piece begins if that is not the first.
    pub place: String,
    /// It lies among other files and does not claim to be a game, so it need not be one.
    pub is_stray: bool,
    pub bytes: anyhow::Result<Vec<u8>>,
}

type Sink<'a> = &'a dyn Fn(Piece);

/// Reads a file, a folder, or standard input for `-`.
pub fn read(path: &Path, is_stray: bool, sink: Sink) {
    let place = shown(&path.to_string_lossy());
    let (place, outcome) = if path == Path::new("-") {
        ("standard input".into(), read_input(sink))
    } else if path.is_dir() {
        (place, read_folder(path, sink))
    } else {
        (place.clone(), read_file(path, &place, is_stray, sink))
    };
    report(place, outcome, sink);
}

fn report(place: String, outcome: anyhow::Result<()>, sink: Sink) {
    if let Err(error) = outcome {
        sink(Piece { place, is_stray: false, bytes: Err(error) });
    }
}

fn read_folder(folder: &Path, sink: Sink) -> anyhow::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        // A link to a folder is not followed, since it may lead in a circle.
        if !is_hidden(&name) && (entry.file_type()?.is_dir() || entry.path().is_file()) {
            read(&entry.path(), !claims_game(&name), sink);
        }
    }
    Ok(())
}

fn read_file(path: &Path, place: &str, is_stray: bool, sink: Sink) -> anyhow::Result<()> {
    let mut file = File::open(path)?;
    let head = next_bytes(&mut file)?;
    if is_zip_archive(&head) {
        return read_zip(file, place, sink);
    }
    read_text(&head, &mut file, place, is_stray, &mut 0, sink)
}

fn read_input(sink: Sink) -> anyhow::Result<()> {
    let (mut input, place) = (io::stdin(), "standard input");
    let mut head = next_bytes(&mut input)?;
    if !is_zip_archive(&head) {
        return read_text(&head, &mut input, place, false, &mut 0, sink);
    }
    // An archive's index is at its end.
    input.take(STREAM_BYTES).read_to_end(&mut head)?;
    read_zip(Cursor::new(head), place, sink)
}

fn read_zip(source: impl Read + Seek, file: &str, sink: Sink) -> anyhow::Result<()> {
    let mut archive = ZipArchive::new(io::BufReader::new(source)).context(DAMAGED)?;
    ensure!(archive.len() <= STREAM_FILES, "the archive has more than {STREAM_FILES} files");
    let mut unpacked = 0;
    for index in 0..archive.len() {
        let name = shown(archive.name_for_index(index).unwrap_or(""));
        if name.ends_with('/') || name.split('/').any(is_hidden) {
            continue;
        }
        let place = format!("{file}: {name}");
        let outcome = archive.by_index(index).context(DAMAGED).and_then(|mut entry| {
            let head = next_bytes(&mut entry)?;
            ensure!(!is_zip_archive(&head), "an archive inside an archive must be unpacked first");
            read_text(&head, &mut entry, &place, !claims_game(&name), &mut unpacked, sink)
        });
        report(place, outcome, sink);
        if unpacked > STREAM_BYTES {
            break;
        }
    }
    Ok(())
}

/// `head` has been read from `rest` already. `unpacked` counts the bytes towards the limit.
fn read_text(
    head: &[u8],
    rest: &mut dyn Read,
    file: &str,
    is_stray: bool,
    unpacked: &mut u64,
    sink: Sink,
) -> anyhow::Result<()> {
    let whole = head.chain(rest);
    let mut source: Box<dyn Read> =
        if head.starts_with(GZIP) { Box::new(MultiGzDecoder::new(whole)) } else { Box::new(whole) };
    let (mut splitter, mut line) = (Splitter::default(), 1);
    let mut send = |bytes: Vec<u8>| {
        let place = if line == 1 { file.into() } else { format!("{file}, from line {line}") };
        line += bytes.iter().filter(|&&byte| byte == b'\n').count();
        sink(Piece { place, is_stray, bytes: Ok(bytes) });
    };
    loop {
        let bytes = next_bytes(&mut source)?;
        if bytes.is_empty() {
            send(splitter.finish());
            return Ok(());
        }
        *unpacked += bytes.len() as u64;
        ensure!(*unpacked <= STREAM_BYTES, "it holds more than {} GiB", STREAM_BYTES >> 30);
        if let Some(piece) = splitter.push(&bytes)? {
            send(piece);
        }
    }
}

fn next_bytes(source: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(READ_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}
