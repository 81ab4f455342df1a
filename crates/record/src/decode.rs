//! Bytes to text.

use crate::{Limit, RecordError, limits};

/// What Windows-1252 has in place of Latin-1's controls, from 0x80 on.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

/// The text of a file in UTF-8, UTF-16 or Latin-1 (as Windows-1252), with or without a byte order
/// mark. Refuses a file that is too large or is not text.
pub fn decode(bytes: &[u8]) -> Result<String, RecordError> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(Limit::FileBytes.into());
    }
    // Records are mostly ASCII, which leaves every other byte of UTF-16 zero.
    let sample = &bytes[..bytes.len().min(1024)];
    let zeros = |from| sample.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    let mut text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if zeros(1) > sample.len() / 4 => utf16(bytes, u16::from_le_bytes),
        _ if zeros(0) > sample.len() / 4 => utf16(bytes, u16::from_be_bytes),
        _ => eight_bit(bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes)),
    };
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

/// Line by line, because files joined together may differ in their encodings.
fn eight_bit(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    if let Ok(all) = str::from_utf8(bytes) {
        return text + all;
    }
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        match str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) => text.extend(line.iter().map(|&byte| match byte {
                0x80..0xA0 => WINDOWS_1252[usize::from(byte - 0x80)],
                _ => char::from(byte),
            })),
        }
    }
    text
}
