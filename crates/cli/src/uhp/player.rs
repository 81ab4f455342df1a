//! The engine behind `bestmove`.

use std::hash::{BuildHasher, RandomState};
use std::hint::black_box;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use hive_engine::{Engine, Level, Limits};
use hive_rules::{Game, Move, Refusal};

use super::interrupt;
use super::options::Options;
use super::quote::quoted;

#[derive(Default)]
pub struct Player {
    engine: Engine,
    pub options: Options,
    drawn_seed: u64,
}

impl Player {
    pub fn new_game(&mut self) {
        self.engine.new_game();
        self.drawn_seed = RandomState::new().hash_one(());
    }

    /// Answers the `options` command. A failure changes none of them.
    pub fn configure(&mut self, arguments: &str) -> Result<String> {
        let mut options = self.options;
        let reply = options.answer(arguments)?;
        let table_mib = options.table_mib.value;
        if table_mib != self.options.table_mib.value {
            ensure!(has_memory_for(table_mib), "there is not enough memory for {table_mib} MiB");
            self.engine = Engine::with_table_mib(table_mib as usize);
        }
        self.engine.set_threads(options.threads.value as usize);
        self.options = options;
        Ok(reply)
    }

    pub fn best_move(&mut self, game: &Game, arguments: &str) -> Result<Move> {
        let level = Level::new(self.options.level.value as u8).unwrap_or_default();
        let seed = match self.options.seed.value {
            0 => self.drawn_seed,
            chosen => chosen.into(),
        };
        let limits = read_limit(arguments)?.level(level).seed(seed);
        let analysis = interrupt::during(|cancel| self.engine.search(game, &limits.cancel(cancel)));
        analysis.best_move().context(Refusal::GameOver)
    }
}

/// Asks first, because an allocation that fails ends the process.
fn has_memory_for(table_mib: u32) -> bool {
    /// What a search needs besides its table.
    const SPARE_MIB: usize = 4;
    let mib = (1 << table_mib.ilog2()) + SPARE_MIB;
    let mut trial = Vec::<u8>::new();
    let granted = trial.try_reserve_exact(mib << 20).is_ok();
    black_box(trial);
    granted
}

fn read_limit(arguments: &str) -> Result<Limits> {
    let (kind, value) = arguments.split_once(char::is_whitespace).unwrap_or((arguments, ""));
    let (limits, value) = (Limits::new(), value.trim());
    let expected = |what| format!("{} is not {what}", quoted(value));
    Ok(match kind.to_ascii_lowercase().as_str() {
        "time" => {
            limits.time(read_clock(value).with_context(|| expected("a time such as 00:00:05"))?)
        }
        "seconds" => {
            limits.time(read_seconds(value).with_context(|| expected("a number of seconds"))?)
        }
        "depth" => {
            let depth = value.parse().ok().filter(|&depth| depth > 0);
            limits.depth(depth.with_context(|| expected("a depth from 1 to 64"))?)
        }
        _ => bail!("expected bestmove time hh:mm:ss, bestmove seconds S or bestmove depth N"),
    })
}

fn read_seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.parse().ok()?).ok()
}

/// `hh:mm:ss`, with or without a fraction.
fn read_clock(text: &str) -> Option<Duration> {
    let [hours, minutes, seconds] = text.split(':').collect::<Vec<_>>()[..] else { return None };
    let minutes =
        60 * u64::from(hours.parse::<u32>().ok()?) + u64::from(minutes.parse::<u32>().ok()?);
    Duration::from_secs(60 * minutes).checked_add(read_seconds(seconds)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_has_three_parts_and_perhaps_a_fraction() {
        assert_eq!(read_clock("01:02:03.250"), Some(Duration::from_millis(3_723_250)));
        for bad in ["", "5", "00:05", "0:0:-1", "0:0:nan", "0:0:1e99", "0:0:0:0"] {
            assert_eq!(read_clock(bad), None, "{bad}");
        }
    }
}
