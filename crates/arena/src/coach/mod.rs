//! Fitting the coach's constants to real games, and checking it on the games that were held out.

mod accuracy;
mod chances;
mod marks;
mod real;

use anyhow::Result;
use hive_engine::{Engine, Judgement, Limits};
use hive_rules::{Game, Move};

#[derive(clap::Args)]
pub struct Options {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Fit the curve from scores to people's chances, and show its calibration
    Chances(chances::Options),
    /// Compare the accuracy of random moves and of the levels, and fit its scale
    Accuracy(accuracy::Options),
    /// Review real games, and check the marks by a longer search
    Marks(marks::Options),
}

pub fn run(options: &Options) -> Result<()> {
    match &options.command {
        Command::Chances(options) => chances::run(options),
        Command::Accuracy(options) => accuracy::run(options),
        Command::Marks(options) => marks::run(options),
    }
}

/// Each move of a game, with the game before it.
fn turns(whole: &Game) -> impl Iterator<Item = (Game, Move)> {
    let mut game = Game::from_position(whole.start().clone());
    whole.moves().iter().map(move |&played| {
        let before = game.clone();
        game.replay(played).expect("it was legal when played");
        (before, played)
    })
}

fn review(engine: &mut Engine, game: &Game, nodes: u64) -> Result<Vec<Judgement>> {
    let limits = Limits::new().nodes(nodes);
    turns(game).map(|(before, played)| Ok(engine.judge(&before, played, &limits)?)).collect()
}

/// Such as `19 of 20 (95.0%)`.
fn share(part: usize, whole: usize) -> String {
    format!("{part} of {whole} ({:.1}%)", 100.0 * part as f64 / whole.max(1) as f64)
}
