//! The transposition table. Threads share it without locks: a torn entry fails its check.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use hive_rules::fast::Action;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtLeast,
    AtMost,
    Exact,
}

/// What a search learnt about one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    /// A pass if no move stood out.
    pub best: Action,
    pub score: i16,
    pub estimate: i16,
    pub depth: u8,
    pub bound: Bound,
}

impl Entry {
    fn pack(self) -> u64 {
        u64::from(self.best.to_bits())
            | u64::from(self.score as u16) << 16
            | u64::from(self.estimate as u16) << 32
            | u64::from(self.depth) << 48
            | (self.bound as u64) << 56
    }

    fn unpack(bits: u64) -> Entry {
        Entry {
            best: Action::from_bits(bits as u16),
            score: (bits >> 16) as i16,
            estimate: (bits >> 32) as i16,
            depth: (bits >> 48) as u8,
            bound: match bits >> 56 {
                0 => Bound::AtLeast,
                1 => Bound::AtMost,
                _ => Bound::Exact,
            },
        }
    }
}

/// `check` is `entry` mixed with the key, whose low bits give way to the number of the search.
#[derive(Default)]
#[repr(align(16))]
struct Slot {
    check: AtomicU64,
    entry: AtomicU64,
}

const STAMP: u64 = u16::MAX as u64;
/// An entry of this search keeps its slot against one that is more than this much shallower.
const DEPTH_PRIVILEGE: u8 = 2;

/// A handle on the table. Entries from searches before `oldest` count as absent.
#[derive(Clone)]
pub(crate) struct Table {
    slots: Arc<[Slot]>,
    mask: usize,
    search: u16,
    oldest: u16,
}

impl Table {
    pub fn new(mib: usize) -> Table {
        let len = 1 << ((mib << 20) / size_of::<Slot>()).ilog2();
        let slots = (0..len).map(|_| Slot::default()).collect();
        Table { slots, mask: len - 1, search: 0, oldest: 1 }
    }

    pub fn forget(&mut self) {
        self.oldest = self.search + 1;
    }

    /// The handle for a new search. One with a node limit starts afresh, in a part of the table
    /// small enough to stay in the processor's cache.
    pub fn for_search(&mut self, nodes: Option<u64>) -> Table {
        if self.search == u16::MAX - 1 {
            self.slots.iter().for_each(|slot| slot.check.store(slot.entry.load(Relaxed), Relaxed));
            (self.search, self.oldest) = (0, 1);
        }
        if nodes.is_some() {
            self.forget();
        }
        self.search += 1;
        let wanted =
            nodes.map_or(usize::MAX, |n| (n.min(1 << 28) as usize * 2).next_power_of_two());
        Table { mask: self.mask.min(wanted - 1), ..self.clone() }
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let (stamped, entry) = self.read(key);
        ((stamped ^ key) <= STAMP && stamped as u16 >= self.oldest).then(|| Entry::unpack(entry))
    }

    #[inline]
    pub(super) fn put(&self, key: u64, entry: Entry) {
        let (stamped, old) = self.read(key);
        let privilege = if entry.bound == Bound::Exact { 2 } else { 1 } * DEPTH_PRIVILEGE;
        if stamped as u16 == self.search && Entry::unpack(old).depth > entry.depth + privilege {
            return;
        }
        let slot = &self.slots[key as usize & self.mask];
        slot.entry.store(entry.pack(), Relaxed);
        slot.check.store((key & !STAMP | u64::from(self.search)) ^ entry.pack(), Relaxed);
    }

    #[inline]
    fn read(&self, key: u64) -> (u64, u64) {
        let slot = &self.slots[key as usize & self.mask];
        let entry = slot.entry.load(Relaxed);
        (slot.check.load(Relaxed) ^ entry, entry)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_last_until_forgotten_however_many_searches_pass() {
        let (key, best) = (0xfeed_0000_beef_1234, Action::PASS);
        let entry = Entry { best, score: -7, estimate: -300, depth: 9, bound: Bound::AtMost };
        let mut table = Table::new(1);
        table.for_search(None).put(key, entry);
        assert_eq!(table.for_search(None).get(key), Some(entry));
        assert_eq!(table.for_search(None).get(key ^ 1 << 40), None);
        table.forget();
        assert!((0..140_000).all(|_| table.for_search(None).get(key).is_none()));
    }
}
