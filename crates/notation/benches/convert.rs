//! Times each system on games of 100 plies and on long ones, and fails if one is over budget.
//! A conversion reads Standard and writes the system, or reads the system and writes Standard.

#[path = "../tests/common/mod.rs"]
mod common;

use std::time::Instant;

use common::{congruent, empty, random_game, read_all, reader, texts};
use hive_notation::{Live, Notation, Reflect};
use hive_rules::{Expansions, Game};

const GAMES: u64 = 5;
const RUNS: usize = 5;

/// The fastest of a few runs, in milliseconds.
fn time(work: impl Fn()) -> f64 {
    let run = |_| {
        let begun = Instant::now();
        work();
        begun.elapsed().as_secs_f64() * 1e3
    };
    (0..RUNS).map(run).fold(f64::INFINITY, f64::min)
}

/// The slower direction of a conversion.
fn convert(notation: Notation, game: &Game) -> f64 {
    let write = |to, moves: &[_]| texts(to, game.start(), moves, Reflect::None);
    let (standard, written) =
        (write(Notation::STANDARD, game.moves()), write(notation, game.moves()));
    let read_back = read_all(&mut reader(notation.id()), &written).unwrap();
    assert!(congruent(&read_back, game.moves()));
    let standard_back = write(Notation::STANDARD, &read_back);
    let one_way = |from: Notation, plies: &[String], to, wanted: &[String]| {
        time(|| assert_eq!(write(to, &read_all(&mut reader(from.id()), plies).unwrap()), wanted))
    };
    one_way(Notation::STANDARD, &standard, notation, &written).max(one_way(
        notation,
        &written,
        Notation::STANDARD,
        &standard_back,
    ))
}

fn complete(notation: Notation, game: &Game) -> f64 {
    let legal = game.position().legal_moves().len();
    time(|| assert_eq!(Live::new(notation, game, Reflect::None).completions().len(), legal))
}

fn game(seed: u64, plies: usize) -> Game {
    let game = random_game(&empty(Expansions::ALL), seed, plies, 1, |_, _| 0);
    assert_eq!(game.moves().len(), plies);
    game
}

fn main() {
    let short = Vec::from_iter((0..GAMES).map(|seed| game(seed, 100)));
    // Growth is measured with every tile down, since a ply costs more as the hive fills.
    let (long, longer) = (game(0, 1000), game(0, 4000));
    println!("Milliseconds. 100 plies and completions: the slowest of {GAMES} random games.");
    println!("{:20} 100 plies     1,000     4,000 growth completions", "");
    let mut over = Vec::new();
    for notation in Notation::all() {
        let slowest = |measure: fn(Notation, &Game) -> f64| {
            short.iter().map(|game| measure(notation, game)).fold(0.0, f64::max)
        };
        let (hundred, completions) = (slowest(convert), slowest(complete));
        let (long, longer) = (convert(notation, &long), convert(notation, &longer));
        let growth = longer / long;
        println!(
            "{notation:<20} {hundred:9.2} {long:9.1} {longer:9.1} {growth:6.1} {completions:11.2}"
        );
        let budget = if notation.id().ends_with("conga") { 50.0 } else { 5.0 };
        // Linear growth gives 4, and quadratic 16.
        if hundred > budget || growth > 7.0 {
            over.push(notation);
        }
    }
    assert!(over.is_empty(), "over budget: {over:?}");
}
