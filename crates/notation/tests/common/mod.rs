//! Helpers for the tests and the benchmark.
#![allow(dead_code)]

use hive_notation::{Notation, ReadError, ReadOptions, Reader, Reflect, write_line};
use hive_rules::{Cell, Expansions, Game, Move, Opening, Position, Repetition, Rules};

pub fn system(id: &str) -> Notation {
    Notation::by_id(id).unwrap_or_else(|| panic!("no system {id}"))
}

pub fn empty(expansions: Expansions) -> Position {
    Position::new(Rules::new(expansions, Opening::Free, Repetition::Agreement))
}

pub fn reader(id: &str) -> Reader {
    Reader::new(system(id), &empty(Expansions::ALL), ReadOptions::default())
}

/// The moves, or the first ply that fails, counted from 1.
pub fn read_all<T: AsRef<str>>(
    reader: &mut Reader,
    plies: impl IntoIterator<Item = T>,
) -> Result<Vec<Move>, (usize, ReadError)> {
    let mut moves = Vec::new();
    for (index, text) in plies.into_iter().enumerate() {
        moves.extend(reader.read(text.as_ref()).map_err(|error| (index + 1, error))?.moves());
    }
    Ok(moves)
}

pub fn texts(
    notation: Notation,
    start: &Position,
    moves: &[Move],
    reflect: Reflect,
) -> Vec<String> {
    write_line(notation, start, moves, reflect).unwrap().into_iter().map(|ply| ply.text).collect()
}

/// Whether two lines are the same, but for turning and mirroring.
pub fn congruent(one: &[Move], other: &[Move]) -> bool {
    (0..12).any(|symmetry| {
        let map = |cell: Cell| {
            let Cell { q, r } = (0..symmetry / 2).fold(cell, |c, _| Cell::new(-c.r, c.q + c.r));
            if symmetry % 2 == 0 { Cell::new(q, r) } else { Cell::new(q + r, -r) }
        };
        let mapped = one.iter().map(|played| (played.piece(), played.to().map(map)));
        mapped.eq(other.iter().map(|played| (played.piece(), played.to())))
    })
}

/// A random game that does not end early. Of `tries` random moves, it plays the one that scores most.
pub fn random_game(
    start: &Position,
    seed: u64,
    plies: usize,
    tries: usize,
    score: fn(&Position, Move) -> i32,
) -> Game {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut game = Game::from_position(start.clone());
    for _ in 0..20 * plies {
        let legal = game.position().legal_moves();
        let sample = (0..tries).filter_map(|_| random.choice(&legal).copied());
        let Some(best) = sample.max_by_key(|&played| score(game.position(), played)) else { break };
        game.replay(best).unwrap();
        if game.position().outcome().is_some() {
            game.undo();
        }
        if game.moves().len() == plies {
            break;
        }
    }
    game
}

/// A game in the north frame, so that every system reads it back exactly. Ply 8 climbs, ply 11
/// throws White's own Queen, ply 12 jumps, and ply 15 throws Black's Grasshopper.
pub const GAME: [&str; 15] = [
    "wP",
    "bL wP-",
    r"wQ \wP",
    "bQ bL/",
    "wA1 -wP",
    "bB1 bL-",
    "wA2 /wP",
    "bB1 bL",
    "wA1 bQ/",
    r"bG1 bB1\",
    r"wQ wP\",
    r"bG1 \bB1",
    r"wQ bB1\",
    "bB1 bL-",
    r"bG1 \wP",
];

pub fn game_moves() -> Vec<Move> {
    read_all(&mut reader("standard"), GAME).unwrap()
}

/// A reader that is about to read this ply of [`GAME`], counted from 1.
pub fn reader_before(id: &str, ply: usize) -> Reader {
    let mut reader = reader(id);
    let plies = texts(system(id), reader.position(), &game_moves()[..ply - 1], Reflect::None);
    read_all(&mut reader, plies).unwrap();
    reader
}
