//! Bug sets and positions as text.

use anyhow::{Context, Result};
use hive_notation::{read_setup, uhp};
use hive_rules::{Expansions, Position, Rules};

pub fn read_game_type(text: &str) -> Result<Expansions> {
    uhp::read_game_type(text).context("expected a game type such as Base or Base+MLP")
}

pub fn read_position(text: &str, expansions: Expansions) -> Result<Position> {
    Ok(read_setup(text)?.build(Rules::tournament(expansions))?)
}
