//! The page's puzzles: their file, and proving them.

pub mod mine;
mod rating;
mod themes;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use hive_engine::Prover;
use hive_rules::{Move, Position};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::themes::Theme;
use crate::common::{progress_bar, read_text};
use crate::text;

const VERSION: u32 = 1;
const FILE: &str = "web/features/puzzle/puzzles.json";
/// The one defence is proved to hold against any win of this many moves.
const DEFENCE_MOVES: u8 = 3;

#[derive(Deserialize)]
struct Collection {
    version: u32,
    puzzles: Vec<Puzzle>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Goal {
    #[default]
    Win,
    /// Find the only move that does not lose by force.
    Defend,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Puzzle {
    id: String,
    game: String,
    position: String,
    goal: Goal,
    /// The solver's moves to the win, against the longest defence. In a defence, the most moves
    /// that the opponent needs after a wrong one.
    moves: u8,
    difficulty: u8,
    rating: u16,
    themes: Vec<Theme>,
    /// A defence's only move.
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<Value>,
}

/// A move as the page takes it.
fn answer_of(played: Move) -> Option<Value> {
    let (piece, to) = played.piece().zip(played.to())?;
    Some(json!({ "piece": piece.name(), "to": { "q": to.q, "r": to.r } }))
}

fn plies_of(moves: u8) -> u8 {
    2 * moves - 1
}

impl Puzzle {
    fn to_position(&self) -> Result<Position> {
        ensure!((1..=4).contains(&self.moves), "a puzzle takes one to four moves");
        text::read_position(&self.position, text::read_game_type(&self.game)?)
    }

    /// Checks the goal at exactly the stated length, and returns the solution with its replies.
    fn prove(&self, prover: &mut Prover) -> Result<Vec<Move>> {
        let (mut position, plies) = (self.to_position()?, plies_of(self.moves));
        if self.goal == Goal::Defend {
            let (moves, only) = only_defence(&position, prover).context("no one move defends")?;
            ensure!(moves == self.moves, "the other moves lose in {moves}");
            return Ok(vec![only]);
        }
        let mut line = Vec::new();
        while position.outcome().is_none() {
            let left = plies - line.len() as u8;
            let (next, length) = if line.len() % 2 == 0 {
                prover.shortest_win(&position, left).map(|win| (win.first, win.plies))
            } else {
                prover
                    .longest_defence(&position, left)
                    .map(|defence| (defence.reply, defence.plies))
            }
            .context("there is no forced win")?;
            ensure!(length == left, "there is a win in {length} plies");
            position.play(next)?;
            line.push(next);
        }
        Ok(line)
    }
}

/// The one move that does not lose by force, and the most moves that the others hold out for.
fn only_defence(position: &Position, prover: &mut Prover) -> Option<(u8, Move)> {
    let (moves, left) = (1..=DEFENCE_MOVES)
        .map(|moves| {
            (moves, prover.defences(position, plies_of(moves)).take(2).collect::<Vec<_>>())
        })
        .find(|(_, left)| left.len() < 2)?;
    let (&only, mut after) = (left.first()?, position.clone());
    after.play(only).ok()?;
    let holds =
        after.outcome().is_none() && prover.shortest_win(&after, plies_of(DEFENCE_MOVES)).is_none();
    holds.then_some((moves, only))
}

fn parse(json: &str) -> Result<Vec<Puzzle>> {
    let collection: Collection = serde_json::from_str(json)?;
    ensure!(collection.version == VERSION, "version {} is not known", collection.version);
    Ok(collection.puzzles)
}

/// One puzzle to a line.
fn to_json(puzzles: &[Puzzle]) -> Result<String> {
    let lines = puzzles.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
    Ok(format!("{{\"version\":{VERSION},\"puzzles\":[\n{}\n]}}\n", lines.join(",\n")))
}

#[derive(clap::Args)]
pub struct ProveOptions {
    /// The puzzles
    #[arg(default_value = FILE)]
    file: PathBuf,
}

pub fn prove(ProveOptions { file }: &ProveOptions) -> Result<()> {
    let puzzles = parse(&read_text(file)?).with_context(|| file.display().to_string())?;
    let mut prover = Prover::new();
    for puzzle in progress_bar(puzzles.len()).wrap_iter(puzzles.iter()) {
        puzzle.prove(&mut prover).with_context(|| format!("puzzle {}", puzzle.id))?;
    }
    println!("{} puzzles proved", puzzles.len());
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn shipped() -> Vec<Puzzle> {
        parse(include_str!("../../../../web/features/puzzle/puzzles.json")).unwrap()
    }

    #[test]
    fn the_puzzles_of_up_to_three_moves_hold_and_have_their_themes() {
        let mut prover = Prover::new();
        for puzzle in shipped().iter().filter(|puzzle| puzzle.moves <= 3) {
            let line = puzzle.prove(&mut prover).unwrap_or_else(|e| panic!("{}: {e}", puzzle.id));
            let themes = themes::of(&puzzle.to_position().unwrap(), &line, puzzle.goal);
            assert_eq!(themes, puzzle.themes, "{}", puzzle.id);
            assert_eq!(puzzle.answer, answer_of(line[0]).filter(|_| puzzle.goal == Goal::Defend));
        }
    }

    #[test]
    fn a_puzzle_of_the_wrong_length_or_goal_fails_its_proof() {
        for (goal, other) in [(Goal::Win, Goal::Defend), (Goal::Defend, Goal::Win)] {
            let sound = || shipped().into_iter().find(|p| (p.goal, p.moves) == (goal, 2)).unwrap();
            let [short, long] = [1, 3].map(|moves| Puzzle { moves, ..sound() });
            for wrong in [short, long, Puzzle { goal: other, ..sound() }] {
                assert!(wrong.prove(&mut Prover::new()).is_err());
            }
        }
    }

    #[test]
    fn there_are_enough_puzzles_of_every_kind() {
        let puzzles = shipped();
        assert_eq!(puzzles.iter().map(|p| &p.id).collect::<HashSet<_>>().len(), puzzles.len());
        let defences = puzzles.iter().filter(|puzzle| puzzle.goal == Goal::Defend).count();
        assert!(puzzles.len() >= 1000 && 4 * defences >= puzzles.len());
        assert!(puzzles.iter().filter(|p| (p.goal, p.moves) == (Goal::Defend, 3)).count() >= 100);
        for puzzle in &puzzles {
            assert_eq!(puzzle.id, mine::identify(&puzzle.position));
            assert!(!puzzle.themes.is_empty() && (1..=5).contains(&puzzle.difficulty));
        }
    }
}
