//! Finding puzzles near the ends of the engine's own games.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use hive_engine::{Engine, Prover};
use hive_rules::{Bug, Expansions, Move, Piece, Position};

use super::{Puzzle, parse, to_json};
use crate::common::{progress_bar, read_text};
use crate::training::selfplay::Record;

/// A puzzle with more first moves that win than this is no puzzle.
const MOST_SOLUTIONS: usize = 2;

#[derive(clap::Args)]
pub struct Options {
    /// The puzzles. Those already there are kept, and graded again
    #[arg(default_value = "web/features/puzzle/puzzles.json")]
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
    for puzzle in &mut puzzles {
        puzzle.difficulty = difficulty(&puzzle.to_position()?, puzzle.moves, &mut prover);
    }
    save(&mut puzzles, file)?;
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
        let found = lengths.iter().find_map(|&moves| find(&record, moves, &mut prover));
        if let Some(puzzle) = found.filter(|new| puzzles.iter().all(|old| old.id != new.id)) {
            puzzles.push(puzzle);
            save(&mut puzzles, file)?;
            bar.set_position(puzzles.len() as u64);
        }
    }
    bar.finish_and_clear();
    println!("{} puzzles in {}", puzzles.len(), file.display());
    Ok(())
}

fn save(puzzles: &mut [Puzzle], file: &Path) -> Result<()> {
    puzzles.sort_by_key(|puzzle| (puzzle.difficulty, puzzle.moves));
    std::fs::write(file, to_json(puzzles)?)
        .with_context(|| format!("cannot write {}", file.display()))
}

/// The position so many of the winner's moves before the end, if it makes a puzzle of that length.
fn find(record: &Record, moves: u8, prover: &mut Prover) -> Option<Puzzle> {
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
    if position.legal_moves().into_iter().filter(wins).nth(MOST_SOLUTIONS).is_some() {
        return None;
    }
    let text = hive_notation::write_setup(&position.to_setup());
    Some(Puzzle {
        id: identify(&text),
        game: hive_notation::uhp::write_game_type(record.expansions),
        position: text,
        moves,
        difficulty: difficulty(position, moves, prover),
    })
}

/// The length, and one more if no plain move wins. A plain move fills a side of the enemy Queen
/// with no help from a throw or a Mosquito.
fn difficulty(position: &Position, moves: u8, prover: &mut Prover) -> u8 {
    let enemy_queen = Piece::first(!position.turn(), Bug::Queen);
    let filled_sides = |position: &Position| {
        let sides = position.tile(enemy_queen).into_iter().flat_map(|queen| queen.cell.neighbors());
        sides.filter(|&side| position.height(side) > 0).count()
    };
    let is_plain = |&first: &Move| {
        let mut after = position.clone();
        after.play(first).is_ok_and(|path| path.thrower.is_none() && path.copied.is_none())
            && filled_sides(&after) > filled_sides(position)
    };
    let mut plain = position.legal_moves().into_iter().filter(is_plain);
    moves + u8::from(!plain.any(|first| prover.wins_with(position, first, 2 * moves - 1)))
}

/// Progress is saved by id, so an id depends on the position alone (FNV-1a).
fn identify(position: &str) -> String {
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", position.bytes().fold(0x811c_9dc5, mix))
}
