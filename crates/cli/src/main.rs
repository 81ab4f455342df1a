//! The `hive` command.

mod game_string;
mod perft;
mod uhp;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Tools for the tile game Hive.
#[derive(Parser)]
#[command(name = "hive", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Speak the Universal Hive Protocol on standard input and output
    Uhp,
    /// Count the move tree of a position
    Perft(perft::Args),
}

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Uhp => uhp::run(),
        Command::Perft(args) => perft::run(&args),
    };
    outcome.unwrap_or_else(|error| {
        // Whoever closed the pipe has read all that they wanted.
        if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
        {
            return ExitCode::SUCCESS;
        }
        eprintln!("hive: {error:#}");
        ExitCode::FAILURE
    })
}
