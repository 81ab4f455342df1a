//! The protocol's commands.

use anyhow::{Context, Result, bail, ensure};

use super::hosted::HostedGame;
use super::player::Player;
use super::quote::quoted;

const COMMANDS: &str = "info, newgame, play, pass, validmoves, bestmove, undo, options, exit";
const NO_GAME: &str = "there is no game: send newgame first";

#[derive(Default)]
pub struct Server {
    game: Option<HostedGame>,
    player: Player,
}

impl Server {
    /// The reply to one command, without its closing `ok`. A failure leaves the game unchanged.
    pub fn answer(&mut self, line: &str) -> String {
        let (command, arguments) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        self.run(&command.to_ascii_lowercase(), arguments.trim())
            .unwrap_or_else(|error| format!("err {error:#}"))
    }

    fn run(&mut self, command: &str, arguments: &str) -> Result<String> {
        let takes_none = ["info", "help", "pass", "validmoves"].contains(&command);
        ensure!(!takes_none || arguments.is_empty(), "{command} takes no arguments");
        match command {
            "info" => {
                Ok(format!("id hive {}\nMosquito;Ladybug;Pillbug", env!("CARGO_PKG_VERSION")))
            }
            "help" => Ok(format!("Commands: {COMMANDS}")),
            "newgame" => {
                let text = if arguments.is_empty() { "Base" } else { arguments };
                let game = HostedGame::read(text, &self.player.options)?;
                self.player.new_game();
                Ok(self.game.insert(game).write())
            }
            "play" => self.play(arguments),
            "pass" => self.play("pass"),
            "validmoves" => self.valid_moves(),
            "bestmove" => {
                let game = self.game.as_ref().context(NO_GAME)?;
                Ok(game.write_move(self.player.best_move(game.going_on()?, arguments)?))
            }
            "options" => {
                let reply = self.player.configure(arguments)?;
                if let Some(game) = &mut self.game {
                    game.adopt(&self.player.options);
                }
                Ok(reply)
            }
            "undo" => self.undo(arguments),
            _ => bail!("{} is not a command: expected one of {COMMANDS}", quoted(command)),
        }
    }

    fn play(&mut self, text: &str) -> Result<String> {
        ensure!(!text.is_empty(), "play needs a move, such as wS1 or bQ wS1-");
        let game = self.game.as_mut().context(NO_GAME)?;
        Ok(match game.play(text, &self.player.options) {
            Ok(()) => game.write(),
            Err(cause) => format!("invalidmove {}: {cause}", quoted(text)),
        })
    }

    fn valid_moves(&self) -> Result<String> {
        let game = self.game.as_ref().context(NO_GAME)?;
        let moves = game.going_on()?.position().legal_moves().into_iter();
        Ok(moves.map(|legal| game.write_move(legal)).collect::<Vec<_>>().join(";"))
    }

    fn undo(&mut self, count: &str) -> Result<String> {
        let game = self.game.as_mut().context(NO_GAME)?;
        let plies = if count.is_empty() { Some(1) } else { count.parse().ok().filter(|&n| n > 0) };
        game.undo(plies.with_context(|| format!("{} is not a number of moves", quoted(count)))?)?;
        Ok(game.write())
    }
}
