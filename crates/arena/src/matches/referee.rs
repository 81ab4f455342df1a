//! One game, by this project's rules.

use std::fmt;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use hive_rules::{Color, Game, Outcome};

use super::player::Player;

const MOST_PLIES: usize = 300;

#[derive(Debug, PartialEq)]
pub enum Ending {
    Rules(Outcome),
    /// By a player's own rule.
    Repetition,
    TooLong,
    /// This player moved illegally, overran the clock or failed.
    Forfeit(Color, String),
}

impl Ending {
    /// In half points.
    pub fn score(&self, color: Color) -> usize {
        let winner = match self {
            Ending::Rules(outcome) => outcome.winner(),
            Ending::Repetition | Ending::TooLong => None,
            Ending::Forfeit(loser, _) => Some(!*loser),
        };
        winner.map_or(1, |winner| 2 * usize::from(winner == color))
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ending::Rules(Outcome::Win(winner)) => write!(f, "{winner} wins"),
            Ending::Rules(Outcome::BothSurrounded) => f.write_str("draw: both Queens surrounded"),
            Ending::Rules(Outcome::Repetition) | Ending::Repetition => {
                f.write_str("draw: repetition")
            }
            Ending::TooLong => write!(f, "draw: {MOST_PLIES} plies"),
            Ending::Forfeit(loser, why) => write!(f, "{loser} forfeits: {why}"),
        }
    }
}

pub struct Played {
    pub game: Game,
    pub ending: Ending,
    /// White's thinking time, then Black's.
    pub clocks: [Duration; 2],
}

/// Plays on from an opening. White is first in `players`. A move that takes longer than `allowed`
/// loses.
pub fn play(players: [&mut dyn Player; 2], opening: &Game, seed: u64, allowed: Duration) -> Played {
    let mut table = Table { players, game: opening.clone(), clocks: [Duration::ZERO; 2], allowed };
    let ending = table.finish(seed).unwrap_or_else(|forfeit| forfeit);
    Played { game: table.game, ending, clocks: table.clocks }
}

struct Table<'a> {
    players: [&'a mut dyn Player; 2],
    game: Game,
    clocks: [Duration; 2],
    allowed: Duration,
}

impl Table<'_> {
    fn finish(&mut self, seed: u64) -> Result<Ending, Ending> {
        let blame =
            |color| move |error: anyhow::Error| Ending::Forfeit(color, format!("{error:#}"));
        for (color, player) in Color::ALL.into_iter().zip(&mut self.players) {
            player.begin(&self.game, seed.wrapping_mul(2) | color as u64).map_err(blame(color))?;
        }
        while self.game.moves().len() < MOST_PLIES {
            let before = self.game.clone();
            self.take_turn().map_err(blame(before.position().turn()))?;
            if let Some(outcome) = self.game.outcome() {
                return Ok(Ending::Rules(outcome));
            }
            let played = self.game.moves()[before.moves().len()];
            for (color, player) in Color::ALL.into_iter().zip(&mut self.players) {
                if player.observe(&before, played).map_err(blame(color))? {
                    // Any repetition rule needs a position to have come back.
                    if self.has_no_placement_lately() {
                        return Ok(Ending::Repetition);
                    }
                    return Err(Ending::Forfeit(color, "claims a draw without cause".to_owned()));
                }
            }
        }
        Ok(Ending::TooLong)
    }

    fn has_no_placement_lately(&self) -> bool {
        self.game
            .moves()
            .iter()
            .rev()
            .take(4)
            .all(|played| played.from().is_some() || played.to().is_none())
    }

    fn take_turn(&mut self) -> Result<()> {
        let mover = self.game.position().turn() as usize;
        let start = Instant::now();
        let chosen = self.players[mover].choose(&self.game)?;
        let taken = start.elapsed();
        self.clocks[mover] += taken;
        ensure!(taken <= self.allowed, "overran the clock, at {} ms", taken.as_millis());
        self.game.play(chosen).map(drop).context("illegal move")
    }
}

#[cfg(test)]
mod tests {
    use hive_rules::{Move, Rules};

    use super::super::player::{Control, hire};
    use super::*;

    struct Faulty(fn(&Game) -> Move);

    impl Player for Faulty {
        fn begin(&mut self, _: &Game, _: u64) -> Result<()> {
            Ok(())
        }

        fn choose(&mut self, game: &Game) -> Result<Move> {
            Ok(self.0(game))
        }
    }

    fn against_random(white: &mut dyn Player, allowed: Duration) -> Ending {
        let mut black = hire("random", &[], Control::default()).unwrap();
        play([white, &mut *black], &Game::new(Rules::ULTIMATE), 1, allowed).ending
    }

    #[test]
    fn an_illegal_move_loses() {
        let ending = against_random(&mut Faulty(|_| Move::Pass), Duration::MAX);
        assert!(ending.to_string().starts_with("White forfeits: illegal move"), "{ending}");
        assert_eq!(Color::ALL.map(|color| ending.score(color)), [0, 2]);
    }

    #[test]
    fn an_overrun_loses() {
        let mut slow = Faulty(|game| {
            std::thread::sleep(Duration::from_millis(5));
            game.position().legal_moves()[0]
        });
        let ending = against_random(&mut slow, Duration::from_millis(1));
        assert!(ending.to_string().starts_with("White forfeits: overran"), "{ending}");
    }

    #[test]
    fn the_engine_beats_a_random_mover() {
        let mut white = hire("builtin", &["Level=5".to_owned()], Control::default()).unwrap();
        let ending = against_random(&mut *white, Duration::MAX);
        assert_eq!(ending, Ending::Rules(Outcome::Win(Color::White)));
    }
}
