//! Fitting the move policy: a softmax over the legal moves, to the move that the search chose.

use fastrand::Rng;
use hive_engine::lab::{
    ACTORS, LAYER_UNIT, Mover, Outlook, POLICY_LANES, Policy, ROW_UNIT, Site, TRAITS,
};
use hive_rules::fast::{Action, Board, MoveList, Spot};

use super::descent::{Layer, Schedule, add, dot, rectified, where_active};
use super::selfplay::{FORCED, Record};
use super::split;

/// Games in a step.
const BATCH: usize = 8;
const SCHEDULE: Schedule = Schedule { rate: 0.008, decay: 0.02 };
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

pub fn fit(records: &[Record], passes: usize) -> Policy {
    let (mut learnt, held) = split(records);
    let mut network = Network::fitted(&mut learnt, passes);
    let (mut positions, mut loss, mut among_first) = (0.0, 0.0, [0.0; 3]);
    for_each_choice(&held, |board, best| {
        let Some(chosen) = network.forward(board, best) else { return };
        let odds = network.choices[chosen].odds;
        let ahead = network.choices.iter().filter(|other| other.odds > odds).count();
        (positions, loss) = (positions + 1.0, loss - f64::from(odds).ln());
        for (count, first) in among_first.iter_mut().zip([1, 3, 6]) {
            *count += f64::from(ahead < first);
        }
    });
    let [one, three, six] = among_first.map(|count| 100.0 * count / positions);
    println!(
        "policy: held-out loss {:.3}; the move is first in {one:.1}%, among three in {three:.1}% \
         and among six in {six:.1}%",
        loss / positions
    );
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
    fn fitted(games: &mut [&Record], passes: usize) -> Network {
        let mut rng = Rng::with_seed(1);
        let mut network = Network {
            traits: Layer::new(TRAITS, 0.03, (ROW_UNIT, i8::MAX.into()), &mut rng),
            outputs: Layer::new(ACTORS, 0.0, (LAYER_UNIT, i16::MAX), &mut rng),
            legal: MoveList::new(),
            context: Vec::new(),
            tiles: Vec::new(),
            cells: Vec::new(),
            choices: Vec::new(),
        };
        network
            .outputs
            .rows
            .fill(std::array::from_fn(|lane| if lane % 2 == 0 { 0.5 } else { -0.5 }));
        let (steps, mut step) = (passes * games.len().div_ceil(BATCH), 0);
        for _ in 0..passes {
            rng.shuffle(games);
            for batch in games.chunks(BATCH) {
                for_each_choice(batch, |board, best| network.learn(board, best));
                let progress = step as f32 / steps as f32;
                network.traits.step(SCHEDULE, progress);
                network.outputs.step(SCHEDULE, progress);
                step += 1;
            }
        }
        network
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
    use hive_engine::lab::POLICY_UNIT;

    use super::super::test_games;
    use super::*;

    #[test]
    fn the_engine_gives_each_move_the_fitted_odds() {
        let games = test_games();
        let mut network = Network::fitted(&mut games.iter().collect::<Vec<_>>(), 10);
        let (policy, mut widest) = (network.quantised(), 0.0);
        for_each_choice(&[&games[0], &games[1]], |board, best| {
            let Some(chosen) = network.forward(board, best) else { return };
            let mut promises = Vec::new();
            policy.rate(board, &network.legal, |_, promise| promises.push(promise));
            for (choice, promise) in network.choices.iter().zip(&promises) {
                let played = (promise - promises[chosen]) as f32 / POLICY_UNIT as f32;
                let fitted = (choice.odds / network.choices[chosen].odds).ln();
                assert!((played - fitted).abs() < 0.2, "{played} {fitted}");
                widest = fitted.abs().max(widest);
            }
        });
        assert!(widest > 2.0, "{widest}");
    }
}
