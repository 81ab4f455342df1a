//! Zip and gzip. Nothing comes out of either before its checksum has passed.

use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::rc::Rc;
use std::{cell::RefCell, vec};

use flate2::read::{DeflateDecoder, MultiGzDecoder};
use rawzip::{CompressionMethod, RangeReader, ReaderAt, ZipArchive, ZipArchiveEntryWayfinder};

use super::decode::guess;
use super::splitter::Splitter;
use crate::limits::{ARCHIVE_FILES, FILE_BYTES, UNPACKED_BYTES};
use crate::{Document, Limit, RecordError};

/// A page pays for each read of a file, however short.
const BUFFER_BYTES: u64 = 1 << 20;
/// Room for [`ARCHIVE_FILES`] with long names.
const DIRECTORY_BYTES: u64 = 256 << 20;
/// Enough to tell the [`Packing`].
pub(super) const HEAD_BYTES: u64 = 512;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Packing {
    None,
    Gzip,
    Zip,
    Tar,
}

impl Packing {
    pub fn of(head: &[u8]) -> Packing {
        match head {
            [0x1f, 0x8b, ..] => Packing::Gzip,
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Packing::Zip,
            _ if matches!(head.get(257..264), Some(b"ustar\x000" | b"ustar  ")) => Packing::Tar,
            _ => Packing::None,
        }
    }
}

/// How many bytes a file may unpack to.
pub(super) struct Allowance {
    most: u64,
    left: u64,
}

impl Allowance {
    pub fn of(most: u64) -> Allowance {
        Allowance { most, left: most }
    }

    fn spend(&mut self, bytes: u64) -> Result<(), RecordError> {
        let fits = bytes <= self.left;
        self.left = self.left.saturating_sub(bytes);
        let excess = RecordError::TooLarge { limit: Limit::UnpackedBytes, most: self.most };
        if fits { Ok(()) } else { Err(excess) }
    }
}

/// Bytes that can be read in any order.
#[derive(Clone)]
pub(super) struct Source {
    bytes: Rc<dyn ReaderAt>,
    size: u64,
}

impl Source {
    pub fn of_file(mut file: impl Read + Seek + 'static) -> io::Result<Source> {
        let size = file.seek(SeekFrom::End(0))?;
        let file = BufReader::with_capacity(size.min(BUFFER_BYTES) as usize, file);
        Ok(Source { bytes: Rc::new(BufferedFile(RefCell::new(file))), size })
    }

    pub fn of_bytes(bytes: Vec<u8>) -> Source {
        Source { size: bytes.len() as u64, bytes: Rc::new(bytes) }
    }

    fn reader(&self) -> impl Read + 'static {
        RangeReader::new(self.bytes.clone(), 0..self.size)
    }

    pub fn packing(&self) -> io::Result<Packing> {
        Ok(Packing::of(&head(self.reader())?))
    }

    /// Its text, gzipped or not. Unpacking uses up some of `allowed` bytes.
    pub fn text(&self, allowed: &mut Allowance) -> Result<Splitter, RecordError> {
        match self.packing()? {
            Packing::None => Ok(Splitter::new(self.reader(), Some(self.size))),
            Packing::Gzip => checked_text(|| MultiGzDecoder::new(self.reader()), allowed),
            Packing::Zip => Err(match Zip::open(self, Allowance::of(UNPACKED_BYTES)) {
                Err(document @ RecordError::Document { .. }) => document,
                _ => RecordError::ArchiveNested,
            }),
            Packing::Tar => Err(RecordError::ArchiveUnsupported),
        }
    }
}

struct BufferedFile<R>(RefCell<BufReader<R>>);

impl<R: Read + Seek> ReaderAt for BufferedFile<R> {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        let mut file = self.0.borrow_mut();
        // Unlike `seek`, this keeps what is buffered.
        let distance = offset.wrapping_sub(file.stream_position()?) as i64;
        file.seek_relative(distance)?;
        file.read(buffer)
    }
}

pub(super) fn head(source: impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    source.take(HEAD_BYTES).read_to_end(&mut head).map(|_| head)
}

/// Unpacks a text twice: once for its checksum, and then for the caller.
fn checked_text<R: Read + 'static>(
    unpack: impl Fn() -> R,
    allowed: &mut Allowance,
) -> Result<Splitter, RecordError> {
    if Packing::of(&head(unpack())?) != Packing::None {
        return Err(RecordError::ArchiveNested);
    }
    let mut bounded = unpack().take(allowed.left + 1);
    let size = io::copy(&mut bounded, &mut io::sink());
    allowed.spend(allowed.left + 1 - bounded.limit())?;
    Ok(Splitter::new(unpack(), Some(size?)))
}

/// A file in a zip archive.
pub(super) struct Entry {
    pub path: String,
    method: CompressionMethod,
    place: ZipArchiveEntryWayfinder,
}

impl Entry {
    /// Unpacked, as the directory declares. The entry is held to it.
    pub fn size(&self) -> u64 {
        self.place.uncompressed_size_hint()
    }
}

pub(super) struct Zip {
    archive: ZipArchive<Rc<dyn ReaderAt>>,
    pub entries: vec::IntoIter<Entry>,
    /// What gzip files inside it may still unpack to.
    allowed: Allowance,
}

impl Zip {
    /// Reads the directory, and refuses an archive that does not agree with it.
    pub fn open(source: &Source, mut allowed: Allowance) -> Result<Zip, RecordError> {
        let mut buffer = vec![0; rawzip::RECOMMENDED_BUFFER_SIZE];
        let archive = rawzip::ZipLocator::new()
            .locate_in_reader(source.bytes.clone(), &mut buffer, source.size)
            .map_err(|_| RecordError::ArchiveDamaged)?;
        let entries = directory(&archive)?;
        if let Some(document) = entries.iter().find_map(|entry| Document::holding(&entry.path)) {
            return Err(RecordError::Document { document });
        }
        let size = entries.iter().map(Entry::size).fold(0, u64::saturating_add);
        allowed.spend(size)?;
        Ok(Zip { archive, entries: entries.into_iter(), allowed })
    }

    pub fn text(&mut self, entry: &Entry) -> Result<Splitter, RecordError> {
        let is_deflated = match entry.method {
            CompressionMethod::STORE => false,
            CompressionMethod::DEFLATE => true,
            _ => return Err(RecordError::ArchiveUnsupported),
        };
        let stored = self.archive.get_entry(entry.place).or(Err(RecordError::ArchiveDamaged))?;
        let (start, end) = stored.compressed_data_range();
        let unpack = || -> Box<dyn Read> {
            let packed = RangeReader::new(self.archive.get_ref().clone(), start..end);
            if is_deflated { Box::new(DeflateDecoder::new(packed)) } else { Box::new(packed) }
        };
        let mut checked = stored.verifying_reader(unpack());
        if entry.size() <= FILE_BYTES as u64 {
            let mut bytes = Vec::new();
            checked.read_to_end(&mut bytes)?;
            return Source::of_bytes(bytes).text(&mut self.allowed);
        }
        if Packing::of(&head(&mut checked)?) != Packing::None {
            return Err(RecordError::ArchiveNested);
        }
        io::copy(&mut checked, &mut io::sink())?;
        Ok(Splitter::new(unpack(), Some(entry.size())))
    }
}

fn directory(archive: &ZipArchive<impl ReaderAt>) -> Result<Vec<Entry>, RecordError> {
    let length = archive.eocd_offset().saturating_sub(archive.directory_offset());
    if archive.entries_hint() > ARCHIVE_FILES as u64 || length > DIRECTORY_BYTES {
        return Err(Limit::ArchiveFiles.into());
    }
    let mut buffer = vec![0; length as usize];
    let (mut headers, mut found) = (archive.entries(&mut buffer), Vec::new());
    let mut begins_file = false;
    while let Some(header) = headers.next_entry().or(Err(RecordError::ArchiveDamaged))? {
        begins_file |= header.local_header_offset() == 0;
        let name = header.file_path().as_bytes().to_vec();
        found.push((name, header.compression_method(), header.wayfinder()));
    }
    // Old programs count to 65,535 and begin again. A directory that leaves out the start of the
    // file is that of an inner archive, and the outer one is cut off.
    let is_counted = found.len() as u16 == archive.entries_hint() as u16;
    if !is_counted || !(begins_file || archive.directory_offset() == 0) {
        return Err(RecordError::ArchiveDamaged);
    }
    if found.len() > ARCHIVE_FILES {
        return Err(Limit::ArchiveFiles.into());
    }
    // One name is too short to guess from.
    let encoding = guess(found.iter().map(|(name, ..)| &name[..]));
    let entries = found.into_iter().map(|(name, method, place)| {
        let name =
            String::from_utf8(name).unwrap_or_else(|e| encoding.decode(e.as_bytes()).0.into());
        let path = name.replace('\\', "/").replace(char::is_control, " ");
        Entry { path, method, place }
    });
    Ok(entries.collect())
}
