//! Tests of the public API, in one program so that they link once.

mod facts;
mod files;
mod fixtures;
mod fuzz;
mod json;
mod letters;
mod limits;
mod links;
mod other_readers;
mod pasted;
mod random;
mod remarks;
mod remote_cases;
mod remote_games;
mod round_trips;
mod sgf;
mod shared;
mod signs;
mod text;
mod tree;
mod wrappings;

use hive_record::{Games, Pieces, Reading, Record, RecordError};

/// An opening with every mark of Standard notation but a climb.
const PLIES: [&str; 8] =
    ["wG1", "bS1 wG1-", "wQ /wG1", "bQ bS1\\", "wB1 \\wG1", "bA1 bS1/", "wB1 wG1", "bA1 -wQ"];

fn decode(bytes: &[u8]) -> Result<String, RecordError> {
    Pieces::of_file(std::io::Cursor::new(bytes.to_vec())).map(|piece| piece.text()).collect()
}

fn read_all(text: &str) -> Vec<Reading> {
    Games::in_any_format(text, None).collect()
}

#[track_caller]
fn read_one(text: &str) -> Reading {
    let mut games = read_all(text);
    assert_eq!(games.len(), 1, "games in {text:?}");
    games.remove(0)
}

#[track_caller]
fn record(text: &str) -> Record {
    match read_one(text).complete() {
        Ok(record) => record,
        Err(error) => panic!("{error} in {text:?}"),
    }
}

#[track_caller]
fn error(text: &str) -> RecordError {
    read_one(text).error.expect("an error")
}

/// The record of [`PLIES`].
fn sample() -> Record {
    record(&numbered(&PLIES))
}

fn numbered(plies: &[&str]) -> String {
    plies.iter().zip(1..).map(|(ply, number)| format!("{number}. {ply}\n")).collect()
}

/// The main line in Standard notation, joined by `;`.
fn moves(record: &Record) -> String {
    let game_string = record.to_game_string().unwrap().text;
    game_string.splitn(4, ';').nth(3).unwrap_or("").into()
}
