//! Learning from self-play: play games with the current weights, fit new ones, and keep
//! those if they play better.

mod descent;
mod gate;
mod policy;
pub mod selfplay;
mod value;

use std::fs;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use hive_engine::Engine;
use hive_engine::lab::{Tuning, Weights};

use self::descent::Schedule;
use self::selfplay::Record;
use crate::common::progress_bar;

/// Games are saved this many at a time.
const BATCH: usize = 500;
const HELD_ONE_IN: usize = 20;
/// The newest held-out games that measure a fit.
const MEASURED: usize = 3_000;

#[derive(clap::Args)]
pub struct Options {
    /// Where games.bin and weights.bin are kept. Training resumes from what is there
    folder: PathBuf,
    /// Play until the folder has this many games, with its weights or else the engine's own
    #[arg(long)]
    games: usize,
    /// Nodes searched for each move
    #[arg(long, default_value_t = 160)]
    nodes: u64,
    /// Games played at once. The games are the same however many there are
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
    /// Then fit the weights to the games in this many passes, and keep them if they pass a match
    #[arg(long, value_name = "PASSES")]
    fit: Option<NonZeroUsize>,
    /// Fit only the newest games, this many
    #[arg(long, default_value_t = 160_000, value_name = "GAMES")]
    window: usize,
    /// The learning rate at the start of a fit
    #[arg(long, default_value_t = 0.0012)]
    rate: f32,
}

pub fn run(options: &Options) -> Result<()> {
    let folder = &options.folder;
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let (games_path, weights_path) = (folder.join("games.bin"), folder.join("weights.bin"));
    let mut records = if games_path.exists() { selfplay::load(&games_path)? } else { Vec::new() };
    let weights =
        if weights_path.exists() { load_weights(&weights_path)? } else { Weights::trained() };
    let bar = progress_bar(options.games.saturating_sub(records.len()));
    while records.len() < options.games {
        let batch =
            play(records.len()..options.games.min(records.len() + BATCH), &weights, options);
        selfplay::append(&games_path, &batch)?;
        bar.inc(batch.len() as u64);
        records.extend(batch);
    }
    bar.finish_and_clear();
    let Some(passes) = options.fit else { return Ok(()) };
    let window = &records[options.games.saturating_sub(options.window)..options.games];
    anyhow::ensure!(!window.is_empty(), "there are no games to fit");
    let fitted = fit(&weights, window, passes.get(), options.rate);
    let is_better = gate::is_better(&fitted, &weights, options.games as u64)?;
    let path = if is_better { weights_path } else { folder.join("rejected.bin") };
    fs::write(&path, fitted.to_bytes()).with_context(|| format!("cannot write {}", path.display()))
}

/// A game's number is its seed, so a run that is resumed plays the same games as one that is not.
fn play(numbers: Range<usize>, weights: &Weights, options: &Options) -> Vec<Record> {
    let play_share = |share: &[usize]| -> Vec<Record> {
        let mut engine = Engine::with_table_mib(1);
        engine.experiment(weights.clone(), Tuning::for_self_play());
        share.iter().map(|&seed| Record::play(&mut engine, seed as u64, options.nodes)).collect()
    };
    let numbers: Vec<usize> = numbers.collect();
    std::thread::scope(|scope| {
        let shares = numbers.chunks(numbers.len().div_ceil(options.threads.into()));
        let threads: Vec<_> = shares.map(|share| scope.spawn(move || play_share(share))).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("a game panicked")).collect()
    })
}

/// The policy learns from every move of a position, and so needs fewer passes.
fn fit(start: &Weights, records: &[Record], passes: usize, rate: f32) -> Weights {
    let decided = records.iter().filter(|record| record.winner.is_some()).count();
    println!("fitting {} games, {decided} of them decided", records.len());
    let [value, policy] =
        [Schedule { rate, decay: 0.05 }, Schedule { rate: 2.0 * rate, decay: 0.02 }];
    Weights {
        value: value::fit(&start.value, records, passes, value),
        policy: policy::fit(&start.policy, records, passes.div_ceil(3), policy),
    }
}

pub fn load_weights(path: &Path) -> Result<Weights> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    (bytes.as_slice().try_into().map(Weights::from_bytes))
        .with_context(|| format!("{} does not hold weights for this engine", path.display()))
}

/// The games to learn from, and those that only measure the fit.
fn split(records: &[Record]) -> (Vec<&Record>, Vec<&Record>) {
    let part = |held| {
        records
            .iter()
            .enumerate()
            .filter(move |(index, _)| (index % HELD_ONE_IN == HELD_ONE_IN - 1) == held)
    };
    (part(false).map(|(_, game)| game).collect(), part(true).map(|(_, game)| game).collect())
}

/// A few quick games.
#[cfg(test)]
fn test_games() -> Vec<Record> {
    let mut engine = Engine::with_table_mib(1);
    (0..4).map(|seed| Record::play(&mut engine, seed, 1)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fitted_weights_are_read_back_as_they_were_written() {
        let weights = fit(&Weights::trained(), &test_games(), 1, 0.001);
        assert!(Weights::from_bytes(weights.to_bytes().as_slice().try_into().unwrap()) == weights);
    }

    #[test]
    fn threads_do_not_change_the_games() {
        let games = |threads| {
            let folder = PathBuf::new();
            let options =
                Options { folder, games: 0, nodes: 1, threads, fit: None, window: 0, rate: 0.0 };
            play(5..8, &Weights::trained(), &options)
        };
        assert_eq!(games(1), games(2));
    }
}
