//! Openings from real games.

use anyhow::{Result, ensure};
use fastrand::Rng;
use hive_explorer::Key;
use hive_rules::{Game, Rules};

use super::Options;
use crate::common::read_games;

/// A different position for each pair of games, or none if no file was named.
pub fn read(options: &Options) -> Result<Vec<Game>> {
    let Some((path, expansions)) = options.openings.as_ref().zip(options.expansions) else {
        return Ok(Vec::new());
    };
    let opening_of = |real: &Game| {
        let mut game = Game::new(Rules::tournament(expansions));
        let plies = real.moves().get(..options.opening_plies.into())?;
        let fits = real.position().rules().expansions == expansions;
        (fits && plies.iter().all(|&played| game.play(played).is_ok())).then_some(game)
    };
    let mut openings: Vec<Game> = read_games(path)?.iter().filter_map(opening_of).collect();
    openings.sort_by_key(|game| Key::of(game.position()));
    openings.dedup_by_key(|game| Key::of(game.position()));
    let found = openings.len();
    ensure!(2 * found >= options.games as usize, "{} has {found} openings", path.display());
    Rng::with_seed(options.seed).shuffle(&mut openings);
    Ok(openings)
}
