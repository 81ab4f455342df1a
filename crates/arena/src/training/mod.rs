//! Learning from self-play: play games with the current weights, fit new ones, and repeat.

mod descent;
mod policy;
pub mod selfplay;
mod value;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use hive_engine::Engine;
use hive_engine::lab::{Tuning, Weights};

use self::selfplay::Record;

/// Games are saved this many at a time.
const BATCH: usize = 500;
/// Few moves are searched at the root, so that a game's nodes go into depth.
const ROOT_BREADTH: i32 = 8;

#[derive(clap::Args)]
pub struct Options {
    /// Where games.bin and weights.bin are kept. Training resumes from what is there
    folder: PathBuf,
    /// Play until the folder has this many games
    #[arg(long)]
    games: usize,
    /// Nodes searched for each move
    #[arg(long, default_value_t = 700)]
    nodes: u64,
    /// Fit weights to the games afterwards, in this many passes
    #[arg(long, value_name = "PASSES")]
    fit: Option<usize>,
}

pub fn run(options: &Options) -> Result<()> {
    let folder = &options.folder;
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let (games_path, weights_path) = (folder.join("games.bin"), folder.join("weights.bin"));
    let mut records = if games_path.exists() { selfplay::load(&games_path)? } else { Vec::new() };
    let (mut engine, mut tuning) = (Engine::with_table_mib(4), Tuning::default());
    *tuning.get_mut("root_breadth").context("no root_breadth")? = ROOT_BREADTH;
    let weights =
        if weights_path.exists() { load_weights(&weights_path)? } else { Weights::trained() };
    engine.experiment(weights, tuning);
    // A game's number is its seed, so a run that is resumed plays the same games as one that is not.
    while records.len() < options.games {
        let seeds = records.len()..options.games.min(records.len() + BATCH);
        let play = |seed| Record::play(&mut engine, seed as u64, options.nodes);
        let batch: Vec<Record> = seeds.map(play).collect();
        selfplay::append(&games_path, &batch)?;
        records.extend(batch);
    }
    if let Some(epochs) = options.fit {
        fs::write(&weights_path, fit(&records[..options.games], epochs).to_bytes())
            .with_context(|| format!("cannot write {}", weights_path.display()))?;
    }
    Ok(())
}

fn fit(records: &[Record], epochs: usize) -> Weights {
    let decided = records.iter().filter(|record| record.winner.is_some()).count();
    println!("fitting {} games, {decided} of them decided", records.len());
    Weights { value: value::fit(records, epochs), policy: policy::fit(records, epochs.div_ceil(2)) }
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
