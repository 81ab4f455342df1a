//! Finding puzzles near the ends of the engine's own games.

use std::path::PathBuf;

use anyhow::{Context, Result};
use hive_engine::{Engine, Limits, Prover};
use hive_rules::{Expansions, Game, Move, Position};

use super::{Puzzle, parse, to_json};
use crate::common::{progress_bar, read_text};
use crate::training::selfplay::Record;

/// A puzzle with more first moves that win than this is no puzzle.
const MOST_SOLUTIONS: usize = 2;

#[derive(clap::Args)]
pub struct Options {
    /// The puzzles. Those already there are kept
    #[arg(default_value = "web/puzzles/puzzles.json")]
    file: PathBuf,
    /// How many to have of each length, both with and without expansions
    #[arg(long, default_value_t = 30)]
    each: usize,
    /// The number of the first game to play
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Nodes searched for each move of those games
    #[arg(long, default_value_t = 1500)]
    nodes: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let file = &options.file;
    let mut puzzles = if file.exists() { parse(&read_text(file)?)? } else { Vec::new() };
    let (mut engine, mut prover) = (Engine::with_table_mib(4), Prover::new());
    let bar = progress_bar(options.each.saturating_mul(8));
    for seed in u64::from(options.seed).. {
        let wanted = |base: bool| -> Vec<u8> {
            let kind = |p: &&Puzzle, moves| p.moves == moves && (p.game == "Base") == base;
            let count = |moves| puzzles.iter().filter(|puzzle| kind(puzzle, moves)).count();
            (1..=4).rev().filter(|&moves| count(moves) < options.each).collect()
        };
        if wanted(true).is_empty() && wanted(false).is_empty() {
            break;
        }
        let lengths = wanted(Record::expansions_of(seed) == Expansions::NONE);
        if lengths.is_empty() {
            continue;
        }
        let record = Record::play(&mut engine, seed, options.nodes);
        // One puzzle from a game, so that none gives another away.
        let found =
            lengths.iter().find_map(|&moves| find(&record, moves, &mut engine, &mut prover));
        if let Some(puzzle) = found.filter(|new| puzzles.iter().all(|old| old.id != new.id)) {
            puzzles.push(puzzle);
            puzzles.sort_by_key(|puzzle| (puzzle.difficulty, puzzle.moves));
            std::fs::write(file, to_json(&puzzles)?)
                .with_context(|| format!("cannot write {}", file.display()))?;
            bar.set_position(puzzles.len() as u64);
        }
    }
    bar.finish_and_clear();
    println!("{} puzzles in {}", puzzles.len(), file.display());
    Ok(())
}

/// The position so many of the winner's moves before the end, if it makes a puzzle of that length.
fn find(record: &Record, moves: u8, engine: &mut Engine, prover: &mut Prover) -> Option<Puzzle> {
    let plies = 2 * moves - 1;
    let mut game = record.to_game();
    for _ in 0..plies {
        game.undo()?;
    }
    let position = game.position();
    let is_fair = record.winner == Some(position.turn()) && position.stunned().is_none();
    if !is_fair || prover.shortest_win(position, plies)?.plies != plies {
        return None;
    }
    let wins = |&first: &Move| prover.wins_with(position, first, plies);
    let solutions: Vec<Move> =
        position.legal_moves().into_iter().filter(wins).take(MOST_SOLUTIONS + 1).collect();
    if solutions.len() > MOST_SOLUTIONS {
        return None;
    }
    let text = hive_notation::write_setup(&position.to_setup());
    Some(Puzzle {
        id: identify(&text),
        game: hive_notation::uhp::write_game_type(record.expansions),
        position: text,
        moves,
        difficulty: difficulty(position, moves, &solutions, engine),
    })
}

/// The length, and one more if the key move is hidden: it fills no side of the enemy Queen, and a
/// glance of one ply prefers another. A win in one is hidden when it is a throw or a Mosquito's.
fn difficulty(position: &Position, moves: u8, solutions: &[Move], engine: &mut Engine) -> u8 {
    let is_hidden = if moves == 1 {
        let paths = solutions.iter().filter_map(|&solution| position.explain(solution).ok());
        paths.into_iter().all(|path| path.thrower.is_some() || path.copied.is_some())
    } else {
        let game = Game::from_position(position.clone());
        let glance = engine.search(&game, &Limits::new().depth(1).nodes(1).lines(1)).best_move();
        let queen =
            position.tile(hive_rules::Piece::first(!position.turn(), hive_rules::Bug::Queen));
        let fills_a_side =
            |to| position.height(to) == 0 && queen.is_some_and(|q| q.cell.distance(to) == 1);
        solutions.iter().all(|&key| Some(key) != glance && !key.to().is_some_and(fills_a_side))
    };
    moves + u8::from(is_hidden)
}

/// Progress is saved by id, so an id depends on the position alone (FNV-1a).
fn identify(position: &str) -> String {
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", position.bytes().fold(0x811c_9dc5, mix))
}
