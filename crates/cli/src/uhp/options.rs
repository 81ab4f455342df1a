//! The `options` command.

use std::fmt;

use anyhow::{Context, Result, bail};
use hive_engine::{Engine, Level};
use hive_rules::{Opening, Repetition};

use super::quote::quoted;

trait Setting: fmt::Display {
    fn name(&self) -> &'static str;
    fn set(&mut self, text: &str) -> Result<()>;
}

/// A whole number within bounds.
#[derive(Clone, Copy)]
pub struct Number {
    name: &'static str,
    pub value: u32,
    default: u32,
    range: (u32, u32),
}

impl Number {
    const fn new(name: &'static str, default: u32, range: (u32, u32)) -> Number {
        Number { name, value: default, default, range }
    }
}

impl Setting for Number {
    fn name(&self) -> &'static str {
        self.name
    }

    fn set(&mut self, text: &str) -> Result<()> {
        let (name, (least, most)) = (self.name, self.range);
        let value = text.parse().ok().filter(|value| (least..=most).contains(value));
        self.value = value
            .with_context(|| format!("{name} runs from {least} to {most}, not {}", quoted(text)))?;
        Ok(())
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Number { name, value, default, range: (least, most) } = self;
        write!(f, "{name};int;{value};{default};{least};{most}")
    }
}

#[derive(Clone, Copy)]
pub struct Switch {
    name: &'static str,
    pub on: bool,
    default: bool,
}

impl Switch {
    const fn new(name: &'static str, default: bool) -> Switch {
        Switch { name, on: default, default }
    }
}

impl Setting for Switch {
    fn name(&self) -> &'static str {
        self.name
    }

    fn set(&mut self, text: &str) -> Result<()> {
        let on = text.to_ascii_lowercase().parse().ok();
        self.on =
            on.with_context(|| format!("{} is True or False, not {}", self.name, quoted(text)))?;
        Ok(())
    }
}

impl fmt::Display for Switch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |on| if on { "True" } else { "False" };
        write!(f, "{};bool;{};{}", self.name, word(self.on), word(self.default))
    }
}

#[derive(Clone, Copy)]
pub struct Options {
    pub level: Number,
    pub threads: Number,
    /// Zero draws a new seed for each game.
    pub seed: Number,
    pub table_mib: Number,
    repetition_draws: Switch,
    pub twins_in_order: Switch,
    queen_may_open: Switch,
}

impl Default for Options {
    fn default() -> Options {
        let [weakest, strongest] = [Level::WEAKEST, Level::STRONGEST].map(|l| l.number().into());
        Options {
            level: Number::new("Level", strongest, (weakest, strongest)),
            threads: Number::new("NumThreads", 1, (1, 256)),
            // Hosts read an `int` as 32 bits with a sign.
            seed: Number::new("Seed", 0, (0, i32::MAX as u32)),
            table_mib: Number::new("TableSizeMiB", Engine::DEFAULT_TABLE_MIB as u32, (1, 1024)),
            repetition_draws: Switch::new("RepetitionDraws", true),
            twins_in_order: Switch::new("TwinsInOrder", true),
            queen_may_open: Switch::new("QueenMayOpen", false),
        }
    }
}

impl Options {
    pub fn answer(&mut self, arguments: &str) -> Result<String> {
        let words: Vec<&str> = arguments.split_whitespace().collect();
        match words[..] {
            [] => Ok(self.all().map(|setting| setting.to_string()).join("\n")),
            [verb, name] if verb.eq_ignore_ascii_case("get") => Ok(self.named(name)?.to_string()),
            [verb, name, value] if verb.eq_ignore_ascii_case("set") => {
                let setting = self.named(name)?;
                setting.set(value)?;
                Ok(setting.to_string())
            }
            _ => bail!("expected options, options get NAME or options set NAME VALUE"),
        }
    }

    pub fn opening(&self) -> Opening {
        if self.queen_may_open.on { Opening::Free } else { Opening::Tournament }
    }

    pub fn repetition(&self) -> Repetition {
        if self.repetition_draws.on { Repetition::Automatic } else { Repetition::Agreement }
    }

    fn all(&mut self) -> [&mut dyn Setting; 7] {
        [
            &mut self.level,
            &mut self.threads,
            &mut self.seed,
            &mut self.table_mib,
            &mut self.repetition_draws,
            &mut self.twins_in_order,
            &mut self.queen_may_open,
        ]
    }

    fn named(&mut self, name: &str) -> Result<&mut dyn Setting> {
        let known = self.all().map(|setting| setting.name()).join(", ");
        let found =
            self.all().into_iter().find(|setting| setting.name().eq_ignore_ascii_case(name));
        found.with_context(|| format!("{} is not an option: expected one of {known}", quoted(name)))
    }
}
