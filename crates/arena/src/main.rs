//! The engine developer's tool.

mod coach;
mod common;
mod matches;
mod puzzles;
mod speed;
mod tactics;
mod text;
mod training;

use clap::Parser;

/// Matches, training, puzzles and benchmarks for Hive engines
#[derive(Parser)]
#[command(name = "arena", version)]
enum Command {
    /// Play two engines against each other
    Match(matches::Options),
    /// Compare two values of several search constants in one match
    Tune(matches::tune::Options),
    /// Train the evaluation and the move policy by self-play
    Train(training::Options),
    /// Find puzzles in the engine's own games
    Mine(puzzles::mine::Options),
    /// Prove every puzzle again
    Prove(puzzles::ProveOptions),
    /// Count the forced wins that the engine finds
    Tactics(tactics::Options),
    /// Check the coach's verdicts by a longer search
    Coach(coach::Options),
    /// Time the search
    Speed(speed::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Match(options) => matches::run(&options)?,
        Command::Tune(options) => matches::tune::run(&options)?,
        Command::Train(options) => training::run(&options)?,
        Command::Mine(options) => puzzles::mine::run(&options)?,
        Command::Prove(options) => puzzles::prove(&options)?,
        Command::Tactics(options) => tactics::run(&options)?,
        Command::Coach(options) => coach::run(&options)?,
        Command::Speed(options) => speed::run(&options),
    }
    Ok(())
}
