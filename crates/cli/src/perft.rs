//! `hive perft`.

use std::io::{self, Write};
use std::process::ExitCode;

use hive_notation::uhp;
use hive_rules::{Opening, Repetition};

#[derive(clap::Args)]
pub struct Args {
    /// The number of plies to look ahead
    depth: u8,
    /// A game type such as Base+MLP, or a whole game string
    game_string: String,
}

pub fn run(Args { depth, game_string }: &Args) -> anyhow::Result<ExitCode> {
    let game = uhp::read_game(game_string, Opening::Tournament, Repetition::Automatic)?;
    let leaves = hive_rules::perft(game.position(), *depth);
    writeln!(io::stdout(), "perft({depth}) = {leaves}")?;
    Ok(ExitCode::SUCCESS)
}
