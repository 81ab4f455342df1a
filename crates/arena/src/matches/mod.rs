//! A match: pairs of games from random openings, with colours swapped.

mod openings;
pub mod player;
pub mod quick;
mod referee;
pub mod stats;
pub mod tune;
mod uhp;

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{Sender, channel};
use std::time::Duration;

use anyhow::{Context, Result};
use fastrand::Rng;
use hive_notation::uhp::write_game;
use hive_rules::{Color, Expansions, Game};
use indicatif::ProgressBar;

use self::player::{Control, hire};
use self::referee::{Ending, Played};
use self::stats::Tally;
use crate::common::{parse_seconds, progress_bar, random_expansions, random_opening};
use crate::text;

#[derive(clap::Args)]
pub struct Options {
    /// A command that speaks UHP, `builtin` for this project's engine, or `random`
    first: String,
    /// Likewise
    second: String,
    /// An option of the first player. `builtin` has Level, Nodes, NumThreads, Weights and the
    /// search's constants
    #[arg(long, short = 'a', value_name = "NAME=VALUE")]
    first_option: Vec<String>,
    /// An option of the second player
    #[arg(long, short = 'b', value_name = "NAME=VALUE")]
    second_option: Vec<String>,
    /// How many games, rounded up to whole pairs
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The bug set, such as Base or Base+MLP [default: a mix]
    #[arg(long = "type", value_name = "TYPE", value_parser = text::read_game_type)]
    expansions: Option<Expansions>,
    /// Seconds for each move
    #[arg(long, value_parser = parse_seconds)]
    time: Option<Duration>,
    /// Plies to search for each move
    #[arg(long, conflicts_with = "time")]
    depth: Option<u8>,
    /// Seconds that a move may be late, beyond a tenth of its time, before it loses
    #[arg(long, default_value = "0.05", value_parser = parse_seconds)]
    grace: Duration,
    /// Random plies at the start of each pair of games
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(..=40))]
    opening_plies: u8,
    /// Take those plies from real games of the bug set, on lines that end in a game string
    #[arg(long, value_name = "FILE", requires = "expansions")]
    openings: Option<PathBuf>,
    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Games played at once
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    concurrency: u8,
    /// Stop once the games tell whether the first player is LOW or HIGH Elo ahead
    #[arg(long, num_args = 2, value_names = ["LOW", "HIGH"], allow_negative_numbers = true)]
    sprt: Option<Vec<f64>>,
    /// Write a line for each game: White, Black, how it ended and its game string
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

/// The first player has White, then Black.
type Pair = [Played; 2];

pub fn run(options: &Options) -> Result<()> {
    let hypotheses = options.sprt.as_ref().map(|bounds| [bounds[0], bounds[1]]);
    anyhow::ensure!(hypotheses.is_none_or(|[low, high]| low < high), "LOW must be below HIGH");
    let create = |path: &PathBuf| {
        File::create(path).with_context(|| format!("cannot write {}", path.display()))
    };
    let mut report = Report {
        options,
        file: options.save.as_ref().map(create).transpose()?,
        bar: progress_bar(options.games.next_multiple_of(2) as usize),
        tally: Tally::default(),
        clocks: [Duration::ZERO; 2],
        plies: 0,
        forfeits: [0; 2],
    };
    let book = &openings::read(options)?;
    let next_pair = &AtomicU64::new(0);
    std::thread::scope(|scope| {
        let (sender, pairs) = channel();
        for sender in vec![sender; options.concurrency.into()] {
            scope.spawn(move || {
                play_pairs(options, book, next_pair, &sender).map_err(|e| drop(sender.send(Err(e))))
            });
        }
        for pair in pairs {
            report.add(&pair?)?;
            if hypotheses.is_some_and(|hypotheses| report.tally.sprt(hypotheses).is_some()) {
                break;
            }
        }
        anyhow::Ok(())
    })?;
    report.print(hypotheses);
    Ok(())
}

/// Plays until the pairs run out or nobody listens.
fn play_pairs(
    options: &Options,
    book: &[Game],
    next_pair: &AtomicU64,
    results: &Sender<Result<Pair>>,
) -> Result<()> {
    let control = Control { time: options.time, depth: options.depth };
    let mut first = hire(&options.first, &options.first_option, control)?;
    let mut second = hire(&options.second, &options.second_option, control)?;
    let allowed = options.time.map_or(Duration::MAX, |time| time + time / 10 + options.grace);
    loop {
        let number = next_pair.fetch_add(1, Relaxed);
        if number >= options.games.div_ceil(2).into() {
            return Ok(());
        }
        let mut rng = Rng::with_seed(options.seed.rotate_left(32) ^ number);
        let expansions = options.expansions.unwrap_or_else(|| random_expansions(&mut rng));
        let opening = match book.get(number as usize) {
            Some(real) => real.clone(),
            None => random_opening(expansions, options.opening_plies.into(), &mut rng),
        };
        let pair = [
            referee::play([&mut *first, &mut *second], &opening, rng.u64(..), allowed),
            referee::play([&mut *second, &mut *first], &opening, rng.u64(..), allowed),
        ];
        if results.send(Ok(pair)).is_err() {
            return Ok(());
        }
    }
}

/// Arrays hold the first player's figure, then the second's.
struct Report<'a> {
    options: &'a Options,
    file: Option<File>,
    bar: ProgressBar,
    tally: Tally,
    clocks: [Duration; 2],
    plies: usize,
    forfeits: [u32; 2],
}

impl Report<'_> {
    fn names(&self) -> [String; 2] {
        let Options { first, second, first_option, second_option, .. } = self.options;
        [(first, first_option), (second, second_option)]
            .map(|(name, options)| [std::slice::from_ref(name), options].concat().join(" "))
    }

    fn add(&mut self, pair: &Pair) -> Result<()> {
        let names = self.names();
        for (swap, Played { game, ending, clocks }) in pair.iter().enumerate() {
            let (white, black) = (&names[swap], &names[1 - swap]);
            self.clocks[swap] += clocks[0];
            self.clocks[1 - swap] += clocks[1];
            self.plies += game.moves().len() - usize::from(self.options.opening_plies);
            if let Ending::Forfeit(loser, _) = ending {
                self.forfeits[*loser as usize ^ swap] += 1;
                self.bar.suspend(|| eprintln!("{white} against {black}: {ending}"));
            }
            if let Some(file) = &mut self.file {
                writeln!(file, "{white}\t{black}\t{ending}\t{}", write_game(game))
                    .context("cannot save a game")?;
            }
        }
        self.tally.add([pair[0].ending.score(Color::White), pair[1].ending.score(Color::Black)]);
        self.bar.inc(2);
        self.bar.set_message(self.tally.to_string());
        Ok(())
    }

    fn print(&self, hypotheses: Option<[f64; 2]>) {
        self.bar.finish_and_clear();
        let [first, second] = self.names();
        println!("{first} against {second}: {}", self.tally);
        let turns = self.plies.max(1) as f64 / 2.0;
        let [first, second] = self.clocks.map(|clock| 1000.0 * clock.as_secs_f64() / turns);
        let [lost, won] = self.forfeits;
        println!("{first:.1} and {second:.1} ms a move; {lost} and {won} forfeits");
        if let Some(hypotheses @ [low, high]) = hypotheses {
            let verdict = match self.tally.sprt(hypotheses) {
                Some(true) => "passed",
                Some(false) => "failed",
                None => "undecided",
            };
            println!("SPRT [{low}, {high}]: {verdict}, LLR {:.2}", self.tally.llr(hypotheses));
        }
    }
}
