//! The example files in `../shared/notation-examples`.

mod common;

use std::collections::HashMap;

use common::*;
use hive_notation::{Live, Notation, ReadError, ReadOptions, Reader, Reflect};
use hive_notation::{read_card, read_setup, uhp, write_card};
use hive_rules::{Cell, Expansions, Game, Move, Refusal};

type Row = HashMap<String, String>;

fn table(name: &str) -> Vec<Row> {
    let path =
        format!("{}/../../../shared/notation-examples/{name}.tsv", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(&path).expect(&path);
    assert!(text.lines().count() > 1, "{path} has no rows");
    let mut lines = text.lines().map(|line| line.split('\t'));
    let heading =
        lines.next().unwrap().map(|name| name.split(' ').next().unwrap().replace('_', "-"));
    lines.map(|cells| heading.clone().zip(cells.map(String::from)).collect()).collect()
}

fn column<'a>(rows: &'a [Row], name: &str) -> Vec<&'a str> {
    rows.iter().map(|row| row[name].as_str()).collect()
}

fn standard(plies: &[&str]) -> Vec<Move> {
    read_all(&mut reader("standard"), plies).unwrap()
}

#[test]
#[ignore = "needs ../shared: run with --ignored"]
fn every_system_writes_and_reads_the_three_games() {
    for name in ["catalogue-10-moves", "game-83", "edge-cases"] {
        let rows = table(&format!("{name}-all-systems"));
        let moves = standard(&column(&rows, "standard"));
        let headings = rows.iter().take(1).flat_map(Row::keys);
        for heading in headings.filter(|heading| !["ply", "source"].contains(&heading.as_str())) {
            let (id, reflect) = match heading.as_str() {
                "algebraic-short-row1" => ("algebraic-short", Reflect::Row1),
                "algebraic-short-stdpos" => ("algebraic-short", Reflect::StandardPosition),
                id => (id, Reflect::None),
            };
            let wanted = column(&rows, heading);
            let written = texts(system(id), &empty(Expansions::ALL), &moves, reflect);
            for (ply, (written, wanted)) in written.iter().zip(&wanted).enumerate() {
                assert_eq!(written, wanted, "{name}, {heading}, ply {}", ply + 1);
            }
            let read = read_all(&mut reader(id), &wanted);
            assert!(read.as_ref().is_ok_and(|read| congruent(read, &moves)), "{heading}: {read:?}");
            assert!(system(id).is_rotation_free() || read.unwrap() == moves, "{name}, {heading}");
        }
    }
}

#[test]
#[ignore = "needs ../shared: run with --ignored"]
fn de_marcos_game_reads_once_corrected() {
    let rows = table("algebraic-game-83");
    let moves = standard(&column(&rows, "standard"));
    for form in ["long", "short", "compressed"] {
        let read = |version| {
            let plies = column(&rows, &format!("{form}-{version}"));
            read_all(&mut reader(&format!("algebraic-{form}")), plies)
        };
        assert_eq!(read("corrected").unwrap(), moves);
        assert_eq!(read("as-published").unwrap_err().0, if form == "long" { 61 } else { 62 });
    }
}

#[test]
#[ignore = "needs ../shared: run with --ignored"]
fn youngs_games_read_and_are_rewritten() {
    for game in table("clockwise-conga-games").chunk_by(|a, b| a["game"] == b["game"]) {
        let start = empty(uhp::read_game_type(&game[0]["game-type"]).unwrap());
        let mut reader = Reader::new(system("clockwise-conga"), &start, ReadOptions::default());
        let (legal, rejected) = game.split_at(game.partition_point(|r| r["standard"] != "REJECT"));
        let moves = read_all(&mut reader, column(legal, "to-read")).unwrap();
        assert_eq!(
            texts(Notation::STANDARD, &start, &moves, Reflect::None),
            column(legal, "standard")
        );
        let rewritten = texts(system("clockwise-conga"), &start, &moves, Reflect::None);
        assert_eq!(rewritten, column(legal, "our-canonical"));
        assert_eq!(reader.colors_swapped(), game[0]["note"].starts_with("Black opens"));
        assert!(rejected.iter().all(|row| reader.read(&row["to-read"]).is_err()));
    }
}

#[test]
#[ignore = "needs ../shared: run with --ignored"]
fn lopess_game_reads_but_for_the_covered_ant() {
    let (mut contact, mut plain) = (reader("point-of-contact"), reader("standard"));
    for row in table("point-of-contact-game") {
        let read = contact.read(&row["point-of-contact"]);
        if row["standard"] == "REJECT" {
            assert!(matches!(
                read,
                Err(ReadError::Illegal { refusal: Refusal::Covered { .. }, .. })
            ));
        } else {
            assert_eq!(read.unwrap(), plain.read(&row["standard"]).unwrap());
        }
    }
}

#[test]
#[ignore = "needs ../shared: run with --ignored"]
fn source_fragments_are_readable() {
    let game = table("game-83-all-systems");
    let moves = standard(&column(&game, "standard"));
    for row in table("source-fragments") {
        let (text, meaning) = (&row["text"], &row["standard-or-meaning"]);
        if meaning.starts_with("position") {
            let cells: Vec<_> = read_setup(text).unwrap().tiles.iter().map(|tile| tile.1).collect();
            assert_eq!(cells, [Cell::new(0, -4), Cell::new(1, -4)]);
        } else if let Some((_, ply)) = meaning.split_once("(ply ") {
            let ply: usize = ply.split([' ', ')']).next().unwrap().parse().unwrap();
            let mut reader = reader("algebraic-long");
            read_all(&mut reader, &column(&game, "algebraic-long")[..ply - 1]).unwrap();
            assert_eq!(reader.read(text).unwrap().played, moves[ply - 1]);
        } else {
            let operator = if meaning.starts_with("bug description") { "*" } else { "" };
            let read = reader(&row["system"].replace('_', "-")).read(&format!("{text}{operator}"));
            assert_ne!(read, Err(ReadError::Unreadable), "{text}");
        }
    }
}

#[test]
#[ignore = "needs ../shared: run with --ignored"]
fn grids_name_their_cells() {
    let game = Game::from_position(empty(Expansions::NONE));
    for row in table("grid-cells") {
        let id = row["system"].replace('_', "-").replace("algebraic", "algebraic-long");
        let cell = Cell::new(row["q"].parse().unwrap(), row["r"].parse().unwrap());
        let name = Live::new(system(&id), &game, Reflect::None).cell_name(cell);
        assert_eq!(name.as_ref(), Some(&row["cell"]), "{id}");
    }
}

#[test]
#[ignore = "needs ../shared: run with --ignored"]
fn opening_cards_are_written_and_read() {
    let start = empty(Expansions::ALL);
    for row in table("openings") {
        let moves = standard(&row["standard"].split(';').collect::<Vec<_>>());
        assert_eq!(write_card(&start, &moves).unwrap(), row["card"]);
        assert!(congruent(&read_card(&start, &row["card"]).unwrap(), &moves));
    }
}
