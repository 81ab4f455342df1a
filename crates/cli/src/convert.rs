//! `hive convert`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::ValueEnum;
use hive_notation::Reflect;
use hive_record::{Note, Record, WriteError};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::input::{self, Found, Id};

/// Quick jobs show no progress bar.
const PATIENCE: Duration = Duration::from_millis(100);
const STEPS_A_FILE: u64 = 1000;

#[derive(clap::Args)]
pub struct Args {
    /// The notation of the moves [default: the Notation tag, or else detected]
    #[arg(long, value_name = "ID", value_parser = input::id_parser(), ignore_case = true, hide_possible_values = true)]
    from: Option<Id>,
    /// The format or notation to write
    #[arg(long, value_name = "ID", value_parser = input::id_parser(), ignore_case = true)]
    to: Id,
    /// Turn and mirror each game before writing it
    #[arg(long, value_name = "HOW")]
    reflect: Option<Reflection>,
    /// Records in any format, or folders, zip archives or gzip files of them; `-` is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Reflection {
    /// The first bug off the starting axis lands on a positive row
    Row1,
    /// The Queens lie as in Standard Position
    StandardPosition,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let bar = ProgressBar::with_draw_target(
        Some(args.files.len() as u64 * STEPS_A_FILE),
        ProgressDrawTarget::hidden(),
    );
    bar.set_style(ProgressStyle::with_template("{wide_bar} {percent:>3}%")?);
    let out = BufWriter::new(io::stdout().lock());
    let mut job = Job { args, out, bar, written: 0, failed: false, losses: Vec::new() };
    let mut hidden_since = Some(Instant::now());
    let finished = args.files.iter().zip(0..).try_for_each(|(file, index)| {
        input::games(file, args.from).try_for_each(|found| {
            if hidden_since.take_if(|since| since.elapsed() > PATIENCE).is_some() {
                job.bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            job.bar
                .set_position(index * STEPS_A_FILE + (found.progress * STEPS_A_FILE as f64) as u64);
            job.take(found)
        })
    });
    job.bar.finish_and_clear();
    finished?;
    job.out.flush()?;
    for loss in &job.losses {
        job.say(&format!("note: {loss}"));
    }
    Ok(if job.failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

struct Job<'a> {
    args: &'a Args,
    out: BufWriter<io::StdoutLock<'a>>,
    bar: ProgressBar,
    written: usize,
    failed: bool,
    /// What the format could not hold. Each is said once, at the end.
    losses: Vec<Note>,
}

impl Job<'_> {
    fn take(&mut self, found: Found) -> io::Result<()> {
        let place = found.place.clone();
        let Some(record) = found.record(|note| self.say(&format!("{place}: {note}"))) else {
            return Ok(());
        };
        let converted = record.and_then(|record| self.convert(record).map_err(|e| e.to_string()));
        match converted {
            Ok(text) => self.write(&text)?,
            Err(error) => {
                self.failed = true;
                self.say(&format!("{place}: {error}"));
            }
        }
        Ok(())
    }

    fn convert(&mut self, record: Record) -> Result<String, WriteError> {
        let reflect = match self.args.reflect {
            None => Reflect::None,
            Some(Reflection::Row1) => Reflect::Row1,
            Some(Reflection::StandardPosition) => Reflect::StandardPosition,
        };
        let export = match self.args.to {
            Id::Pgn => return Ok(record.reflected(reflect).to_pgn()),
            Id::Sgf => return record.reflected(reflect).to_sgf(),
            Id::Notation(notation) => record.to_notation(notation, reflect)?,
        };
        for note in export.notes {
            if !self.losses.contains(&note) {
                self.losses.push(note);
            }
        }
        Ok(export.text)
    }

    /// A blank line separates games, unless each takes one line.
    fn write(&mut self, text: &str) -> io::Result<()> {
        let is_one_line = !text.ends_with('\n');
        let before = if self.written > 0 && !is_one_line { "\n" } else { "" };
        self.written += 1;
        write!(self.out, "{before}{text}{}", if is_one_line { "\n" } else { "" })
    }

    fn say(&self, message: &str) {
        // Standard error may be a closed pipe too, and then nobody is listening.
        _ = self.bar.suspend(|| io::stderr().write_all(format!("hive: {message}\n").as_bytes()));
    }
}
