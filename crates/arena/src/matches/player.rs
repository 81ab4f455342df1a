//! Who can take part in a match.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use fastrand::Rng;
use hive_engine::lab::{Tuning, Weights};
use hive_engine::{Engine, Level, Limits, Line};
use hive_rules::{Game, Move};

use super::uhp::Uhp;
use crate::common::random_move;
use crate::training::load_weights;

/// What each move may take.
#[derive(Clone, Copy, Default)]
pub struct Control {
    pub time: Option<Duration>,
    pub depth: Option<u8>,
}

/// An error from any method loses the game.
pub trait Player {
    /// Starts from an opening.
    fn begin(&mut self, game: &Game, seed: u64) -> Result<()>;

    /// Its move in the game's position.
    fn choose(&mut self, game: &Game) -> Result<Move>;

    /// Hears of a legal move by either side in the game's position, and tells whether its own
    /// repetition rule now draws the game.
    fn observe(&mut self, _game: &Game, _played: Move) -> Result<bool> {
        Ok(false)
    }
}

/// `random`, `builtin` or a command that speaks UHP, with options as `Name=value`.
pub fn hire(name: &str, options: &[String], control: Control) -> Result<Box<dyn Player>> {
    let options = options.iter().map(parse_option).collect::<Result<Vec<_>>>()?;
    Ok(match name {
        "random" if options.is_empty() => Box::new(Random(Rng::with_seed(0))),
        "random" => bail!("the random mover has no options"),
        "builtin" => Box::new(Builtin::new(&options, control)?),
        command => Box::new(Uhp::new(command, options, control)?),
    })
}

pub fn parse_option(option: impl AsRef<str>) -> Result<(String, String)> {
    let option = option.as_ref();
    let (name, value) =
        option.split_once('=').with_context(|| format!("{option}: expected Name=value"))?;
    Ok((name.to_owned(), value.to_owned()))
}

struct Random(Rng);

impl Player for Random {
    fn begin(&mut self, _: &Game, seed: u64) -> Result<()> {
        self.0.seed(seed);
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<Move> {
        random_move(game.position(), &mut self.0).context("no move")
    }
}

/// This project's engine, in the arena's own process.
pub struct Builtin {
    engine: Engine,
    limits: Limits,
}

impl Builtin {
    pub fn new(options: &[(String, String)], control: Control) -> Result<Builtin> {
        let (mut weights, mut tuning) = (Weights::trained(), Tuning::default());
        let mut limits = Limits::new();
        let mut threads = 1;
        let mut is_limited = control.time.is_some() || control.depth.is_some();
        for (name, value) in options {
            let bad = || format!("{name}={value}: not a value that the option takes");
            match name.as_str() {
                "Level" => {
                    let level = value.parse().ok().and_then(Level::new).with_context(bad)?;
                    is_limited |= level < Level::STRONGEST;
                    limits = limits.level(level);
                }
                "Nodes" => {
                    (limits, is_limited) = (limits.nodes(value.parse().with_context(bad)?), true)
                }
                "NumThreads" => threads = value.parse().with_context(bad)?,
                "Weights" => weights = load_weights(Path::new(value))?,
                _ => {
                    let constant =
                        tuning.get_mut(name).with_context(|| format!("no option {name}"))?;
                    *constant = value.parse().with_context(bad)?;
                }
            }
        }
        anyhow::ensure!(is_limited, "builtin needs --time, --depth, Nodes or a Level below 8");
        limits = control.time.into_iter().fold(limits, Limits::time);
        let mut player =
            Builtin::of(weights, tuning, control.depth.into_iter().fold(limits, Limits::depth));
        player.engine.set_threads(threads);
        Ok(player)
    }

    pub fn of(weights: Weights, tuning: Tuning, limits: Limits) -> Builtin {
        let mut engine = Engine::new();
        engine.experiment(weights, tuning);
        Builtin { engine, limits }
    }

    pub fn forget(&mut self) {
        self.engine.new_game();
    }

    pub fn best_line(&mut self, game: &Game) -> Result<Line> {
        self.engine.search(game, &self.limits).lines.into_iter().next().context("no move")
    }
}

impl Player for Builtin {
    fn begin(&mut self, _: &Game, seed: u64) -> Result<()> {
        self.forget();
        self.limits = self.limits.clone().seed(seed);
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<Move> {
        Ok(self.best_line(game)?.moves[0])
    }
}
