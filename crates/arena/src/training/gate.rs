//! The sequential test that new weights must pass.

use anyhow::Result;
use hive_engine::Limits;
use hive_engine::lab::{Tuning, Weights};

use crate::matches::player::Builtin;
use crate::matches::quick;
use crate::matches::stats::Tally;

/// The Elo gains that the test tells apart.
const HYPOTHESES: [f64; 2] = [0.0, 25.0];
const MOST_PAIRS: u64 = 1_000;
const NODES: u64 = 500;

/// If the games run out, the likelier hypothesis stands.
pub fn is_better(new: &Weights, old: &Weights, seed: u64) -> Result<bool> {
    let [mut new, mut old] = [new, old].map(|weights| {
        Builtin::of(weights.clone(), Tuning::for_self_play(), Limits::new().nodes(NODES))
    });
    let mut tally = Tally::default();
    for number in 0..MOST_PAIRS {
        tally.add(quick::play_pair(&mut new, &mut old, seed.rotate_left(32) ^ number)?);
        if tally.sprt(HYPOTHESES).is_some() {
            break;
        }
    }
    let is_better = tally.llr(HYPOTHESES) > 0.0;
    println!("{}: {tally}", if is_better { "kept" } else { "rejected" });
    Ok(is_better)
}
