//! Turning records into the blocks that the library stores.

use std::collections::HashSet;
use std::hash::BuildHasher;

use hive_explorer::stored::{Positions, read_facts, write_facts};
use hive_explorer::{Facts, Key};
use hive_record::{NodeId, Record};
use wasm_bindgen::prelude::*;

use crate::reader::GameReader;

/// Some records, with what the library knows them by.
#[wasm_bindgen(getter_with_clone)]
pub struct Indexed {
    /// How many they are.
    pub count: usize,
    /// Their facts.
    pub facts: Vec<u8>,
    /// In a block, the index of their positions. In a part, their keys in order.
    pub positions: Vec<u64>,
    /// The records, one to a line.
    pub links: String,
    /// Where each lay in the files. Records are stored in this order.
    pub places: Vec<f64>,
}

struct Entry {
    facts: Facts,
    keys: Vec<Key>,
    link: String,
    place: f64,
}

/// Gathers records. A worker's hands them over in parts, and the page's makes blocks of those.
#[wasm_bindgen]
#[derive(Default)]
pub struct Indexer {
    waiting: Vec<Entry>,
    /// Hashes of the links that the collection has.
    seen: HashSet<u64>,
    /// How many records it has passed over.
    #[wasm_bindgen(readonly)]
    pub repeats: usize,
}

#[wasm_bindgen]
impl Indexer {
    /// One without records.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Indexer {
        Indexer::default()
    }

    /// Adds the game that a reader has moved to, if it is whole. Returns whether there is anything
    /// to say about it: an error or a note.
    pub fn take(&mut self, reader: &GameReader, place: f64) -> bool {
        let Some(reading) = reader.reading() else { return false };
        if reading.error.is_none() {
            self.add(&reading.record, place, false);
        }
        reading.error.is_some() || !reading.notes.is_empty()
    }

    /// Adds a link's record, and says whether the link opened.
    #[wasm_bindgen(js_name = addLink)]
    pub fn add_link(&mut self, link: &str) -> bool {
        Record::from_link(link).map(|(record, _)| self.add(&record, 0.0, false)).is_ok()
    }

    /// Adds a game that is stored on its own, as PGN or as a link, and says whether it opened.
    /// `names` overrule its players, and `when` is a date and a time for a record that has none.
    #[wasm_bindgen(js_name = addSingle)]
    pub fn add_single(&mut self, text: &str, names: Vec<String>, when: Vec<String>) -> bool {
        let linked = Record::from_link(text).map(|(record, _)| record);
        let Ok(mut record) = linked.or_else(|_| Record::from_pgn(text)) else { return false };
        for (key, name) in ["White", "Black"].into_iter().zip(names) {
            record.set_tag(key, &name);
        }
        for (key, value) in ["Date", "Time"].into_iter().zip(when) {
            if record.tag(key).is_none() {
                record.set_tag(key, &value);
            }
        }
        self.add(&record, 0.0, true);
        true
    }

    /// Adds what [`Indexer::part`] gave.
    #[wasm_bindgen(js_name = addPart)]
    pub fn add_part(&mut self, facts: &[u8], keys: &[u64], links: &str, places: &[f64]) {
        let mut keys = keys.iter().copied().map(Key::from);
        let records = read_facts(facts).unwrap_or_default().into_iter();
        for ((facts, link), &place) in records.zip(links.lines()).zip(places) {
            let keys = keys.by_ref().take(facts.plies + 1).collect();
            self.waiting.push(Entry { facts, keys, link: link.into(), place });
        }
    }

    /// Takes the links that the collection has already, for [`Indexer::next_block`] to leave out.
    #[wasm_bindgen(js_name = passOver)]
    pub fn pass_over(&mut self, links: Vec<String>) {
        for link in links {
            self.seen.insert(self.seen.hasher().hash_one(link));
        }
    }

    /// How many records are waiting that lay before a place.
    pub fn count(&self, before: f64) -> usize {
        self.waiting.iter().filter(|entry| entry.place < before).count()
    }

    /// Hands over every record, for another indexer.
    pub fn part(&mut self) -> Indexed {
        indexed(std::mem::take(&mut self.waiting), |keys| {
            keys.iter().map(|&key| key.into()).collect()
        })
    }

    /// Makes a block of every record.
    pub fn block(&mut self) -> Indexed {
        indexed(std::mem::take(&mut self.waiting), |keys| Positions::of(keys).0)
    }

    /// Makes a block of the first `count` records, without those that the collection has exactly so.
    #[wasm_bindgen(js_name = nextBlock)]
    pub fn next_block(&mut self, count: usize) -> Indexed {
        self.waiting.sort_by(|a, b| a.place.total_cmp(&b.place));
        let mut entries: Vec<Entry> = self.waiting.drain(..count.min(self.waiting.len())).collect();
        let taken = entries.len();
        entries.retain(|entry| self.seen.insert(self.seen.hasher().hash_one(&entry.link)));
        self.repeats += taken - entries.len();
        indexed(entries, |keys| Positions::of(keys).0)
    }
}

impl Indexer {
    fn add(&mut self, record: &Record, place: f64, is_original: bool) {
        let (mut facts, keys) = Facts::with_keys(record);
        facts.is_original = is_original;
        self.waiting.push(Entry {
            facts,
            keys,
            link: record.to_link(record.end(NodeId::ROOT)),
            place,
        });
    }
}

fn indexed(entries: Vec<Entry>, positions: fn(&[Key]) -> Vec<u64>) -> Indexed {
    let keys: Vec<Key> = entries.iter().flat_map(|entry| &entry.keys).copied().collect();
    let links: Vec<&str> = entries.iter().map(|entry| entry.link.as_str()).collect();
    let (links, places) = (links.join("\n"), entries.iter().map(|entry| entry.place).collect());
    let facts: Vec<Facts> = entries.into_iter().map(|entry| entry.facts).collect();
    Indexed {
        count: facts.len(),
        facts: write_facts(&facts),
        positions: positions(&keys),
        links,
        places,
    }
}

/// A link's record as PGN.
#[wasm_bindgen(js_name = pgnOfLink)]
pub fn pgn_of_link(link: &str) -> Option<String> {
    Some(Record::from_link(link).ok()?.0.to_pgn())
}

/// A hash that may be stored.
#[wasm_bindgen(js_name = hashBytes)]
pub fn hash_bytes(bytes: &[u8]) -> String {
    format!("{:x}", hive_explorer::stored::hash_bytes(bytes))
}
