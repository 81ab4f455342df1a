//! Cutting a stream of games into pieces that can each be read alone.

use hive_record::{Limit, RecordError, limits};

/// Bytes in one streamed file, or in all the files of one archive, unpacked.
pub const STREAM_BYTES: u64 = 4 << 30;
/// Files in a streamed archive.
pub const STREAM_FILES: usize = 1_000_000;

/// A piece is cut off once this much is waiting.
const PIECE_BYTES: usize = 128 << 10;

/// Cuts PGN, Boardspace SGF and game strings between games. Any other text stays in one piece.
#[derive(Clone, Debug, Default)]
pub struct Splitter {
    waiting: Vec<u8>,
    /// No game but the first begins before this.
    searched: usize,
}

impl Splitter {
    /// Takes more of the stream, and may give back some whole games. Fails if more has come without
    /// a place to cut than a reader takes at once.
    pub fn push(&mut self, bytes: &[u8]) -> Result<Option<Vec<u8>>, RecordError> {
        self.waiting.extend_from_slice(bytes);
        if self.waiting.len() < self.searched + PIECE_BYTES {
            return Ok(None);
        }
        let text = &self.waiting;
        let is_cut = |&at: &usize| {
            text[at - 1] == b'\n' && begins_game(&text[at..]) && follows_game(&text[..at])
        };
        let Some(cut) = (self.searched.max(1)..text.len()).rfind(is_cut) else {
            self.searched = text.len();
            let is_too_long = text.len() > limits::FILE_BYTES;
            return if is_too_long { Err(Limit::FileBytes.into()) } else { Ok(None) };
        };
        self.searched = 0;
        let rest = self.waiting.split_off(cut);
        Ok(Some(std::mem::replace(&mut self.waiting, rest)))
    }

    /// What is left at the end of the stream.
    pub fn finish(self) -> Vec<u8> {
        self.waiting
    }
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
    !in_comment && !line.is_empty() && !is_tag(line.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(line))
}

fn is_tag(text: &[u8]) -> bool {
    let Some(rest) = text.strip_prefix(b"[") else { return false };
    let key = rest.iter().take_while(|&&byte| byte.is_ascii_alphanumeric() || byte == b'_').count();
    key > 0 && rest[key..].starts_with(b" \"")
}
