//! The protocol's commands.

use anyhow::{Context, Result, bail, ensure};
use hive_notation::uhp;
use hive_rules::{Game, Opening, Refusal, Repetition};

use super::player::Player;
use super::quote::quoted;

const COMMANDS: &str = "info, newgame, play, pass, validmoves, bestmove, undo, options, exit";
const NO_GAME: &str = "there is no game: send newgame first";

#[derive(Default)]
pub struct Server {
    game: Option<Game>,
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
                let game = uhp::read_game(text, Opening::Tournament, Repetition::Automatic)?;
                self.player.new_game();
                Ok(uhp::write_game(self.game.insert(game)))
            }
            "play" => self.play(arguments),
            "pass" => self.play("pass"),
            "validmoves" => self.valid_moves(),
            "bestmove" => self.player.best_move(self.game.as_ref().context(NO_GAME)?, arguments),
            "options" => self.player.options(arguments),
            "undo" => self.undo(arguments),
            _ => bail!("{} is not a command: expected one of {COMMANDS}", quoted(command)),
        }
    }

    fn play(&mut self, text: &str) -> Result<String> {
        ensure!(!text.is_empty(), "play needs a move, such as wS1 or bQ wS1-");
        let game = self.game.as_mut().context(NO_GAME)?;
        Ok(match play(game, text) {
            Ok(()) => uhp::write_game(game),
            Err(cause) => format!("invalidmove {}: {cause}", quoted(text)),
        })
    }

    fn valid_moves(&self) -> Result<String> {
        let game = self.game.as_ref().context(NO_GAME)?;
        ensure!(game.outcome().is_none(), Refusal::GameOver);
        let moves = game.position().legal_moves().into_iter();
        Ok(moves.map(|legal| uhp::write_move(game.position(), legal)).collect::<Vec<_>>().join(";"))
    }

    fn undo(&mut self, count: &str) -> Result<String> {
        let game = self.game.as_mut().context(NO_GAME)?;
        let plies = if count.is_empty() { Some(1) } else { count.parse().ok().filter(|&n| n > 0) };
        let plies = plies.with_context(|| format!("{} is not a number of moves", quoted(count)))?;
        let played = game.moves().len();
        ensure!(plies <= played, "cannot undo {plies}: the game has {played} moves");
        for _ in 0..plies {
            game.undo();
        }
        Ok(uhp::write_game(game))
    }
}

fn play(game: &mut Game, text: &str) -> Result<()> {
    ensure!(game.outcome().is_none(), Refusal::GameOver);
    game.play(uhp::read_move(game.position(), text)?)?;
    Ok(())
}
