//! Turning files into the blocks that the library stores.

use std::collections::BTreeSet;

use hive_explorer::stored::{Block, fingerprint};
use hive_explorer::{Date, Facts, Key, Name};
use hive_record::{NodeId, Record};
use wasm_bindgen::prelude::*;

use crate::reader::GameReader;
use crate::to_js;

/// Gathers games into blocks, and passes over those that it has met.
#[wasm_bindgen]
#[derive(Default)]
pub struct Indexer {
    seen: BTreeSet<u64>,
    block: Block,
    links: Vec<String>,
    /// How many games it has passed over.
    #[wasm_bindgen(readonly)]
    pub known: usize,
}

#[wasm_bindgen]
impl Indexer {
    /// Takes the fingerprints of the games that the library has.
    #[wasm_bindgen(constructor)]
    pub fn new(fingerprints: &[u64]) -> Indexer {
        let mut indexer = Indexer::default();
        indexer.seen.extend(fingerprints);
        indexer
    }

    /// Adds the game that a reader has moved to, or says why it is not whole.
    #[wasm_bindgen(unchecked_return_type = "RecordError | undefined")]
    pub fn take(&mut self, reader: &GameReader) -> JsValue {
        let Some(reading) = reader.reading() else { return JsValue::UNDEFINED };
        if reading.error.is_none() {
            self.add(&reading.record);
        }
        to_js(&reading.error)
    }

    /// How many games the block has.
    pub fn count(&self) -> usize {
        self.links.len()
    }

    /// The block's facts.
    pub fn facts(&self) -> Vec<u8> {
        self.block.write_facts()
    }

    /// The keys of its positions.
    pub fn keys(&self) -> Vec<u64> {
        self.block.keys.iter().map(|&key| key.into()).collect()
    }

    /// Its games as links, one to a line. The next block begins.
    pub fn finish(&mut self) -> String {
        self.block = Block::default();
        std::mem::take(&mut self.links).join("\n")
    }
}

impl Indexer {
    fn add(&mut self, record: &Record) {
        let Block { games, keys } = block_of(record, Facts::of(record));
        if games.iter().all(|(print, _)| self.seen.insert(*print)) {
            self.block.games.extend(games);
            self.block.keys.extend(keys);
            self.links.push(record.to_link(NodeId::ROOT));
        } else {
            self.known += 1;
        }
    }
}

fn block_of(record: &Record, facts: Facts) -> Block {
    let keys: Vec<Key> = Key::of_main_line(record).collect();
    Block { games: vec![(fingerprint(record, &facts, &keys), facts)], keys }
}

/// A block of one game that is kept elsewhere, as PGN or as a link. What is given overrules its tags.
pub fn loose_block(text: &str, names: Vec<String>, date: &str) -> Option<Block> {
    let record = Record::from_link(text).map(|(record, _)| record);
    let record = record.or_else(|_| Record::from_pgn(text)).ok()?;
    let mut facts = Facts::of(&record);
    for (player, name) in facts.players.iter_mut().zip(names) {
        *player = Name::new(&name);
    }
    facts.date = facts.date.or(Date::read(date));
    Some(block_of(&record, facts))
}

/// A link's record as PGN, with a chapter's title if it has one.
#[wasm_bindgen(js_name = pgnOfLink)]
pub fn pgn_of_link(link: &str, title: Option<String>) -> Option<String> {
    let (mut record, _) = Record::from_link(link).ok()?;
    if let Some(title) = title {
        record.set_tag("Chapter", &title);
    }
    Some(record.to_pgn())
}
