//! Fitting the evaluation, in floating point, to what came of each position.

use std::array::from_fn;

use fastrand::Rng;
use hive_engine::Score;
use hive_engine::lab::{FEATURES, HIDDEN, LANES, LAYER_UNIT, ROW_UNIT, SECOND, Value, describe};
use hive_rules::fast::Board;

use super::descent::{Layer, Schedule, add, dot, rectified, where_active};
use super::selfplay::{FORCED, Record};
use super::split;

/// Positions in a step.
const BATCH: usize = 1024;
const RATE: f32 = 0.004;
/// The weights' decay is this over the number of positions: more of them need less restraint.
const RESTRAINT: f32 = 500_000.0;
/// How much of a position's target comes from later in the game, and not from its own search.
const LAMBDA: f32 = 0.6;

struct Sample {
    /// The facts about the side to move, then about the opponent.
    facts: Box<[u16]>,
    movers: u16,
    target: f32,
}

impl Sample {
    fn of(board: &Board, target: f32) -> Sample {
        let facts = describe(board);
        let sides = [board.turn(), !board.turn()].map(|color| facts[color as usize].rows());
        Sample { facts: sides.concat().into(), movers: sides[0].len() as u16, target }
    }

    fn sides(&self) -> [impl Iterator<Item = usize>; 2] {
        let sides: [&[u16]; 2] = self.facts.split_at(self.movers.into()).into();
        sides.map(|facts| facts.iter().map(|&row| usize::from(row)))
    }
}

struct Network {
    first: Layer<LANES>,
    second: Layer<LANES>,
    /// The second layer's biases, then its weights in the score.
    last: Layer<SECOND>,
}

pub fn fit(records: &[Record], passes: usize) -> Value {
    let (learnt, held) = split(records);
    let gather =
        |games: Vec<&Record>| -> Vec<Sample> { games.into_iter().flat_map(samples).collect() };
    let (mut learnt, held) = (gather(learnt), gather(held));
    let network = Network::fitted(&mut learnt, passes);
    let [own, other] =
        [&learnt[..held.len().min(learnt.len())], &held].map(|set| network.loss(set));
    println!("evaluation: {} positions, loss {own:.5}, held out {other:.5}", learnt.len());
    network.quantised()
}

/// Each target mixes the position's own score with the next one's target (TD(λ)). A random move
/// breaks the chain, because what follows it says nothing of the position before.
fn samples(record: &Record) -> Vec<Sample> {
    let mut targets = vec![0.0; record.turns.len()];
    let mut later: Option<f32> = None;
    for (target, turn) in targets.iter_mut().zip(&record.turns).rev() {
        let Some((best, score)) = turn.searched else { break };
        let own = Score::Estimate(score.into()).expectation();
        let followed = later.filter(|_| best == turn.played && score.abs() != FORCED);
        *target = followed.map_or(own, |later| own + LAMBDA * (1.0 - later - own));
        later = Some(*target);
    }
    let mut samples = Vec::new();
    record.replay(|ply, board, turn| {
        // The search never evaluates a position with a win in one.
        let wins_now = record.winner.is_some() && ply + 1 == record.turns.len();
        if turn.searched.is_some() && !wins_now {
            samples.push(Sample::of(board, targets[ply]));
        }
    });
    samples
}

/// A row as the other player's units see it.
fn swapped(row: [f32; LANES]) -> [f32; LANES] {
    let mut swapped = row;
    swapped[..HIDDEN].copy_from_slice(&row[HIDDEN..]);
    swapped[HIDDEN..].copy_from_slice(&row[..HIDDEN]);
    swapped
}

impl Network {
    /// Rows that no sample uses stay zero.
    fn new(samples: &[Sample], rng: &mut Rng) -> Network {
        let mut first = Layer::new(FEATURES, 0.03, (ROW_UNIT, i8::MAX.into()), rng);
        let mut seen = [false; FEATURES];
        samples.iter().flat_map(|s| &s.facts).for_each(|&row| seen[usize::from(row)] = true);
        (0..FEATURES).filter(|&row| !seen[row]).for_each(|row| first.rows[row] = [0.0; LANES]);
        let second = Layer::new(SECOND, 0.2, (LAYER_UNIT, i16::MAX), rng);
        let mut last = Layer::new(2, 0.0, (LAYER_UNIT, i16::MAX), rng);
        last.rows[1] = from_fn(|unit| if unit % 2 == 0 { 0.3 } else { -0.3 });
        Network { first, second, last }
    }

    fn fitted(samples: &mut [Sample], passes: usize) -> Network {
        let mut rng = Rng::with_seed(1);
        let mut network = Network::new(samples, &mut rng);
        let schedule = Schedule { rate: RATE, decay: (RESTRAINT / samples.len() as f32).min(1.0) };
        let (steps, mut step) = (passes * samples.len().div_ceil(BATCH), 0);
        for _ in 0..passes {
            rng.shuffle(samples);
            for batch in samples.chunks(BATCH) {
                // Reading ahead lets the batch's cache misses overlap.
                std::hint::black_box(batch.iter().flat_map(|s| s.facts.iter().step_by(32)).max());
                batch.iter().for_each(|sample| network.learn(sample));
                let progress = step as f32 / steps as f32;
                network.first.step(schedule, progress);
                network.second.step(schedule, progress);
                network.last.step(schedule, progress);
                step += 1;
            }
        }
        network
    }

    fn quantised(&self) -> Value {
        let (second, last) = (self.second.quantised(), self.last.quantised());
        let (rows, second) = (self.first.quantised(), from_fn(|unit| second[unit]));
        Value { rows, second, biases: last[0].0, output: last[1].0 }
    }

    /// The units of both layers, and the expected result.
    #[inline]
    fn forward(&self, sample: &Sample) -> ([f32; LANES], [f32; SECOND], f32) {
        let [mut hidden, waiter] = sample.sides().map(|facts| self.first.sum(facts));
        add(&mut hidden, &swapped(waiter), 1.0);
        let hidden = rectified(hidden);
        let sums = from_fn(|unit| dot(&hidden, &self.second.rows[unit]) + self.last.rows[0][unit]);
        let mut second = rectified(sums);
        second[0] = sums[0];
        (hidden, second, 1.0 / (1.0 + (-dot(&second, &self.last.rows[1])).exp()))
    }

    /// Adds the slope of the sample's cross-entropy.
    fn learn(&mut self, sample: &Sample) {
        let (hidden, second, expected) = self.forward(sample);
        let error = sample.target - expected;
        let mut slopes = where_active(self.last.rows[1].map(|weight| weight * error), &second);
        slopes[0] = self.last.rows[1][0] * error;
        self.last.push([0], slopes);
        add(&mut self.last.slopes[1], &second, error);
        let mut slope = [0.0; LANES];
        for (unit, &times) in slopes.iter().enumerate() {
            add(&mut slope, &self.second.rows[unit], times);
            add(&mut self.second.slopes[unit], &hidden, times);
        }
        let slope = where_active(slope, &hidden);
        let [mover, waiter] = sample.sides();
        self.first.push(mover, slope);
        self.first.push(waiter, swapped(slope));
    }

    /// The mean squared error of the expected result.
    fn loss(&self, samples: &[Sample]) -> f64 {
        let error = |sample: &Sample| f64::from(self.forward(sample).2 - sample.target).powi(2);
        samples.iter().map(error).sum::<f64>() / samples.len().max(1) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::super::test_games;
    use super::*;

    #[test]
    fn fitting_lowers_the_loss_and_the_engine_agrees_with_the_fit() {
        let games = test_games();
        let mut positions: Vec<Sample> = games.iter().flat_map(samples).collect();
        let [before, network] = [0, 30].map(|passes| Network::fitted(&mut positions, passes));
        assert!(network.loss(&positions) < before.loss(&positions) / 2.0);
        let value = network.quantised();
        games[0].replay(|_, board, _| {
            let played = Score::Estimate(value.evaluate(board)).expectation();
            let fitted = network.forward(&Sample::of(board, 0.0)).2;
            assert!((played - fitted).abs() < 0.04, "{played} {fitted}");
        });
    }
}
