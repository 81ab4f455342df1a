//! `hive perft`.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::game_string::UhpGame;

#[derive(clap::Args)]
pub struct Args {
    /// The number of plies to look ahead
    depth: u8,
    /// A game type such as Base+MLP, or a whole game string
    game_string: String,
}

pub fn run(Args { depth, game_string }: &Args) -> anyhow::Result<ExitCode> {
    let game = UhpGame::read(game_string)?;
    let leaves = hive_rules::perft(game.game().position(), *depth);
    writeln!(io::stdout(), "perft({depth}) = {leaves}")?;
    Ok(ExitCode::SUCCESS)
}
