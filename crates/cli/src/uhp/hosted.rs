//! The game in progress, under the host's rules and in the host's names.

use anyhow::{Result, ensure};
use hive_notation::uhp::{self, GameStringError};
use hive_rules::{Game, Move, Refusal};

use super::options::Options;
use super::twins::Twins;

pub struct HostedGame {
    game: Game,
    twins: Twins,
}

impl HostedGame {
    pub fn read(text: &str, options: &Options) -> Result<HostedGame> {
        let mut twins = Twins::default();
        if !options.twins_in_order.on {
            text.split(';').for_each(|played| twins.enter(played));
        }
        let game = uhp::read_game(&twins.to_ours(text), options.opening(), options.repetition())
            .map_err(|mut error| {
                if let GameStringError::Move { text, cause, .. } = &mut error {
                    (*text, *cause) = (twins.to_host(text), twins.in_host_terms(cause.clone()));
                }
                error
            })?;
        twins.settle(game.position());
        Ok(HostedGame { game, twins })
    }

    /// Takes on new rules. A Queen that has opened stays where she is.
    pub fn adopt(&mut self, options: &Options) {
        let rules = self.game.start().rules();
        if (rules.opening, rules.repetition) == (options.opening(), options.repetition()) {
            return;
        }
        let text = uhp::write_game(&self.game);
        let under = |opening| uhp::read_game(&text, opening, options.repetition());
        if let Ok(game) = under(options.opening()).or_else(|_| under(rules.opening)) {
            self.game = game;
        }
    }

    /// The game, unless it is over.
    pub fn going_on(&self) -> Result<&Game> {
        ensure!(self.game.outcome().is_none(), Refusal::GameOver);
        Ok(&self.game)
    }

    pub fn play(&mut self, text: &str, options: &Options) -> Result<()> {
        let mut twins = self.twins.clone();
        if !options.twins_in_order.on {
            twins.enter(text);
        }
        let legal = uhp::read_move(self.going_on()?.position(), &twins.to_ours(text))
            .map_err(|cause| twins.in_host_terms(cause))?;
        self.game.play(legal)?;
        twins.settle(self.game.position());
        self.twins = twins;
        Ok(())
    }

    pub fn undo(&mut self, plies: usize) -> Result<()> {
        let played = self.game.moves().len();
        ensure!(plies <= played, "cannot undo {plies}: the game has {played} moves");
        for _ in 0..plies {
            self.game.undo();
        }
        self.twins.settle(self.game.position());
        Ok(())
    }

    pub fn write(&self) -> String {
        self.twins.to_host(&uhp::write_game(&self.game))
    }

    pub fn write_move(&self, legal: Move) -> String {
        self.twins.to_host(&uhp::write_move(self.game.position(), legal))
    }
}
