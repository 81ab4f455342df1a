//! The page's puzzles: their file, and proving them.

pub mod mine;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use hive_engine::Prover;
use hive_rules::Position;
use serde::{Deserialize, Serialize};

use crate::common::{progress_bar, read_text};
use crate::text;

const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Collection {
    version: u32,
    puzzles: Vec<Puzzle>,
}

#[derive(Serialize, Deserialize)]
struct Puzzle {
    id: String,
    game: String,
    position: String,
    /// The solver's moves to the win, against the longest defence.
    moves: u8,
    difficulty: u8,
}

impl Puzzle {
    fn to_position(&self) -> Result<Position> {
        ensure!((1..=4).contains(&self.moves), "a puzzle takes one to four moves");
        text::read_position(&self.position, text::read_game_type(&self.game)?)
    }

    /// Checks that the shortest forced win has exactly the stated length.
    fn prove(&self, prover: &mut Prover) -> Result<()> {
        ensure!((1..=5).contains(&self.difficulty), "difficulty runs from 1 to 5");
        let position = self.to_position()?;
        let plies = 2 * self.moves - 1;
        let found = prover.shortest_win(&position, plies).context("there is no forced win")?;
        ensure!(found.plies == plies, "there is a win in {} plies", found.plies);
        Ok(())
    }
}

fn parse(json: &str) -> Result<Vec<Puzzle>> {
    let collection: Collection = serde_json::from_str(json)?;
    ensure!(collection.version == VERSION, "version {} is not known", collection.version);
    Ok(collection.puzzles)
}

fn to_json(puzzles: &[Puzzle]) -> Result<String> {
    #[derive(Serialize)]
    struct Borrowed<'a> {
        version: u32,
        puzzles: &'a [Puzzle],
    }
    Ok(serde_json::to_string_pretty(&Borrowed { version: VERSION, puzzles })? + "\n")
}

#[derive(clap::Args)]
pub struct ProveOptions {
    /// The puzzles
    #[arg(default_value = "web/features/puzzle/puzzles.json")]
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
    fn the_puzzles_of_up_to_three_moves_hold() {
        let mut prover = Prover::new();
        for puzzle in shipped().iter().filter(|puzzle| puzzle.moves <= 3) {
            puzzle.prove(&mut prover).unwrap_or_else(|error| panic!("{}: {error}", puzzle.id));
        }
    }

    #[test]
    fn a_puzzle_of_the_wrong_length_fails_its_proof() {
        for moves in [1, 3] {
            let puzzle = shipped().into_iter().find(|puzzle| puzzle.moves == 2).unwrap();
            assert!(Puzzle { moves, ..puzzle }.prove(&mut Prover::new()).is_err());
        }
    }

    #[test]
    fn there_are_enough_puzzles_of_every_kind() {
        let puzzles = shipped();
        assert_eq!(puzzles.iter().map(|p| &p.id).collect::<HashSet<_>>().len(), puzzles.len());
        for (moves, base) in (1..=4).flat_map(|moves| [(moves, false), (moves, true)]) {
            let kind = puzzles.iter().filter(|p| p.moves == moves && (p.game == "Base") == base);
            assert!(kind.count() >= 25, "wins in {moves}, base game: {base}");
        }
    }
}
