//! The `options` command.

use std::fmt;

use anyhow::{Context, Result, bail};
use hive_engine::{Engine, Level};

use super::quote::quoted;

/// A whole number within bounds.
pub struct Setting {
    name: &'static str,
    pub value: u32,
    default: u32,
    range: (u32, u32),
}

impl Setting {
    const fn new(name: &'static str, default: u32, range: (u32, u32)) -> Setting {
        Setting { name, value: default, default, range }
    }

    fn set(&mut self, text: &str) -> Result<()> {
        let (name, (least, most)) = (self.name, self.range);
        let value = text.parse().ok().filter(|value| (least..=most).contains(value));
        self.value = value
            .with_context(|| format!("{name} runs from {least} to {most}, not {}", quoted(text)))?;
        Ok(())
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Setting { name, value, default, range: (least, most) } = self;
        write!(f, "{name};int;{value};{default};{least};{most}")
    }
}

pub struct Options {
    pub level: Setting,
    pub threads: Setting,
    /// Zero draws a new seed for each game.
    pub seed: Setting,
    pub table_mib: Setting,
}

impl Default for Options {
    fn default() -> Options {
        let [weakest, strongest] = [Level::WEAKEST, Level::STRONGEST].map(|l| l.number().into());
        Options {
            level: Setting::new("Level", strongest, (weakest, strongest)),
            threads: Setting::new("NumThreads", 1, (1, 256)),
            // Hosts read an `int` as 32 bits with a sign.
            seed: Setting::new("Seed", 0, (0, i32::MAX as u32)),
            table_mib: Setting::new("TableSizeMiB", Engine::DEFAULT_TABLE_MIB as u32, (1, 1024)),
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

    fn all(&mut self) -> [&mut Setting; 4] {
        [&mut self.level, &mut self.threads, &mut self.seed, &mut self.table_mib]
    }

    fn named(&mut self, name: &str) -> Result<&mut Setting> {
        let known = self.all().map(|setting| setting.name).join(", ");
        let found = self.all().into_iter().find(|setting| setting.name.eq_ignore_ascii_case(name));
        found.with_context(|| format!("{} is not an option: expected one of {known}", quoted(name)))
    }
}
