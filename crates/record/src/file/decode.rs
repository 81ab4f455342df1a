//! Bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::{Document, RecordError};

/// More text than this would only slow the guess down.
const SAMPLE_BYTES: usize = 1 << 16;

/// The text, and whether its encoding was a guess. A byte order mark overrules the encoding.
pub(super) fn decode(bytes: &[u8]) -> Result<(String, bool), RecordError> {
    if let Some(document) = Document::of(bytes) {
        return Err(RecordError::Document { document });
    }
    // A file that was saved again as UTF-8 still names its old encoding.
    let known = str::from_utf8(bytes).map_or_else(|_| declared(bytes), |_| Some(UTF_8));
    let encoding = known.unwrap_or_else(|| guess(bytes.split(|&byte| byte == b'\n')));
    let (text, used, is_malformed) = encoding.decode(bytes);
    // DOS ends a text with Ctrl+Z, and some programs pad it with zeros.
    let text = text.trim_end_matches(['\u{1a}', '\0']);
    if is_malformed || is_binary(text) || (text.is_empty() && bytes.contains(&0)) {
        return Err(RecordError::Binary);
    }
    Ok((text.into(), known.is_none() && used.is_ascii_compatible()))
}

pub(super) fn guess<'a>(lines: impl Iterator<Item = &'a [u8]>) -> &'static Encoding {
    let telling = lines.filter(|line| !line.is_ascii()).flat_map(|line| line.iter().chain(b"\n"));
    let sample: Vec<u8> = telling.copied().take(SAMPLE_BYTES).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE_BYTES);
    detector.guess(None, Utf8Detection::Deny)
}

/// The encoding that SGF's `CA` names, for bytes that are not UTF-8.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let value = &bytes[bytes.windows(3).position(|found| found == b"CA[")? + 3..];
    let encoding = Encoding::for_label(value.split(|&byte| byte == b']').next()?)?;
    (encoding != UTF_8 && encoding.is_ascii_compatible()).then_some(encoding)
}

fn is_binary(text: &str) -> bool {
    let controls = text.bytes().filter(|&byte| byte < b' ' && !matches!(byte, b'\t'..=b'\r'));
    text.contains('\0') || controls.count() > text.len() / 50
}
