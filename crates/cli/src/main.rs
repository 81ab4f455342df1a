//! The `hive` command.

mod convert;
mod diagram;
mod explore;
mod input;
mod notations;
mod perft;
mod review;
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
    /// Convert games between formats and notations
    Convert(convert::Args),
    /// Draw a position of a game as SVG, or its moves as an animated GIF
    Diagram(diagram::Args),
    /// Count the moves that were played from a position, and their results
    Explore(explore::Args),
    /// Judge each move of a game, and write it as PGN with signs, reasons and better lines
    Review(review::Args),
    /// Speak the Universal Hive Protocol on standard input and output
    Uhp,
    /// List the notations, with an example of each
    Notations,
    /// Count the move tree of a position
    Perft(perft::Args),
}

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Convert(args) => convert::run(&args),
        Command::Diagram(args) => diagram::run(&args),
        Command::Explore(args) => explore::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Uhp => uhp::run(),
        Command::Notations => notations::run(),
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
