//! The engine's games against itself, and the file that keeps them.

use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use fastrand::Rng;
use hive_engine::{Engine, Limits, Score};
use hive_rules::fast::{Action, Board};
use hive_rules::{Color, Expansions, Game, Outcome, Position, Rules};

use crate::common::{random_expansions, random_move, random_opening};

/// Longer games mostly shuffle, and their positions teach little.
const MOST_PLIES: usize = 100;
/// One move in this many is random, so that the engine also learns what bad moves lead to.
const EXPLORE_ONE_IN: u32 = 30;
/// Keeps these games' openings apart from those of matches.
const SEED_RANGE: u64 = 0x5e1f_91a7_0000_0000;
/// Stands for a forced result among the scores.
pub const FORCED: i16 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub played: Action,
    /// The search's move and score. A move of the random opening has none.
    pub searched: Option<(Action, i16)>,
}

#[derive(Debug, PartialEq)]
pub struct Record {
    pub expansions: Expansions,
    pub turns: Vec<Turn>,
    pub winner: Option<Color>,
}

impl Record {
    pub fn play(engine: &mut Engine, seed: u64, nodes: u64) -> Record {
        let mut rng = Rng::with_seed(seed ^ SEED_RANGE);
        engine.new_game();
        let expansions = random_expansions(&mut rng);
        let mut game = random_opening(expansions, rng.usize(2..=6), &mut rng);
        let unsearched = |&played| Turn { played: Action::of(played), searched: None };
        let mut turns: Vec<Turn> = game.moves().iter().map(unsearched).collect();
        while game.outcome().is_none() && turns.len() < MOST_PLIES {
            let line = engine.search(&game, &Limits::new().nodes(nodes).seed(seed)).lines.remove(0);
            let score = match line.score {
                Score::Estimate(points) => points as i16,
                Score::Win(_) => FORCED,
                Score::Loss(_) => -FORCED,
            };
            let explores = score.abs() != FORCED && rng.u32(..EXPLORE_ONE_IN) == 0;
            let random = explores.then(|| random_move(game.position(), &mut rng)).flatten();
            let played = random.unwrap_or(line.moves[0]);
            game.play(played).expect("the engine's moves are legal");
            let searched = Some((Action::of(line.moves[0]), score));
            turns.push(Turn { played: Action::of(played), searched });
        }
        Record { expansions, turns, winner: game.outcome().and_then(Outcome::winner) }
    }

    /// The bug set of the game with this seed.
    pub fn expansions_of(seed: u64) -> Expansions {
        random_expansions(&mut Rng::with_seed(seed ^ SEED_RANGE))
    }

    pub fn to_game(&self) -> Game {
        let mut game = Game::new(Rules::tournament(self.expansions));
        for turn in &self.turns {
            game.play(turn.played.to_move(game.position())).expect("it was legal when played");
        }
        game
    }

    /// Shows each turn with its number and the board before it.
    pub fn replay(&self, mut visit: impl FnMut(usize, &Board, Turn)) {
        let mut board = Board::new(&Position::new(Rules::tournament(self.expansions)));
        for (ply, &turn) in self.turns.iter().enumerate() {
            visit(ply, &board, turn);
            board.play(turn.played);
        }
    }

    /// Sixteen-bit words: the bug set, the winner and the length, then three for each turn.
    fn to_words(&self) -> Vec<u16> {
        let set = Expansions::combinations().iter().position(|&set| set == self.expansions);
        let winner = self.winner.map_or(NOTHING, |color| color as u16);
        let mut words = vec![set.unwrap_or(0) as u16, winner, self.turns.len() as u16];
        for turn in &self.turns {
            let (best, score) =
                turn.searched.map_or((NOTHING, 0), |(a, s)| (a.to_bits(), s as u16));
            words.extend([turn.played.to_bits(), best, score]);
        }
        words
    }

    fn from_words(words: &mut &[[u16; 3]]) -> Option<Record> {
        let &[set, winner, len] = words.split_off_first()?;
        let turn = |&[played, best, score]: &[u16; 3]| Turn {
            played: Action::from_bits(played),
            searched: (best != NOTHING).then_some((Action::from_bits(best), score as i16)),
        };
        Some(Record {
            expansions: *Expansions::combinations().get(usize::from(set))?,
            winner: Color::ALL.get(usize::from(winner)).copied(),
            turns: words.split_off(..usize::from(len))?.iter().map(turn).collect(),
        })
    }
}

const NOTHING: u16 = u16::MAX;

pub fn load(path: &Path) -> Result<Vec<Record>> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let words: Vec<u16> =
        bytes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair)).collect();
    let mut rest = words.as_chunks().0;
    let mut records = Vec::new();
    while !rest.is_empty() {
        let damaged = || format!("{} is damaged after game {}", path.display(), records.len());
        let record = Record::from_words(&mut rest).with_context(damaged)?;
        records.push(record);
    }
    Ok(records)
}

pub fn append(path: &Path, records: &[Record]) -> Result<()> {
    let words = records.iter().flat_map(Record::to_words);
    let bytes: Vec<u8> = words.flat_map(u16::to_le_bytes).collect();
    let file = OpenOptions::new().create(true).append(true).open(path);
    file.and_then(|mut file| file.write_all(&bytes))
        .with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_is_read_back_as_it_was_written() {
        let record = Record::play(&mut Engine::with_table_mib(1), 3, 100);
        let words = record.to_words();
        assert_eq!(Record::from_words(&mut words.as_chunks().0), Some(record));
        assert_eq!(Record::from_words(&mut words[..words.len() - 3].as_chunks().0), None);
    }
}
