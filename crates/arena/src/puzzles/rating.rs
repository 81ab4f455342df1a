//! A puzzle's rating: that of a player who would solve it half of the time, going by the levels.

use std::collections::HashMap;

use hive_engine::{Engine, Level, Limits, Prover};
use hive_rules::{Game, Move, Position};

use super::{Goal, Puzzle, plies_of};

/// The ratings of levels 1 to 8, which the page uses too.
const LEVELS: &str = include_str!("../../../../web/features/opponent/ratings.json");
const TRIES: u64 = 8;

pub fn measure(puzzle: &Puzzle, position: &Position, engine: &mut Engine) -> u16 {
    let ratings: Vec<f64> = serde_json::from_str(LEVELS).expect("a list of numbers");
    // Level 8 has no node limit, and solves them all.
    let ratings = &ratings[..ratings.len() - 1];
    let mut examiner = Examiner { puzzle, prover: Prover::new(), known: HashMap::new() };
    let mut solved = 0.0;
    for level in (1..=ratings.len() as u8).filter_map(Level::new) {
        for seed in 0..TRIES {
            let limits = Limits::new().level(level).seed(seed);
            solved += f64::from(examiner.is_solved(position, engine, &limits));
        }
    }
    // Half a solve either way keeps a puzzle that all or none solve on the scale.
    let solved = solved.clamp(0.5, (TRIES as usize * ratings.len()) as f64 - 0.5);
    let expected = |rating: u16| -> f64 {
        let chance = |level: &f64| 1.0 / (1.0 + 10f64.powf((f64::from(rating) - level) / 400.0));
        TRIES as f64 * ratings.iter().map(chance).sum::<f64>()
    };
    (100..4000).step_by(10).find(|&rating| expected(rating) <= solved).unwrap_or(4000)
}

struct Examiner<'a> {
    puzzle: &'a Puzzle,
    prover: Prover,
    /// The longest defence after a move that still wins in time, by position and plies left.
    known: HashMap<(u64, u8), Option<Move>>,
}

impl Examiner<'_> {
    fn is_solved(&mut self, start: &Position, engine: &mut Engine, limits: &Limits) -> bool {
        let (mut position, mut plies) = (start.clone(), plies_of(self.puzzle.moves));
        while position.outcome().is_none() {
            let chosen = engine.search(&Game::from_position(position.clone()), limits).best_move();
            position.play(chosen.expect("the game is not over")).expect("the move is legal");
            if position.outcome().is_some() {
                break;
            }
            let Examiner { puzzle, prover, known } = self;
            let reply =
                *known.entry((position.key(), plies)).or_insert_with(|| match puzzle.goal {
                    Goal::Win => {
                        prover.longest_defence(&position, plies - 1).map(|found| found.reply)
                    }
                    Goal::Defend => prover.shortest_win(&position, plies).map(|win| win.first),
                });
            match (puzzle.goal, reply) {
                (Goal::Win, Some(reply)) => drop(position.play(reply)),
                (goal, _) => return goal == Goal::Defend && reply.is_none(),
            }
            plies = plies.saturating_sub(2).max(1);
        }
        position.outcome().and_then(|end| end.winner()) == Some(start.turn())
    }
}
