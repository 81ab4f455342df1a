//! Games between two built-in players that stop as soon as their result is plain.

use anyhow::Result;
use fastrand::Rng;
use hive_rules::{Color, Game, Outcome};

use super::player::Builtin;
use crate::common::{random_expansions, random_opening};

const OPENING_PLIES: usize = 4;
/// To save time, a game is drawn at this length.
const MOST_PLIES: usize = 110;
/// And it is over when both players give one of them this expected result.
const HOPELESS: f32 = 0.04;

/// The first player's scores in half points, with either colour, from the seed's opening.
pub fn play_pair(first: &mut Builtin, second: &mut Builtin, seed: u64) -> Result<[usize; 2]> {
    let mut rng = Rng::with_seed(seed);
    let opening = random_opening(random_expansions(&mut rng), OPENING_PLIES, &mut rng);
    Ok([play([first, second], opening.clone())?, 2 - play([second, first], opening)?])
}

/// White's score in half points. White is first in `players`.
fn play(mut players: [&mut Builtin; 2], mut game: Game) -> Result<usize> {
    let score = |winner: Option<Color>| winner.map_or(1, |w| 2 * usize::from(w == Color::White));
    players.iter_mut().for_each(|player| player.forget());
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
