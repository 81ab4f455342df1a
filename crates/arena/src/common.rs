//! What several commands share.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use fastrand::Rng;
use hive_notation::uhp::read_game;
use hive_rules::{Expansions, Game, Move, Opening, Position, Repetition, Rules};
use indicatif::{ProgressBar, ProgressStyle};

/// A game of random moves under the tournament rules.
pub fn random_opening(expansions: Expansions, plies: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(Rules::tournament(expansions));
    while game.moves().len() < plies {
        let played = random_move(game.position(), rng).map(|chosen| game.play(chosen));
        if !matches!(played, Some(Ok(_))) || game.outcome().is_some() {
            game = Game::new(Rules::tournament(expansions));
        }
    }
    game
}

/// Any legal move. They are sorted first, so that a seed outlasts changes to the generator.
pub fn random_move(position: &Position, rng: &mut Rng) -> Option<Move> {
    let mut moves = position.legal_moves();
    moves.sort_unstable();
    rng.choice(moves)
}

/// The base game and the full set mostly, and now and then any other.
pub fn random_expansions(rng: &mut Rng) -> Expansions {
    match rng.u8(..20) {
        0..8 => Expansions::NONE,
        8..18 => Expansions::ALL,
        _ => Expansions::combinations()[rng.usize(1..7)],
    }
}

/// A bar on standard error, hidden unless that is a terminal.
pub fn progress_bar(len: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {eta} left  {msg}");
    ProgressBar::new(len as u64).with_style(style.expect("the template is valid"))
}

/// A time from zero to a day.
pub fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| "expected seconds, such as 0.1".to_owned())
}

pub fn read_text(path: &Path) -> Result<String> {
    std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// The games on those lines of a file that end in a game string.
pub fn read_games(path: &Path) -> Result<Vec<Game>> {
    let game_on = |line: &str| {
        read_game(line.rsplit('\t').next()?, Opening::Free, Repetition::Agreement).ok()
    };
    let games: Vec<Game> = read_text(path)?.lines().filter_map(game_on).collect();
    anyhow::ensure!(!games.is_empty(), "no line of {} ends in a game string", path.display());
    Ok(games)
}
