//! Bytes to text.

use crate::{Document, Limit, RecordError, decode_legacy, limits};

/// The text of a file in UTF-8 or UTF-16, with or without a byte order mark; or else in the
/// encoding that SGF's `CA` names, or that fits best, such as CP949, Shift-JIS or Windows-1252.
/// Refuses a file that is too large or is not text.
pub fn decode(bytes: &[u8]) -> Result<String, RecordError> {
    decode_or_guess(bytes).map(|(text, _)| text)
}

/// Also whether the encoding was a guess.
pub(crate) fn decode_or_guess(bytes: &[u8]) -> Result<(String, bool), RecordError> {
    if let Some(text) = decode_unicode(bytes)? {
        return Ok((text, false));
    }
    let (text, is_guess) = decode_legacy(bytes);
    Ok((checked(text)?, is_guess))
}

/// Like [`decode`], but gives nothing for other encodings than Unicode's, and so does not need their
/// tables. This is for the page's bindings, and may change.
#[doc(hidden)]
pub fn decode_unicode(bytes: &[u8]) -> Result<Option<String>, RecordError> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(Limit::FileBytes.into());
    }
    if let Some(document) = Document::of(bytes) {
        return Err(RecordError::Document { document });
    }
    // Records are mostly ASCII, which leaves every other byte of UTF-16 zero.
    let sample = &bytes[..bytes.len().min(1024)];
    let zeros = |from| sample.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if zeros(1) > sample.len() / 4 => utf16(bytes, u16::from_le_bytes),
        _ if zeros(0) > sample.len() / 4 => utf16(bytes, u16::from_be_bytes),
        _ => match str::from_utf8(bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes)) {
            Ok(text) => text.into(),
            // No encoding would make text of it.
            Err(_) => return checked(String::from_utf8_lossy(bytes).into()).map(|_| None),
        },
    };
    checked(text).map(Some)
}

fn checked(mut text: String) -> Result<String, RecordError> {
    // DOS ends a text with Ctrl+Z, and some programs pad it with zeros.
    let end = text.trim_end_matches(['\u{1a}', '\0']).len();
    let is_binary = |byte: u8| byte < 0x20 && !matches!(byte, b'\t'..=b'\r');
    let binary = text[..end].bytes().filter(|&byte| is_binary(byte)).count();
    if text[..end].contains('\0') || binary * 50 > end || (end == 0 && !text.is_empty()) {
        return Err(RecordError::Binary);
    }
    text.truncate(end);
    Ok(text)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}
