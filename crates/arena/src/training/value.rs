//! Fitting the evaluation, in floating point, to what came of each position.

use std::hint::black_box;

use fastrand::Rng;
use hive_engine::Score;
use hive_engine::lab::{HIDDEN, LAYER_UNIT, ROW_UNIT, SECOND, Value, describe};
use hive_rules::fast::Board;

use super::descent::{Layer, Schedule, add, dot, rectified, where_active};
use super::selfplay::{FORCED, Record};
use super::{HELD_ONE_IN, MEASURED, split};

/// Positions in a step.
const BATCH: usize = 1024;
/// Games whose positions are shuffled together. Those of all the games would fill the memory.
const GAMES_AT_ONCE: usize = 10_000;
/// How much of a position's target comes from later in the game, and not from its own search.
const LAMBDA: f32 = 0.7;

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

    /// The rows that feed the units of the side to move (0), or of the opponent (1).
    fn rows(&self, player: usize) -> impl Iterator<Item = usize> {
        let movers = usize::from(self.movers);
        let row =
            move |(place, &fact)| 2 * usize::from(fact) + (usize::from(place >= movers) ^ player);
        self.facts.iter().enumerate().map(row)
    }
}

struct Network {
    first: Layer<HIDDEN>,
    second: Layer<SECOND>,
    /// The second layer's biases, then its weights in the score.
    last: Layer<SECOND>,
}

pub fn fit(start: &Value, records: &[Record], passes: usize, schedule: Schedule) -> Value {
    let (mut learnt, held) = split(records);
    let mut network = Network::of(start);
    let newest = |games: &[&Record], step| {
        gather(&games.iter().rev().step_by(step).take(MEASURED).copied().collect::<Vec<_>>())
    };
    let (newest, held) = (newest(&learnt, HELD_ONE_IN - 1), newest(&held, 1));
    let before = network.loss(&held);
    network.fit(&mut learnt, passes, schedule);
    let [own, after] = [&newest, &held].map(|set| network.loss(set));
    println!("evaluation: held-out loss from {before:.5} to {after:.5}; fitted loss {own:.5}");
    network.quantised()
}

fn gather(games: &[&Record]) -> Vec<Sample> {
    games.iter().flat_map(|game| samples(game)).collect()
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

/// The hidden units that are above zero, with their numbers.
fn active(hidden: &[[f32; HIDDEN]; 2]) -> impl Iterator<Item = (usize, f32)> {
    hidden.as_flattened().iter().copied().enumerate().filter(|&(_, level)| level > 0.0)
}

impl Network {
    fn of(value: &Value) -> Network {
        let wide = (LAYER_UNIT, i16::MAX);
        Network {
            first: Layer::of(&value.rows, (ROW_UNIT, i8::MAX.into())),
            second: Layer::of(&value.second, wide),
            last: Layer::of(&[value.biases, value.output], wide),
        }
    }

    fn fit(&mut self, games: &mut [&Record], passes: usize, schedule: Schedule) {
        let mut rng = Rng::with_seed(games.len() as u64);
        let (all, mut done) = ((passes * games.len()) as f32, 0.0);
        for _ in 0..passes {
            rng.shuffle(games);
            for games in games.chunks(GAMES_AT_ONCE) {
                let mut samples = gather(games);
                rng.shuffle(&mut samples);
                for batch in samples.chunks(BATCH) {
                    // Reading ahead lets the batch's cache misses overlap.
                    black_box(batch.iter().flat_map(|s| s.facts.iter().step_by(32)).max());
                    batch.iter().for_each(|sample| self.learn(sample));
                    self.first.step(schedule, done / all);
                    self.second.step(schedule, done / all);
                    self.last.step(schedule, done / all);
                    done += (games.len() * batch.len()) as f32 / samples.len() as f32;
                }
            }
        }
    }

    fn quantised(&self) -> Value {
        let (rows, second, last) =
            (self.first.quantised(), self.second.quantised(), self.last.quantised());
        Value { rows, second, biases: last[0], output: last[1] }
    }

    /// The units of both layers, and the expected result.
    #[inline]
    fn forward(&self, sample: &Sample) -> ([[f32; HIDDEN]; 2], [f32; SECOND], f32) {
        let hidden = [0, 1].map(|player| self.first.sum(sample.rows(player)));
        let mut sums = self.last.rows[0];
        active(&hidden).for_each(|(unit, level)| add(&mut sums, &self.second.rows[unit], level));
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
        let mut slope = [[0.0; HIDDEN]; 2];
        for (unit, level) in active(&hidden) {
            slope.as_flattened_mut()[unit] = dot(&slopes, &self.second.rows[unit]);
            add(&mut self.second.slopes[unit], &slopes, level);
        }
        (0..2).for_each(|player| self.first.push(sample.rows(player), slope[player]));
    }

    /// The mean squared error of the expected result.
    fn loss(&self, samples: &[Sample]) -> f64 {
        let error = |sample: &Sample| f64::from(self.forward(sample).2 - sample.target).powi(2);
        samples.iter().map(error).sum::<f64>() / samples.len().max(1) as f64
    }
}

#[cfg(test)]
mod tests {
    use hive_engine::lab::Weights;

    use super::super::test_games;
    use super::*;

    #[test]
    fn fitting_lowers_the_loss_and_the_engine_agrees_with_the_fit() {
        let games = test_games();
        let mut all: Vec<&Record> = games.iter().collect();
        let (mut network, positions) = (Network::of(&Weights::trained().value), gather(&all));
        let before = network.loss(&positions);
        network.fit(&mut all, 12, Schedule { rate: 0.001, decay: 0.0 });
        assert!(network.loss(&positions) < 0.8 * before);
        let value = network.quantised();
        games[0].replay(|_, board, _| {
            let played = Score::Estimate(value.evaluate(board)).expectation();
            let fitted = network.forward(&Sample::of(board, 0.0)).2;
            assert!((played - fitted).abs() < 0.04, "{played} {fitted}");
        });
    }
}
