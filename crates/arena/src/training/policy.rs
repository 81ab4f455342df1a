//! Fitting the move policy: a softmax over the legal moves, to the move that the search chose.

use fastrand::Rng;
use hive_engine::lab::{POLICY_UNIT, TRAITS, TRAITS_PER_MOVE, Weights, describe_moves};
use hive_rules::fast::MoveList;

use super::selfplay::{FORCED, Record};
use super::{quantise, split};

const RATES: [f32; 2] = [0.04, 0.01];

type Traits = [usize; TRAITS_PER_MOVE];

pub fn fit(records: &[Record], weights: &mut Weights) {
    let (mut learnt, held) = split(records);
    let mut policy = vec![0.0; TRAITS];
    let mut odds = Vec::new();
    for rate in RATES {
        Rng::with_seed(1).shuffle(&mut learnt);
        for_each_choice(&learnt, |moves, chosen| {
            softmax(&policy, moves, &mut odds);
            odds[chosen] -= 1.0;
            for (traits, error) in moves.iter().zip(&odds) {
                traits.iter().for_each(|&index| policy[index] -= rate * error);
            }
        });
    }
    let (mut choices, mut in_first_six) = (0, 0);
    for_each_choice(&held, |moves, chosen| {
        softmax(&policy, moves, &mut odds);
        choices += 1;
        in_first_six += usize::from(odds.iter().filter(|&&other| other > odds[chosen]).count() < 6);
    });
    let share = 100.0 * in_first_six as f32 / choices.max(1) as f32;
    println!("policy: the chosen move is among the first six in {share:.1}% of held-out positions");
    for (weight, &fitted) in weights.policy.iter_mut().zip(&policy) {
        *weight = quantise(fitted, POLICY_UNIT);
    }
}

/// Shows each searched position's moves and the place of the best, unless all of them lose.
fn for_each_choice(records: &[&Record], mut visit: impl FnMut(&[Traits], usize)) {
    let (mut legal, mut moves) = (MoveList::new(), Vec::new());
    for record in records {
        record.replay(|_, board, turn| {
            let Some((best, _)) = turn.searched.filter(|&(_, score)| score != -FORCED) else {
                return;
            };
            board.generate(&mut legal);
            moves.clear();
            describe_moves(board, &legal, |_, traits| moves.push(traits));
            if let Some(chosen) = legal.iter().position(|&action| action == best) {
                visit(&moves, chosen);
            }
        });
    }
}

fn softmax(policy: &[f32], moves: &[Traits], odds: &mut Vec<f32>) {
    let logit = |traits: &Traits| traits.iter().map(|&index| policy[index]).sum::<f32>();
    odds.clear();
    odds.extend(moves.iter().map(|traits| logit(traits).clamp(-40.0, 40.0).exp()));
    let total: f32 = odds.iter().sum();
    odds.iter_mut().for_each(|odds| *odds /= total);
}
