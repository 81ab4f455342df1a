//! Seeded mutations of good files. `HIVE_FUZZ=N` runs N rounds.

use fastrand::Rng;
use hive_notation::{Notation, Reflect};
use hive_record::{Games, NodeId, Record};

use crate::{decode, json, random};

#[rustfmt::skip]
const FRAGMENTS: [&str; 46] = [
    "(", ")", "( ", "(;", "[", "]", "{", "}", "\"", "\\", ";", ",", "\n", "\r", " ", "é", "₩", "–", "1.", "pass",
    "99999999999", "-2147483648", "2147483647", "&#", "%", "Base", "White wins", "Z: ", "?uhp=", "; P1[1 done]",
    "[Position \"wQ@2147483647,0;bQ@-2147483648,0\"]", "XT[Position wQ@0,0]", "C[", "[=",
    "\n> ", "<br>", "[/b]", "&amp;", "|", "\t", "**", "수", "\nResult: ", "Hi ", "#/", "] places ",
];

fn seed_file(random: &mut Rng) -> Vec<u8> {
    let record = random::record(random, true);
    let notation = Notation::all().nth(random.usize(..Notation::all().count())).unwrap();
    let written = |notation| record.to_notation(notation, Reflect::None).map(|export| export.text);
    let text = match random.u8(..13) {
        0 => Ok(json::ANALYSIS.into()),
        1 => Ok(json::LOG.into()),
        2 | 3 => record.to_sgf(),
        4 => written(notation),
        5 => written(notation).map(|text| text.replace("[Notation", "[Was")),
        6 => written(Notation::UHP).map(|text| format!("x?uhp={}", text.replace(' ', "%20"))),
        7 => Ok(format!("https://example.org/#/review/{}", record.to_link(NodeId::ROOT))),
        8..12 => Ok(random
            .choice(include_str!("../fixtures/pasted.txt").split("\n=== ").collect::<Vec<_>>())
            .unwrap()
            .into()),
        _ => Ok(record.to_pgn()),
    };
    text.unwrap_or_else(|_| record.to_pgn()).into()
}

fn mutate(bytes: &mut Vec<u8>, random: &mut Rng) {
    let at = random.usize(..=bytes.len());
    let span = at..bytes.len().min(at + random.usize(..30));
    match random.u8(..8) {
        0 => bytes.truncate(at),
        1 => drop(bytes.drain(span)),
        2 => drop(bytes.drain(..at)),
        3 => bytes.insert(at, random.u8(..)),
        4 => {
            let (copy, to) = (bytes[span].to_vec(), random.usize(..=bytes.len()));
            bytes.splice(to..to, copy);
        }
        _ => drop(bytes.splice(at..at, random.choice(FRAGMENTS).unwrap().bytes())),
    }
}

/// Nothing panics, reading ends, and whatever was read can be saved.
#[test]
fn mutated_files_are_read_or_refused() {
    let rounds = std::env::var("HIVE_FUZZ").map_or(2000, |rounds| rounds.parse().unwrap());
    let (mut original, mut whole) = (Vec::new(), 0);
    for round in 0..rounds {
        let random = &mut Rng::with_seed(round);
        if round % 20 == 0 {
            original = seed_file(random);
        }
        let mut bytes = original.clone();
        (0..random.u8(1..5)).for_each(|_| mutate(&mut bytes, random));
        let Ok(text) = decode(&bytes) else { continue };
        for (count, reading) in Games::in_any_format(&text, None).enumerate() {
            assert!(count <= text.len(), "no progress in {text:?}");
            whole += usize::from(reading.error.is_none());
            let record = reading.record;
            assert!(Record::from_pgn(&record.to_pgn()).as_ref() == Ok(&record), "{text:?}");
            assert!(Record::from_link(&record.to_link(NodeId::ROOT)).unwrap().0 == record);
            assert!(record.to_sgf().map_or(true, |sgf| crate::record(&sgf) == record), "{text:?}");
        }
    }
    assert!(whole > 0);
}
