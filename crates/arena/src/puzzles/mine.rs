//! Finding puzzles near the ends of the engine's own games.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use hive_engine::{Engine, Limits, Prover};
use hive_rules::{Expansions, Game, Move, Position};

use super::themes::{self, filled_sides};
use super::{FILE, Goal, Puzzle, answer_of, only_defence, parse, plies_of, rating, to_json};
use crate::common::{progress_bar, read_text};
use crate::training::selfplay::{self, FORCED, Record, Turn};

/// How many to have of each goal and length, both with and without expansions. The rarest are first.
const WANTED: [(Goal, u8, usize); 7] = [
    (Goal::Defend, 3, 50),
    (Goal::Defend, 2, 55),
    (Goal::Defend, 1, 75),
    (Goal::Win, 4, 30),
    (Goal::Win, 3, 130),
    (Goal::Win, 2, 150),
    (Goal::Win, 1, 65),
];
/// A puzzle with more first moves that win than this is no puzzle.
const MOST_SOLUTIONS: usize = 2;
/// Nor is a defence with fewer moves to choose from.
const FEWEST_CHOICES: usize = 10;
/// Beyond the proof, a search of so many nodes must leave the defender this expected result.
const DEFENCE_NODES: u64 = 100_000;
const DEFENCE_HOPE: f32 = 0.25;
/// Proofs are slow, so none is tried where the game's own search gave the defender less than this,
const LIKELY_HOPE: i16 = -300;
/// or where more moves than this hold out against a win in two.
const MOST_SHORT_DEFENCES: usize = 12;

#[derive(clap::Args)]
pub struct Options {
    /// The puzzles. Those already there keep their places, and are graded again
    #[arg(default_value = FILE)]
    file: PathBuf,
    /// Leave the grades of the puzzles that are there as they are
    #[arg(long)]
    keep_grades: bool,
    /// Search these games of `arena train`, a games.bin, instead of playing new ones
    #[arg(long, value_name = "FILE")]
    games: Option<PathBuf>,
    /// The number of the first game
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Nodes searched for each move of those games
    #[arg(long, default_value_t = 300)]
    nodes: u64,
}

struct Miner {
    engine: Engine,
    prover: Prover,
}

pub fn run(options: &Options) -> Result<()> {
    let file = &options.file;
    let mut puzzles = if file.exists() { parse(&read_text(file)?)? } else { Vec::new() };
    let mut miner = Miner { engine: Engine::with_table_mib(4), prover: Prover::new() };
    let bar = progress_bar(WANTED.iter().map(|(.., each)| 2 * each).sum());
    for puzzle in bar.wrap_iter(puzzles.iter_mut()).filter(|_| !options.keep_grades) {
        miner.grade(puzzle)?;
    }
    save(&puzzles, file)?;
    let played = options.games.as_deref().map(selfplay::load).transpose()?;
    for seed in u64::from(options.seed)..played.as_ref().map_or(u64::MAX, |all| all.len() as u64) {
        let wanted = |base: bool| -> Vec<(Goal, u8)> {
            let alike = puzzles.iter().filter(|puzzle| (puzzle.game == "Base") == base);
            let count = |kind| alike.clone().filter(|p| (p.goal, p.moves) == kind).count();
            let short =
                WANTED.into_iter().filter(|&(goal, moves, each)| count((goal, moves)) < each);
            short.map(|(goal, moves, _)| (goal, moves)).collect()
        };
        if wanted(true).is_empty() && wanted(false).is_empty() {
            break;
        }
        let stored = played.as_ref().map(|all| &all[seed as usize]);
        let expansions = stored.map_or_else(|| Record::expansions_of(seed), |it| it.expansions);
        let kinds = wanted(expansions == Expansions::NONE);
        if kinds.is_empty() {
            continue;
        }
        let record = match stored {
            Some(record) => record,
            None => &Record::play(&mut miner.engine, seed, options.nodes),
        };
        // One puzzle from a game, so that none gives another away.
        let found = miner.find(record, &kinds);
        if let Some(mut new) = found.filter(|new| puzzles.iter().all(|old| old.id != new.id)) {
            miner.grade(&mut new)?;
            puzzles.push(new);
            save(&puzzles, file)?;
            bar.set_position(puzzles.len() as u64);
        }
    }
    bar.finish_and_clear();
    println!("{} puzzles in {}", puzzles.len(), file.display());
    Ok(())
}

fn save(puzzles: &[Puzzle], file: &Path) -> Result<()> {
    std::fs::write(file, to_json(puzzles)?)
        .with_context(|| format!("cannot write {}", file.display()))
}

fn new_puzzle(position: &Position, goal: Goal, moves: u8) -> Puzzle {
    let text = hive_notation::write_setup(&position.to_setup());
    let game = hive_notation::uhp::write_game_type(position.rules().expansions);
    Puzzle { id: identify(&text), game, position: text, goal, moves, ..Puzzle::default() }
}

impl Miner {
    fn find(&mut self, record: &Record, kinds: &[(Goal, u8)]) -> Option<Puzzle> {
        let game = &record.to_game();
        let lengths = |wanted| -> Vec<u8> {
            kinds.iter().filter(|&&(goal, _)| goal == wanted).map(|&(_, moves)| moves).collect()
        };
        self.find_defence(game, &record.turns, &lengths(Goal::Defend))
            .or_else(|| lengths(Goal::Win).into_iter().find_map(|moves| self.find_win(game, moves)))
    }

    /// The position so many of the winner's moves before the end, if it makes a puzzle of that length.
    fn find_win(&mut self, whole: &Game, moves: u8) -> Option<Puzzle> {
        let (plies, mut game) = (plies_of(moves), whole.clone());
        for _ in 0..plies {
            game.undo()?;
        }
        let position = game.position();
        let is_fair =
            whole.outcome()?.winner() == Some(position.turn()) && position.stunned().is_none();
        if !is_fair || self.prover.shortest_win(position, plies)?.plies != plies {
            return None;
        }
        let wins = |&first: &Move| self.prover.wins_with(position, first, plies);
        let is_sharp =
            position.legal_moves().into_iter().filter(wins).nth(MOST_SOLUTIONS).is_none();
        is_sharp.then(|| new_puzzle(position, Goal::Win, moves))
    }

    /// The latest position of a game that makes a defence of one of these lengths.
    fn find_defence(&mut self, whole: &Game, turns: &[Turn], lengths: &[u8]) -> Option<Puzzle> {
        let mut game = whole.clone();
        while !lengths.is_empty() && game.undo().is_some() {
            let position = game.position();
            let score = |later: usize| Some(turns.get(game.moves().len() + later)?.searched?.1);
            // A defence of three moves is rare, and the game's short search will have missed it.
            let is_lost_soon = [1, 3].map(score).contains(&Some(FORCED));
            if score(0).is_none_or(|score| score < LIKELY_HOPE)
                || lengths == [3] && !is_lost_soon
                || filled_sides(position, position.turn()) < 4
                || position.stunned().is_some()
                || position.legal_moves().len() < FEWEST_CHOICES
            {
                continue;
            }
            let short = self.prover.defences(position, plies_of(2));
            let is_likely = match short.take(MOST_SHORT_DEFENCES + 1).count() {
                0 => false,
                1 => lengths.iter().any(|&moves| moves <= 2),
                count => count <= MOST_SHORT_DEFENCES && lengths.contains(&3),
            };
            let found = is_likely.then(|| only_defence(position, &mut self.prover)).flatten();
            let Some((moves, _)) = found.filter(|(moves, _)| lengths.contains(moves)) else {
                continue;
            };
            let fresh = Game::from_position(position.clone());
            let long = Limits::new().nodes(DEFENCE_NODES).lines(1);
            if self.engine.search(&fresh, &long).lines[0].score.expectation() >= DEFENCE_HOPE {
                return Some(new_puzzle(position, Goal::Defend, moves));
            }
        }
        None
    }

    /// The difficulty is the length, and one more unless a plain move wins.
    fn grade(&mut self, puzzle: &mut Puzzle) -> Result<()> {
        let position = puzzle.to_position()?;
        let line = puzzle.prove(&mut self.prover).with_context(|| puzzle.id.clone())?;
        let is_plain = puzzle.goal == Goal::Win && self.has_plain_win(&position, puzzle.moves);
        puzzle.difficulty = puzzle.moves + u8::from(!is_plain);
        puzzle.themes = themes::of(&position, &line, puzzle.goal);
        puzzle.answer = answer_of(line[0]).filter(|_| puzzle.goal == Goal::Defend);
        puzzle.rating = rating::measure(puzzle, &position, &mut self.engine);
        Ok(())
    }

    /// A plain move fills a side of the enemy Queen with no help from a throw or a Mosquito.
    fn has_plain_win(&mut self, position: &Position, moves: u8) -> bool {
        let enemy = !position.turn();
        let is_plain = |&first: &Move| {
            let mut after = position.clone();
            after.play(first).is_ok_and(|path| path.thrower.is_none() && path.copied.is_none())
                && filled_sides(&after, enemy) > filled_sides(position, enemy)
        };
        let mut plain = position.legal_moves().into_iter().filter(is_plain);
        plain.any(|first| self.prover.wins_with(position, first, plies_of(moves)))
    }
}

/// Progress is saved by id, so an id depends on the position alone (FNV-1a).
pub(super) fn identify(position: &str) -> String {
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", position.bytes().fold(0x811c_9dc5, mix))
}
