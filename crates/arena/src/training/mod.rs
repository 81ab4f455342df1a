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

/// The smallest round. Later ones add a sixth to the games so far, so fitting stays a small part.
const FIRST_ROUND: usize = 250;

/// The defaults made the weights that ship.
#[derive(clap::Args)]
pub struct Options {
    /// Where games and weights.bin are kept. Training resumes from what is there
    folder: PathBuf,
    /// Play rounds until the folder has this many games. If it has them already, only fit
    #[arg(long, default_value_t = 20_000)]
    games: usize,
    /// Nodes searched for each move
    #[arg(long, default_value_t = 1200)]
    nodes: u64,
    #[command(flatten)]
    fit: network::Options,
}

pub fn run(options: &Options) -> Result<()> {
    let folder = &options.folder;
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let (games_path, weights_path) = (folder.join("games.bin"), folder.join("weights.bin"));
    let mut records = if games_path.exists() { selfplay::load(&games_path)? } else { Vec::new() };
    anyhow::ensure!(options.games > 0 || !records.is_empty(), "there are no games to fit");
    loop {
        let weights =
            if records.is_empty() { Weights::newcomer() } else { fit(&records, &options.fit) };
        fs::write(&weights_path, weights.to_bytes())
            .with_context(|| format!("cannot write {}", weights_path.display()))?;
        if records.len() >= options.games {
            return Ok(());
        }
        let round = play_round(weights, records.len(), options.nodes);
        selfplay::append(&games_path, &round)?;
        records.extend(round);
    }
}

/// A game's number is its seed, so a run that is resumed plays the same games as one that is not.
fn play_round(weights: Weights, played: usize, nodes: u64) -> Vec<Record> {
    let mut engine = Engine::with_table_mib(4);
    engine.experiment(weights, Tuning::default());
    let games = FIRST_ROUND.max(played / 6);
    let seeds = progress_bar(games).wrap_iter(played..played + games);
    seeds.map(|seed| Record::play(&mut engine, seed as u64, nodes)).collect()
}

/// The oldest fifth of the games, played with the worst weights, is left out.
fn fit(records: &[Record], options: &network::Options) -> Weights {
    let latest = &records[records.len() / 5..];
    let decided = latest.iter().filter(|record| record.winner.is_some()).count();
    println!("{} games; fitting the last {}, {decided} decided", records.len(), latest.len());
    let mut weights = Weights::blank();
    network::fit(latest, options, &mut weights);
    policy::fit(latest, &mut weights);
    weights
}

pub fn load_weights(path: &Path) -> Result<Weights> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    (bytes.as_slice().try_into().map(Weights::from_bytes))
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
