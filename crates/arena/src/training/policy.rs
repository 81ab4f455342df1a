//! Fitting the move policy: a softmax over the legal moves, to the move that the search chose.

use fastrand::Rng;
use hive_engine::lab::{LAYER_UNIT, Mover, Outlook, POLICY_LANES, Policy, ROW_UNIT, Site};
use hive_rules::fast::{Action, Board, MoveList, Spot};

use super::descent::{Layer, Schedule, add, dot, rectified, where_active};
use super::selfplay::{FORCED, Record};
use super::{MEASURED, split};

/// Games in a step.
const BATCH: usize = 8;
/// Most moves have such low odds that their slopes are not worth the time.
const NEGLIGIBLE: f32 = 0.0003;

type Row = [f32; POLICY_LANES];

/// What several moves share: its traits, the sum of their rows, and the slope of that sum.
struct Shared<T> {
    traits: T,
    sum: Row,
    slope: Row,
}

struct Choice {
    /// Places among the shared parts.
    tile: usize,
    cell: usize,
    is_step: bool,
    hidden: Row,
    odds: f32,
}

struct Network {
    traits: Layer<POLICY_LANES>,
    outputs: Layer<POLICY_LANES>,
    /// The rest describes the position last seen.
    legal: MoveList,
    context: Vec<usize>,
    tiles: Vec<Shared<Mover>>,
    cells: Vec<Shared<Site>>,
    choices: Vec<Choice>,
}

pub fn fit(start: &Policy, records: &[Record], passes: usize, schedule: Schedule) -> Policy {
    let (mut learnt, held) = split(records);
    let held = &held[held.len().saturating_sub(MEASURED)..];
    let mut network = Network::of(start);
    let (before, _) = network.measure(held);
    network.fit(&mut learnt, passes, schedule);
    let (after, first) = network.measure(held);
    println!("policy: held-out loss from {before:.3} to {after:.3}; {first:.1}% ranked first");
    network.quantised()
}

/// Shows each searched position and its best move, unless all of its moves lose.
fn for_each_choice(records: &[&Record], mut visit: impl FnMut(&Board, Action)) {
    for record in records {
        record.replay(|_, board, turn| {
            if let Some((best, _)) = turn.searched.filter(|&(_, score)| score != -FORCED) {
                visit(board, best);
            }
        });
    }
}

fn traits_of(mover: &Mover) -> impl Iterator<Item = usize> {
    mover.origin.iter().flat_map(|(_, site)| site).copied().chain([mover.role])
}

/// Inlined, this would not be turned into SIMD.
#[inline(never)]
fn activate([tile, cell, step]: [&Row; 3]) -> Row {
    let mut sum = *tile;
    add(&mut sum, cell, 1.0);
    add(&mut sum, step, 1.0);
    rectified(sum)
}

impl Network {
    fn of(policy: &Policy) -> Network {
        Network {
            traits: Layer::of(&policy.rows, (ROW_UNIT, i8::MAX.into())),
            outputs: Layer::of(&policy.outputs, (LAYER_UNIT, i16::MAX)),
            legal: MoveList::new(),
            context: Vec::new(),
            tiles: Vec::new(),
            cells: Vec::new(),
            choices: Vec::new(),
        }
    }

    fn fit(&mut self, games: &mut [&Record], passes: usize, schedule: Schedule) {
        let mut rng = Rng::with_seed(games.len() as u64);
        let (steps, mut step) = (passes * games.len().div_ceil(BATCH), 0);
        for _ in 0..passes {
            rng.shuffle(games);
            for batch in games.chunks(BATCH) {
                for_each_choice(batch, |board, best| self.learn(board, best));
                let progress = step as f32 / steps as f32;
                self.traits.step(schedule, progress);
                self.outputs.step(schedule, progress);
                step += 1;
            }
        }
    }

    /// The mean cross-entropy, and the percentage of best moves that rank first.
    fn measure(&mut self, games: &[&Record]) -> (f64, f64) {
        let (mut positions, mut loss, mut first) = (0.0, 0.0, 0.0);
        for_each_choice(games, |board, best| {
            let Some(chosen) = self.forward(board, best) else { return };
            let odds = self.choices[chosen].odds;
            (positions, loss) = (positions + 1.0, loss - f64::from(odds).ln());
            first += f64::from(self.choices.iter().all(|other| other.odds <= odds));
        });
        (loss / positions, 100.0 * first / positions)
    }

    fn quantised(&self) -> Policy {
        Policy { rows: self.traits.quantised(), outputs: self.outputs.quantised() }
    }

    /// Works out the odds of every move, and finds the best among them unless it is a pass.
    fn forward(&mut self, board: &Board, best: Action) -> Option<usize> {
        let outlook = Outlook::of(board);
        board.generate(&mut self.legal);
        self.context.clear();
        self.tiles.clear();
        self.cells.clear();
        self.choices.clear();
        outlook.context(|row| self.context.push(row));
        let context = self.traits.sum(self.context.iter().copied());
        let (mut cell_places, mut last_piece) = ([None; Spot::COUNT], None);
        let slope = [0.0; POLICY_LANES];
        for action in self.legal.iter() {
            let (piece, to) = action.parts()?;
            if last_piece.replace(piece) != Some(piece) {
                let traits = outlook.mover(piece);
                let mut sum = self.traits.sum(traits_of(&traits));
                add(&mut sum, &context, 1.0);
                self.tiles.push(Shared { traits, sum, slope });
            }
            let cell = usize::from(*cell_places[to.index()].get_or_insert_with(|| {
                let traits = outlook.destination(to);
                self.cells.push(Shared { traits, sum: self.traits.sum(traits), slope });
                self.cells.len() as u8 - 1
            }));
            let tile = self.tiles.len() - 1;
            let Shared { traits: mover, sum, .. } = &self.tiles[tile];
            let is_step = mover.origin.is_some_and(|(from, _)| !from.toward(to).is_empty());
            let step =
                if is_step { &self.traits.rows[mover.one_step] } else { &[0.0; POLICY_LANES] };
            let hidden = activate([sum, &self.cells[cell].sum, step]);
            let odds = dot(&hidden, &self.outputs.rows[mover.actor]);
            self.choices.push(Choice { tile, cell, is_step, hidden, odds });
        }
        let most = self.choices.iter().map(|choice| choice.odds).fold(f32::MIN, f32::max);
        self.choices.iter_mut().for_each(|c| c.odds = (c.odds - most).max(-30.0).exp());
        let total: f32 = self.choices.iter().map(|choice| choice.odds).sum();
        self.choices.iter_mut().for_each(|choice| choice.odds /= total);
        self.legal.iter().position(|&action| action == best)
    }

    /// Adds the slope of the cross-entropy.
    fn learn(&mut self, board: &Board, best: Action) {
        let Some(chosen) = self.forward(board, best) else { return };
        self.choices[chosen].odds -= 1.0;
        for &Choice { tile, cell, is_step, ref hidden, odds } in &self.choices {
            if odds.abs() < NEGLIGIBLE {
                continue;
            }
            let Mover { actor, one_step, .. } = self.tiles[tile].traits;
            let slope = where_active(self.outputs.rows[actor], hidden);
            add(&mut self.outputs.slopes[actor], hidden, -odds);
            add(&mut self.tiles[tile].slope, &slope, -odds);
            add(&mut self.cells[cell].slope, &slope, -odds);
            if is_step {
                add(&mut self.traits.slopes[one_step], &slope, -odds);
            }
        }
        let mut context = [0.0; POLICY_LANES];
        for tile in &self.tiles {
            self.traits.push(traits_of(&tile.traits), tile.slope);
            add(&mut context, &tile.slope, 1.0);
        }
        self.cells.iter().for_each(|cell| self.traits.push(cell.traits, cell.slope));
        self.traits.push(self.context.iter().copied(), context);
    }
}

#[cfg(test)]
mod tests {
    use hive_engine::lab::{POLICY_UNIT, Weights};

    use super::super::test_games;
    use super::*;

    #[test]
    fn fitting_lowers_the_loss() {
        let games = test_games();
        let mut all: Vec<&Record> = games.iter().collect();
        let mut network = Network::of(&Weights::trained().policy);
        let (before, _) = network.measure(&all);
        network.fit(&mut all, 3, Schedule { rate: 0.002, decay: 0.0 });
        assert!(network.measure(&all).0 < before - 0.05);
    }

    #[test]
    fn the_engine_gives_each_move_the_fitted_odds() {
        let games = test_games();
        let mut network = Network::of(&Weights::trained().policy);
        let (policy, mut widest) = (network.quantised(), 0.0);
        for_each_choice(&[&games[0], &games[1]], |board, best| {
            let Some(chosen) = network.forward(board, best) else { return };
            let mut promises = Vec::new();
            policy
                .rate(board, &network.legal, &mut Vec::new(), |_, promise| promises.push(promise));
            for (choice, promise) in network.choices.iter().zip(&promises) {
                let played = (promise - promises[chosen]) as f32 / POLICY_UNIT as f32;
                let fitted = (choice.odds / network.choices[chosen].odds).ln();
                assert!((played.max(-20.0) - fitted.max(-20.0)).abs() < 0.02, "{played} {fitted}");
                widest = fitted.abs().max(widest);
            }
        });
        assert!(widest > 2.0, "{widest}");
    }
}
