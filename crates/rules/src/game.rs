//! A position with its history.

use crate::{Move, Outcome, Path, Position, Refusal, Repetition, Rules};

/// A start position and the moves played from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    position: Position,
    moves: Vec<Move>,
    /// The key of the start, and of the position after each move.
    keys: Vec<u64>,
}

impl Game {
    /// A game on an empty table.
    pub fn new(rules: Rules) -> Game {
        Game::from_position(Position::new(rules))
    }

    /// A game that starts from any position.
    pub fn from_position(start: Position) -> Game {
        Game { keys: vec![start.key()], position: start.clone(), start, moves: Vec::new() }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves so far, passes included.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How many times the position has occurred, counting now.
    pub fn occurrences(&self) -> usize {
        self.keys.iter().filter(|&key| Some(key) == self.keys.last()).count()
    }

    /// The result, if a Queen is surrounded or repetition draws by itself.
    pub fn outcome(&self) -> Option<Outcome> {
        let automatic = self.position.rules.repetition == Repetition::Automatic;
        let repeated = || (automatic && self.occurrences() >= 3).then_some(Outcome::Repetition);
        self.position.outcome().or_else(repeated)
    }

    /// Plays a move if it is legal and the game is not over, and tells how it was made.
    pub fn play(&mut self, attempt: Move) -> Result<Path, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        self.replay(attempt)
    }

    /// Like [`Game::play`], but goes on past a repetition, as recorded games do.
    pub fn replay(&mut self, recorded: Move) -> Result<Path, Refusal> {
        let path = self.position.play(recorded)?;
        self.moves.push(recorded);
        self.keys.push(self.position.key());
        Ok(path)
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let played = self.moves.pop()?;
        self.keys.pop();
        let last_moved = match self.moves.last() {
            Some(previous) => previous.from().and(previous.piece()),
            None => self.start.last_moved,
        };
        self.position.take_back(played, last_moved);
        Some(played)
    }
}
