//! Learning from self-play: play games with the current weights, fit new ones, and repeat.

mod network;
mod policy;
pub mod selfplay;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use hive_engine::Engine;
use hive_engine::lab::{Tuning, Weights};

use self::selfplay::Record;
use crate::common::progress_bar;

#[derive(clap::Args)]
pub struct Options {
    /// Where games and weights.bin are kept. Training resumes from what is there
    folder: PathBuf,
    /// Rounds of playing and fitting; with 0, only fit the games in the folder
    #[arg(long, default_value_t = 1)]
    rounds: usize,
    /// Games in each round
    #[arg(long, default_value_t = 1000)]
    games: usize,
    /// Nodes searched for each move
    #[arg(long, default_value_t = 2000)]
    nodes: u64,
    /// How many of the latest games are fitted
    #[arg(long, default_value_t = 20_000)]
    window: usize,
    #[command(flatten)]
    fit: network::Options,
}

pub fn run(options: &Options) -> Result<()> {
    let folder = &options.folder;
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let (games_path, weights_path) = (folder.join("games.bin"), folder.join("weights.bin"));
    let mut records = if games_path.exists() { selfplay::load(&games_path)? } else { Vec::new() };
    let mut engine = Engine::with_table_mib(4);
    for _ in 0..options.rounds.max(1) {
        if options.rounds > 0 {
            let resumed = weights_path.exists().then(|| load_weights(&weights_path)).transpose()?;
            engine.experiment(resumed.unwrap_or_else(Weights::newcomer), Tuning::default());
            let seeds = records.len()..records.len() + options.games;
            let play = |seed| Record::play(&mut engine, seed as u64, options.nodes);
            let games: Vec<Record> =
                progress_bar(options.games).wrap_iter(seeds).map(play).collect();
            selfplay::append(&games_path, &games)?;
            records.extend(games);
        }
        anyhow::ensure!(!records.is_empty(), "there are no games in {}", folder.display());
        let latest = &records[records.len().saturating_sub(options.window)..];
        let decided = latest.iter().filter(|record| record.winner.is_some()).count();
        println!("{} games; fitting the last {}, {decided} decided", records.len(), latest.len());
        let mut weights = Weights::blank();
        network::fit(latest, &options.fit, &mut weights);
        policy::fit(latest, &mut weights);
        fs::write(&weights_path, weights.to_bytes())
            .with_context(|| format!("cannot write {}", weights_path.display()))?;
    }
    Ok(())
}

pub fn load_weights(path: &Path) -> Result<Weights> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Weights::from_bytes(&bytes)
        .with_context(|| format!("{} does not hold weights for this engine", path.display()))
}

/// The games to learn from, and the one in twenty that only measure the fit.
fn split(records: &[Record]) -> (Vec<&Record>, Vec<&Record>) {
    let part =
        |held| records.iter().enumerate().filter(move |(index, _)| (index % 20 == 19) == held);
    (part(false).map(|(_, game)| game).collect(), part(true).map(|(_, game)| game).collect())
}

fn quantise(weight: f32, unit: i32) -> i16 {
    (weight * unit as f32).round() as i16
}
