//! Finding the games of a block that reached a position.
//!
//! The positions of all its games are numbered in a row. Each is kept as 48 bits of its key over
//! the low 16 bits of its number, and every 65,536 of them are sorted. So a search finds a key's
//! numbers in rising order, and the position that a game went on to has the next number.

use crate::Key;

const NUMBER_BITS: u32 = 16;
const RUN: usize = 1 << NUMBER_BITS;

/// The index of a block's positions, as it is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Positions(pub Vec<u64>);

impl Positions {
    /// Takes the keys of one game after another.
    pub fn of(keys: &[Key]) -> Positions {
        let entry = |(number, &key): (usize, &Key)| lowest_entry(key) | (number % RUN) as u64;
        let mut entries: Vec<u64> = keys.iter().enumerate().map(entry).collect();
        entries.chunks_mut(RUN).for_each(<[u64]>::sort_unstable);
        Positions(entries)
    }

    /// The numbers of the positions with a key, in rising order.
    pub(crate) fn find(&self, key: Key) -> impl Iterator<Item = usize> {
        let lowest = lowest_entry(key);
        self.0.chunks(RUN).enumerate().flat_map(move |(run, entries)| {
            let from_first = entries[entries.partition_point(|&entry| entry < lowest)..].iter();
            let numbers = from_first.map(move |&entry| entry ^ lowest);
            numbers.take_while(|&low| low < RUN as u64).map(move |low| run * RUN + low as usize)
        })
    }
}

fn lowest_entry(key: Key) -> u64 {
    u64::from(key) << NUMBER_BITS
}
