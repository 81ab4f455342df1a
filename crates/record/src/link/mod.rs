//! Share links: a record as a payload for an address.

mod bits;
mod body;
pub(crate) mod letter;
pub(crate) mod online;
mod seal;
mod unwrap;

use bits::BitReader;
pub use seal::LinkError;
pub(crate) use seal::payload_length;
use seal::{seal, unseal};
pub use unwrap::unwrap_links;

use crate::{NodeId, Record};

impl Record {
    /// The whole record and the node to show, in ASCII letters, digits and a few hyphens, for a
    /// URL's fragment.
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
