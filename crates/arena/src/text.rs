//! Games and positions as text.

use anyhow::{Context, Result};
use hive_notation::{read_setup, uhp};
use hive_rules::{Color, Expansions, Game, Opening, Outcome, Position, Repetition, Rules};

pub fn read_game_type(text: &str) -> Result<Expansions> {
    uhp::read_game_type(text).context("expected a game type such as Base or Base+MLP")
}

pub fn read_position(text: &str, expansions: Expansions) -> Result<Position> {
    Ok(read_setup(text)?.build(Rules::tournament(expansions))?)
}

/// A UHP game string. As in recorded games, a Queen may open and repetition ends nothing.
pub fn read_game(text: &str) -> Result<Game> {
    let mut fields = text.split(';');
    let expansions = read_game_type(fields.next().unwrap_or_default())?;
    let mut game = Game::new(Rules::new(expansions, Opening::Free, Repetition::Agreement));
    for (played, ply) in fields.skip(2).zip(1..) {
        game.play(uhp::read_move(game.position(), played).with_context(|| format!("ply {ply}"))?)?;
    }
    Ok(game)
}

pub fn game_string(game: &Game) -> String {
    let state = match game.outcome().map(Outcome::winner) {
        None if game.moves().is_empty() => "NotStarted",
        None => "InProgress",
        Some(None) => "Draw",
        Some(Some(Color::White)) => "WhiteWins",
        Some(Some(Color::Black)) => "BlackWins",
    };
    let mut position = game.start().clone();
    let kind = uhp::write_game_type(position.rules().expansions);
    let mut text =
        format!("{kind};{state};{}[{}]", game.position().turn(), game.moves().len() / 2 + 1);
    for &played in game.moves() {
        text = text + ";" + &uhp::write_move(&position, played);
        position.play(played).expect("a game's moves are legal");
    }
    text
}
