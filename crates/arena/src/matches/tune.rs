//! Testing many search constants in the same games.
//!
//! In each pair of games a coin decides, for each constant, which player has which value. The other
//! constants then average out, so every game counts towards every comparison.

use anyhow::{Context, Result};
use fastrand::Rng;

use super::player::{Builtin, Control, parse_option};
use super::quick;
use super::stats::Tally;
use crate::common::progress_bar;

#[derive(clap::Args)]
pub struct Options {
    /// A constant and two values. The score is that of the second value
    #[arg(value_name = "NAME=OLD,NEW", required = true, value_parser = parse_trial)]
    trials: Vec<Trial>,
    /// An option of both players, such as Nodes=5000
    #[arg(long, short = 'o', value_name = "NAME=VALUE")]
    option: Vec<String>,
    /// How many games, rounded up to whole pairs
    #[arg(long, default_value_t = 1000)]
    games: usize,
    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The old setting and the new, each as `Name=value`.
type Trial = [String; 2];

fn parse_trial(text: &str) -> Result<Trial> {
    let parts =
        text.split_once('=').and_then(|(name, values)| Some((name, values.split_once(',')?)));
    let (name, (old, new)) = parts.context("expected NAME=OLD,NEW")?;
    Ok([old, new].map(|value| format!("{name}={value}")))
}

pub fn run(options: &Options) -> Result<()> {
    let mut tallies: Vec<Tally> = options.trials.iter().map(|_| Tally::default()).collect();
    let pairs = options.games.div_ceil(2);
    for number in progress_bar(pairs).wrap_iter(0..pairs as u64) {
        let mut rng = Rng::with_seed(options.seed.rotate_left(32) ^ number);
        let first_has_new: Vec<bool> = options.trials.iter().map(|_| rng.bool()).collect();
        let player = |is_first: bool| {
            let trials = options.trials.iter().zip(&first_has_new);
            let settings = trials.map(|(trial, &new)| &trial[usize::from(new == is_first)]);
            let settings = options.option.iter().chain(settings).map(parse_option);
            Builtin::new(&settings.collect::<Result<Vec<_>>>()?, Control::default())
        };
        let (mut first, mut second) = (player(true)?, player(false)?);
        let scores = quick::play_pair(&mut first, &mut second, rng.u64(..))?;
        for (tally, new) in tallies.iter_mut().zip(first_has_new) {
            tally.add(scores.map(|score| if new { score } else { 2 - score }));
        }
    }
    for ([old, new], tally) in options.trials.iter().zip(tallies) {
        println!("{new} against {old}: {tally}");
    }
    Ok(())
}
