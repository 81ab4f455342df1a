//! Game strings as an engine reads and writes them: `Base+M;InProgress;Black[1];wS1`.

use std::fmt;

use anyhow::{Context, Result, ensure};
use hive_notation::{ReadError, uhp};
use hive_rules::{Color, Game, Outcome, Refusal, Rules};

const STATES: [&str; 5] = ["NotStarted", "InProgress", "Draw", "WhiteWins", "BlackWins"];

/// A game under tournament rules, with the text of each move.
pub struct UhpGame {
    game: Game,
    texts: Vec<String>,
}

impl UhpGame {
    /// Reads a game type or a game string. The moves decide the state and the turn, whatever the
    /// string claims, and may go on past a repetition.
    pub fn read(text: &str) -> Result<UhpGame> {
        let mut fields = text.split(';').map(str::trim);
        let kind = fields.next().unwrap_or_default();
        let expansions = uhp::read_game_type(kind).with_context(|| {
            format!("{} is not a game type: expected one such as Base or Base+MLP", quoted(kind))
        })?;
        if let Some(state) = fields.next() {
            let known = STATES.iter().any(|known| known.eq_ignore_ascii_case(state));
            ensure!(known, "{} is not a game state, such as InProgress", quoted(state));
            let turn = fields.next().unwrap_or_default();
            ensure!(is_turn(turn), "{} is not a turn, such as White[1]", quoted(turn));
        }
        let mut read =
            UhpGame { game: Game::new(Rules::tournament(expansions)), texts: Vec::new() };
        for (ply, text) in (1..).zip(fields) {
            read.replay(text).with_context(|| format!("ply {ply}, {}", quoted(text)))?;
        }
        Ok(read)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Plays a move, unless the game is over.
    pub fn play(&mut self, text: &str) -> Result<()> {
        ensure!(self.game.outcome().is_none(), Refusal::GameOver);
        Ok(self.replay(text)?)
    }

    pub fn undo(&mut self, plies: usize) -> Result<()> {
        let played = self.texts.len();
        ensure!(plies <= played, "cannot undo {plies}: the game has {played} moves");
        self.texts.truncate(played - plies);
        for _ in 0..plies {
            self.game.undo();
        }
        Ok(())
    }

    fn replay(&mut self, text: &str) -> Result<(), ReadError> {
        let legal = uhp::read_move(self.game.position(), text)?;
        self.texts.push(uhp::write_move(self.game.position(), legal));
        // Reading has checked it.
        _ = self.game.replay(legal);
        Ok(())
    }
}

impl fmt::Display for UhpGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position = self.game.position();
        let state = match self.game.outcome().map(Outcome::winner) {
            None if self.texts.is_empty() => "NotStarted",
            None => "InProgress",
            Some(None) => "Draw",
            Some(Some(Color::White)) => "WhiteWins",
            Some(Some(Color::Black)) => "BlackWins",
        };
        let kind = uhp::write_game_type(position.rules().expansions);
        write!(f, "{kind};{state};{}[{}]", position.turn(), self.texts.len() / 2 + 1)?;
        self.texts.iter().try_for_each(|text| write!(f, ";{text}"))
    }
}

fn is_turn(text: &str) -> bool {
    let Some((color, number)) = text.strip_suffix(']').and_then(|text| text.split_once('[')) else {
        return false;
    };
    let is_color = Color::ALL.iter().any(|known| known.to_string().eq_ignore_ascii_case(color));
    is_color && number.parse::<u64>().is_ok()
}

/// A user's text for a message: short, and on one line.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let printable = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
    let start: String = text.chars().take(LONGEST).map(printable).collect();
    format!("\"{start}{}\"", if text.chars().nth(LONGEST).is_some() { "…" } else { "" })
}
