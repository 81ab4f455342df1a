//! Testing many search constants in the same games.
//!
//! In each pair of games a coin decides, for each constant, which player has which value. The other
//! constants then average out, so every game counts towards every comparison.

use anyhow::{Context, Result};
use fastrand::Rng;
use hive_rules::{Color, Game, Outcome};

use super::player::{Builtin, Control, parse_option};
use super::stats::Tally;
use crate::common::{progress_bar, random_expansions, random_opening};

const OPENING_PLIES: usize = 4;
/// To save time, a game is drawn at this length.
const MOST_PLIES: usize = 110;
/// And it is over when both players give one of them this expected result.
const HOPELESS: f32 = 0.04;

#[derive(clap::Args)]
pub struct Options {
    /// A constant and two values. The score is that of the second value
    #[arg(value_name = "NAME=OLD,NEW", required = true, value_parser = parse_trial)]
    trials: Vec<Trial>,
    /// An option of both players, such as Nodes=5000
    #[arg(long, short = 'o', value_name = "NAME=VALUE")]
    option: Vec<String>,
    /// How many games, rounded up to whole pairs
    #[arg(long, default_value_t = 1000)]
    games: usize,
    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The old setting and the new, each as `Name=value`.
type Trial = [String; 2];

fn parse_trial(text: &str) -> Result<Trial> {
    let parts =
        text.split_once('=').and_then(|(name, values)| Some((name, values.split_once(',')?)));
    let (name, (old, new)) = parts.context("expected NAME=OLD,NEW")?;
    Ok([old, new].map(|value| format!("{name}={value}")))
}

pub fn run(options: &Options) -> Result<()> {
    let mut tallies: Vec<Tally> = options.trials.iter().map(|_| Tally::default()).collect();
    let pairs = options.games.div_ceil(2);
    for number in progress_bar(pairs).wrap_iter(0..pairs as u64) {
        let mut rng = Rng::with_seed(options.seed.rotate_left(32) ^ number);
        let opening = random_opening(random_expansions(&mut rng), OPENING_PLIES, &mut rng);
        let first_has_new: Vec<bool> = options.trials.iter().map(|_| rng.bool()).collect();
        let player = |is_first: bool| {
            let trials = options.trials.iter().zip(&first_has_new);
            let settings = trials.map(|(trial, &new)| &trial[usize::from(new == is_first)]);
            let settings = options.option.iter().chain(settings).map(parse_option);
            Builtin::new(&settings.collect::<Result<Vec<_>>>()?, Control::default())
        };
        let (mut first, mut second) = (player(true)?, player(false)?);
        let scores = [
            play([&mut first, &mut second], opening.clone())?,
            2 - play([&mut second, &mut first], opening)?,
        ];
        for (tally, new) in tallies.iter_mut().zip(first_has_new) {
            tally.add(scores.map(|score| if new { score } else { 2 - score }));
        }
    }
    for ([old, new], tally) in options.trials.iter().zip(tallies) {
        println!("{new} against {old}: {tally}");
    }
    Ok(())
}

/// White's score in half points. White is first in `players`.
fn play(players: [&mut Builtin; 2], mut game: Game) -> Result<usize> {
    let score = |winner: Option<Color>| winner.map_or(1, |w| 2 * usize::from(w == Color::White));
    let mut last_expectation = 0.5;
    while game.outcome().is_none() && game.moves().len() < MOST_PLIES {
        let turn = game.position().turn();
        let line = players[turn as usize].best_line(&game)?;
        let expectation = line.score.expectation();
        if expectation < HOPELESS && last_expectation > 1.0 - HOPELESS {
            return Ok(score(Some(!turn)));
        }
        last_expectation = expectation;
        game.play(line.moves[0])?;
    }
    Ok(score(game.outcome().and_then(Outcome::winner)))
}
