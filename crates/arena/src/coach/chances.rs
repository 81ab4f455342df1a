//! The curve from a score to what people make of it.

use std::path::PathBuf;

use anyhow::Result;
use hive_engine::lab::Curve;
use hive_engine::{Engine, Limits, Score};

use super::real::{self, RealGame};
use super::turns;
use crate::common::progress_bar;

/// Positions that follow each other say much the same. It is odd, so that the sides take turns.
const EVERY: usize = 7;
/// The edges of the bands of the leader's chances.
const BANDS: [f32; 6] = [0.5, 0.55, 0.62, 0.7, 0.78, 1.0];

#[derive(clap::Args)]
pub struct Options {
    /// Real games with their players' names, in any format
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Nodes for each position
    #[arg(long, default_value_t = 5_000)]
    nodes: u64,
}

/// A position without a forced result, as the player who is ahead sees it.
struct Sample {
    points: i32,
    result: f32,
}

pub fn run(options: &Options) -> Result<()> {
    let parts = real::read(&options.files)?;
    let [fitted, held_out] = [&parts.fitted, &parts.held_out].map(|it| sample(it, options.nodes));
    println!("fitted to {} positions of {} games:", fitted.len(), parts.fitted.len());
    let curves = (4..=60).flat_map(|weight| {
        (2..=30).map(move |bend| Curve { weight: weight as f32 / 20.0, bend: 50.0 * bend as f32 })
    });
    let losses = curves.map(|curve| (log_loss(&fitted, |points| curve.chances(points)), curve));
    let (_, best) = losses.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there are curves");
    println!("  {best:?}, and {:?} is in use", Curve::PEOPLE);

    println!("held out, {} positions of {} games:", held_out.len(), parts.held_out.len());
    let engines = |points| Score::Estimate(points).expectation();
    let in_use = |points| Curve::PEOPLE.chances(points);
    println!(
        "  log loss {:.3} as fitted, {:.3} in use, {:.3} by the engine's curve, {:.3} by a coin",
        log_loss(&held_out, |points| best.chances(points)),
        log_loss(&held_out, in_use),
        log_loss(&held_out, engines),
        log_loss(&held_out, |_| 0.5),
    );
    println!("  positions  result  in use  as fitted  engine's");
    for band in BANDS.windows(2) {
        let is_within = |sample: &&Sample| (band[0]..band[1]).contains(&in_use(sample.points));
        let within: Vec<_> = held_out.iter().filter(is_within).collect();
        let mean = |of: &dyn Fn(&Sample) -> f32| {
            100.0 * within.iter().map(|&sample| of(sample)).sum::<f32>() / within.len() as f32
        };
        println!(
            "  {:9} {:6.0}% {:6.0}% {:9.0}% {:8.0}%",
            within.len(),
            mean(&|sample| sample.result),
            mean(&|sample| in_use(sample.points)),
            mean(&|sample| best.chances(sample.points)),
            mean(&|sample| engines(sample.points)),
        );
    }
    Ok(())
}

fn sample(games: &[RealGame], nodes: u64) -> Vec<Sample> {
    let (mut engine, limits) = (Engine::new(), Limits::new().nodes(nodes).lines(1));
    let mut samples = Vec::new();
    for (number, real) in progress_bar(games.len()).wrap_iter(games.iter().enumerate()) {
        for (game, _) in turns(&real.game).skip(1 + number % EVERY).step_by(EVERY) {
            let Score::Estimate(points) = engine.search(&game, &limits).lines[0].score else {
                continue;
            };
            let mover = game.position().turn();
            let leader = if points >= 0 { mover } else { !mover };
            let result = real.winner.map_or(0.5, |winner| f32::from(winner == leader));
            samples.push(Sample { points: points.abs(), result });
        }
    }
    samples
}

fn log_loss(samples: &[Sample], curve: impl Fn(i32) -> f32) -> f32 {
    let loss = |&Sample { points, result }: &Sample| {
        let chances = curve(points).min(0.999);
        -result * chances.ln() - (1.0 - result) * (1.0 - chances).ln()
    };
    samples.iter().map(loss).sum::<f32>() / samples.len() as f32
}
