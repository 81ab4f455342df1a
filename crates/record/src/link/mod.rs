//! Share links: a version, a length, a body and a checksum, all in letters and digits.

mod bits;
mod body;
mod letter;

use bits::{ALPHABET, BitReader, digit};
pub use letter::{Envelope, Fit, Letter};

use crate::{NodeId, Record};

const VERSION: u8 = b'1';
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

impl Record {
    /// The whole record and the node to show, in ASCII letters and digits for a URL's fragment.
    pub fn to_link(&self, shown: NodeId) -> String {
        seal(&body::write(self, shown).spell())
    }

    /// The record and the node that [`Record::to_link`] was given. Punctuation after the payload
    /// is ignored.
    pub fn from_link(payload: &str) -> Result<(Record, NodeId), LinkError> {
        let body = unseal(payload.as_bytes())?;
        BitReader::new(body).and_then(body::read).ok_or(LinkError::Altered)
    }
}

fn seal(body: &str) -> String {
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
    link
}

fn unseal(link: &[u8]) -> Result<&[u8], LinkError> {
    let end = link.iter().rposition(u8::is_ascii_alphanumeric).map_or(0, |last| last + 1);
    let link = &link[..end];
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
    if link.len() < start + length + CHECKSUM_LENGTH {
        return Err(LinkError::CutOff);
    }
    let (sealed, sum) = link.split_at(start + length);
    if sum == checksum(sealed) { Ok(&sealed[start..]) } else { Err(LinkError::Altered) }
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

#[cfg(test)]
mod tests {
    use super::*;

    /// A valid checksum keeps ordinary fuzzing away from the body.
    #[test]
    fn any_sealed_body_is_read_or_refused() {
        let rounds = std::env::var("HIVE_FUZZ").map_or(20_000, |n| n.parse().unwrap());
        let mut random = fastrand::Rng::with_seed(1);
        let mut opened = 0;
        for _ in 0..rounds {
            let length = random.usize(..40);
            let body: String = (0..length)
                .map(|_| if random.bool() { random.alphanumeric() } else { '0' })
                .collect();
            if let Ok((record, shown)) = Record::from_link(&seal(&body)) {
                assert_eq!(Record::from_link(&record.to_link(shown)).unwrap().0, record);
                opened += 1;
            }
        }
        assert!(opened > 0);
    }
}
