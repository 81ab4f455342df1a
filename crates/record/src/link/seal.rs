//! A payload: a version, a length, a body and a checksum, in groups of letters and digits.

use std::ops::Range;

use super::bits::{ALPHABET, digit};

const VERSION: u8 = b'1';
/// A hyphen follows each group of this many. Some chat apps cut a link after about 300 characters
/// without one, and two payloads may stand side by side. Links of earlier releases have none.
const GROUP: usize = 120;
const CHECKSUM_LENGTH: usize = 6;
/// A digit of the length with this added is followed by another.
const LENGTH_BASE: usize = 31;

/// Why a link does not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum LinkError {
    #[error("the link is cut off; ask for it again, or copy all of it")]
    CutOff,
    #[error("the link was altered on its way; ask for it again")]
    Altered,
    #[error("the link was made by a newer version; update and try again")]
    Newer,
}

pub(super) fn seal(body: &str) -> String {
    let mut link = String::from(char::from(VERSION));
    let mut length = body.len();
    while length >= LENGTH_BASE {
        link.push(ALPHABET[LENGTH_BASE + length % LENGTH_BASE].into());
        length /= LENGTH_BASE;
    }
    link.push(ALPHABET[length].into());
    link.push_str(body);
    for character in checksum(link.as_bytes()) {
        link.push(character.into());
    }
    let groups = link.as_bytes().chunks(GROUP).map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join("-")
}

/// The body of a payload.
pub(super) fn unseal(link: &[u8]) -> Result<Vec<u8>, LinkError> {
    let end = link.iter().rposition(u8::is_ascii_alphanumeric).map_or(0, |last| last + 1);
    let kept = (0..end).filter(|&at| !is_separator(link, at));
    let link: Vec<u8> = kept.map(|at| link[at]).collect();
    let body = body_range(&link)?;
    if link.len() < body.end + CHECKSUM_LENGTH {
        return Err(LinkError::CutOff);
    }
    let (sealed, sum) = link.split_at(body.end);
    if sum == checksum(sealed) { Ok(link[body].into()) } else { Err(LinkError::Altered) }
}

/// How much of a text is the payload that begins it.
pub(crate) fn payload_length(text: &str) -> usize {
    let link = text.as_bytes();
    (0..link.len())
        .take_while(|&at| link[at].is_ascii_alphanumeric() || is_separator(link, at))
        .count()
}

/// Whether a payload is shorter than it says. It takes constant time.
pub(super) fn is_cut_off(payload: &str) -> bool {
    let link = payload.as_bytes();
    let separators = if is_separator(link, GROUP) { link.len() / (GROUP + 1) } else { 0 };
    match body_range(link) {
        Ok(body) => link.len() - separators < body.end + CHECKSUM_LENGTH,
        Err(error) => error == LinkError::CutOff,
    }
}

fn is_separator(link: &[u8], at: usize) -> bool {
    at % (GROUP + 1) == GROUP && link.get(at) == Some(&b'-')
}

/// Where the version and the length say that the body lies, without separators.
fn body_range(link: &[u8]) -> Result<Range<usize>, LinkError> {
    match link.first() {
        None => return Err(LinkError::CutOff),
        Some(&VERSION) => {}
        Some(b'2'..=b'9') => return Err(LinkError::Newer),
        Some(_) => return Err(LinkError::Altered),
    }
    let (mut length, mut start) = (0, 1);
    for place in 0.. {
        let character = *link.get(start).ok_or(LinkError::CutOff)?;
        let value = digit(character).filter(|_| place < 6).ok_or(LinkError::Altered)? as usize;
        length += value % LENGTH_BASE * LENGTH_BASE.pow(place);
        start += 1;
        if value < LENGTH_BASE {
            break;
        }
    }
    Ok(start..start + length)
}

/// CRC-32, which no change within four neighbouring characters escapes.
fn checksum(sealed: &[u8]) -> [u8; CHECKSUM_LENGTH] {
    let mut crc = !sealed.iter().fold(!0u32, |crc, &byte| {
        (0..8).fold(crc ^ u32::from(byte), |crc, _| (crc >> 1) ^ ((crc & 1) * 0xEDB8_8320))
    });
    std::array::from_fn(|_| {
        let character = ALPHABET[crc as usize % 62];
        crc /= 62;
        character
    })
}
