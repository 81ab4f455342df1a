//! Cutting a long text into pieces that can each be read alone.

use std::io::Read;
use std::mem;
use std::ops::Range;

use crate::limits::FILE_BYTES;
use crate::{Limit, RecordError};

const PIECE_BYTES: u64 = 128 << 10;

/// Cuts PGN, Boardspace SGF and game strings between games. Any other text stays in one piece.
pub(super) struct Splitter {
    source: Box<dyn Read>,
    waiting: Vec<u8>,
    size: Option<u64>,
    bytes_given: u64,
    /// Where the next piece begins.
    pub line: usize,
    pub has_ended: bool,
}

impl Splitter {
    pub fn new(source: impl Read + 'static, size: Option<u64>) -> Splitter {
        let (source, waiting) = (Box::new(source), Vec::new());
        Splitter { source, waiting, size, bytes_given: 0, line: 1, has_ended: false }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let so_far = self.size.map_or(0.0, |size| self.bytes_given as f64 / size.max(1) as f64);
        if self.has_ended { 1.0 } else { so_far }
    }

    pub fn next_piece(&mut self) -> Result<Vec<u8>, RecordError> {
        let end = self.fill().inspect_err(|_| self.has_ended = true)?;
        let rest = self.waiting.split_off(end);
        let piece = mem::replace(&mut self.waiting, rest);
        self.has_ended = self.waiting.is_empty();
        self.bytes_given += piece.len() as u64;
        self.line += piece.iter().filter(|&&byte| byte == b'\n').count();
        Ok(piece)
    }

    /// Reads until a piece is waiting, and returns its length.
    fn fill(&mut self) -> Result<usize, RecordError> {
        loop {
            let searched = self.waiting.len();
            let added = self.source.by_ref().take(PIECE_BYTES).read_to_end(&mut self.waiting)?;
            let length = self.waiting.len();
            if length > FILE_BYTES {
                return self.last_cut(0..FILE_BYTES).ok_or(Limit::FileBytes.into());
            }
            if (added as u64) < PIECE_BYTES {
                return Ok(length);
            }
            // The games of a post or a table lean on its labels and headings, so it is cut last.
            let is_plain = begins_game(unmarked(&self.waiting[..1024]).trim_ascii_start());
            if is_plain && let Some(cut) = self.last_cut(searched..length) {
                return Ok(cut);
            }
        }
    }

    fn last_cut(&self, mut places: Range<usize>) -> Option<usize> {
        places.rfind(|&at| {
            let (before, after) = self.waiting.split_at(at);
            before.ends_with(b"\n") && begins_game(unmarked(after)) && follows_game(before)
        })
    }
}

fn unmarked(text: &[u8]) -> &[u8] {
    text.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(text)
}

fn begins_game(text: &[u8]) -> bool {
    let is_sgf = text.strip_prefix(b"(;").is_some_and(|r| r.trim_ascii_start().starts_with(b"GM["));
    is_sgf || text.starts_with(b"Base;") || text.starts_with(b"Base+") || is_tag(text)
}

/// Tags belong to what follows them, and so does a comment that is still open.
fn follows_game(before: &[u8]) -> bool {
    const LONGEST_COMMENT: usize = 4096;
    let in_comment = [b"{}", b"[]"].iter().any(|brackets| {
        let mut recent = before.iter().rev().take(LONGEST_COMMENT);
        recent.find(|byte| brackets.contains(byte)) == brackets.first()
    });
    let line = before.trim_ascii_end().rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
    !in_comment && !line.is_empty() && !is_tag(unmarked(line))
}

fn is_tag(text: &[u8]) -> bool {
    let Some(rest) = text.strip_prefix(b"[") else { return false };
    let key = rest.iter().take_while(|&&byte| byte.is_ascii_alphanumeric() || byte == b'_').count();
    key > 0 && rest[key..].starts_with(b" \"")
}
