//! Fitting the evaluation network, in floating point, to what came of each position.

use std::array::from_fn;

use fastrand::Rng;
use hive_engine::Score;
use hive_engine::lab::{FEATURES, HIDDEN, LANES, OUTPUT_UNIT, ROW_UNIT, Weights, describe};

use super::selfplay::{FORCED, Record};
use super::{quantise, split};

#[derive(clap::Args)]
#[group(id = "fit")]
pub struct Options {
    /// Passes over the positions
    #[arg(long, default_value_t = 6)]
    epochs: usize,
    /// How much of a position's target comes from later in the game, and not from its own search
    #[arg(long, default_value_t = 0.8)]
    lambda: f32,
    /// The first learning rate, which falls to zero
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// How hard the rows are pulled towards zero
    #[arg(long, default_value_t = 0.002)]
    decay: f32,
    /// Hidden units to use for each player; 1 is a linear evaluation
    #[arg(long, default_value_t = HIDDEN)]
    units: usize,
}

struct Sample {
    /// The facts about the side to move, then about the opponent.
    facts: Box<[u16]>,
    movers: usize,
    target: f32,
}

impl Sample {
    fn sides(&self) -> [&[u16]; 2] {
        self.facts.split_at(self.movers).into()
    }
}

struct Network {
    rows: Vec<[f32; LANES]>,
    output: [f32; LANES],
}

pub fn fit(records: &[Record], options: &Options, weights: &mut Weights) {
    let (learnt, held) = split(records);
    let gather = |games: Vec<&Record>| -> Vec<Sample> {
        games.into_iter().flat_map(|game| samples(game, options.lambda)).collect()
    };
    let (mut learnt, held) = (gather(learnt), gather(held));
    let mut rng = Rng::with_seed(1);
    let mut network = Network::new(options.units, &learnt, &mut rng);
    let steps = (options.epochs * learnt.len()) as f32;
    let mut step = 0;
    for _ in 0..options.epochs {
        rng.shuffle(&mut learnt);
        for sample in &learnt {
            network.learn(sample, options.rate * (1.0 - step as f32 / steps), options.decay);
            step += 1;
        }
    }
    let losses = [&learnt[..held.len().min(learnt.len())], &held].map(|set| network.loss(set));
    println!(
        "evaluation: {} positions, loss {:.4}, held out {:.4}",
        learnt.len(),
        losses[0],
        losses[1]
    );
    for (row, fitted) in weights.rows.iter_mut().zip(&network.rows) {
        *row = fitted.map(|weight| quantise(weight, ROW_UNIT));
    }
    weights.output = network.output.map(|weight| quantise(weight, OUTPUT_UNIT));
}

/// Each target mixes the position's own score with the next one's target (TD(λ)). A random move
/// breaks the chain, because what follows it says nothing of the position before.
fn samples(record: &Record, lambda: f32) -> Vec<Sample> {
    let mut targets = vec![0.0; record.turns.len()];
    let mut later: Option<f32> = None;
    for (target, turn) in targets.iter_mut().zip(&record.turns).rev() {
        let Some((best, score)) = turn.searched else { break };
        let own = Score::Estimate(score.into()).expectation();
        let followed = later.filter(|_| best == turn.played && score.abs() != FORCED);
        *target = followed.map_or(own, |later| own + lambda * (1.0 - later - own));
        later = Some(*target);
    }
    let mut samples = Vec::new();
    record.replay(|ply, board, turn| {
        // The search never evaluates a position with a win in one.
        let wins_now = record.winner.is_some() && ply + 1 == record.turns.len();
        if turn.searched.is_some() && !wins_now {
            let described = describe(board);
            let sides = [board.turn(), !board.turn()].map(|color| described[color as usize].rows());
            let (facts, movers) = (sides.concat().into(), sides[0].len());
            samples.push(Sample { facts, movers, target: targets[ply] });
        }
    });
    samples
}

fn is_linear(lane: usize) -> bool {
    lane.is_multiple_of(HIDDEN)
}

/// The lane of the other player's rows that feeds the same unit.
fn opposite(lane: usize) -> usize {
    (lane + HIDDEN) % LANES
}

impl Network {
    /// Rows that no sample uses stay zero.
    fn new(units: usize, samples: &[Sample], rng: &mut Rng) -> Network {
        let mut seen = [false; FEATURES];
        samples.iter().flat_map(|s| &s.facts).for_each(|&row| seen[usize::from(row)] = true);
        let is_random = |lane: usize| !is_linear(lane) && lane % HIDDEN < units;
        let mut noise = |on: bool| if on { (rng.f32() - 0.5) * 0.1 } else { 0.0 };
        let rows =
            seen.iter().map(|&seen| from_fn(|lane| noise(seen && is_random(lane)))).collect();
        let output = from_fn(|lane| {
            let sign = if (lane < HIDDEN) == lane.is_multiple_of(2) { 1.0 } else { -1.0 };
            if lane % HIDDEN < units { 0.5 * sign } else { 0.0 }
        });
        Network { rows, output }
    }

    /// The hidden units of the side to move and of the opponent, and the expected result.
    fn forward(&self, sample: &Sample) -> ([f32; LANES], f32) {
        let [mover, waiter] = sample.sides().map(|facts| self.sum(facts));
        let hidden: [f32; LANES] = from_fn(|lane| {
            let sum = mover[lane] + waiter[opposite(lane)];
            if is_linear(lane) { sum } else { sum.max(0.0) }
        });
        let logit: f32 = hidden.iter().zip(&self.output).map(|(unit, weight)| unit * weight).sum();
        (hidden, 1.0 / (1.0 + (-logit).exp()))
    }

    #[inline(never)]
    fn sum(&self, facts: &[u16]) -> [f32; LANES] {
        let mut sum = [0.0; LANES];
        for &row in facts {
            for (lane, weight) in sum.iter_mut().zip(&self.rows[usize::from(row)]) {
                *lane += weight;
            }
        }
        sum
    }

    /// One step of gradient descent on the cross-entropy.
    fn learn(&mut self, sample: &Sample, rate: f32, decay: f32) {
        let (hidden, expected) = self.forward(sample);
        let step = rate * (sample.target - expected);
        let is_active = |lane| is_linear(lane) || hidden[lane] > 0.0;
        let mover: [f32; LANES] =
            from_fn(|lane| if is_active(lane) { step * self.output[lane] } else { 0.0 });
        let waiter = from_fn(|lane| mover[opposite(lane)]);
        let kept = 1.0 - rate * decay;
        for (facts, change) in sample.sides().into_iter().zip([mover, waiter]) {
            for &row in facts {
                for (weight, change) in self.rows[usize::from(row)].iter_mut().zip(&change) {
                    *weight = *weight * kept + change;
                }
            }
        }
        self.output = from_fn(|lane| self.output[lane] + step * hidden[lane]);
    }

    /// The mean squared error of the expected result.
    fn loss(&self, samples: &[Sample]) -> f32 {
        let error = |sample: &Sample| (self.forward(sample).1 - sample.target).powi(2);
        samples.iter().map(error).sum::<f32>() / samples.len().max(1) as f32
    }
}
