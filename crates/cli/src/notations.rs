//! `hive notations`: the registry as a table.

use std::io::{self, Write};
use std::process::ExitCode;

use hive_notation::Notation;

pub fn run() -> anyhow::Result<ExitCode> {
    let mut out = io::stdout().lock();
    writeln!(out, "Each example is White's Queen placed north-west of the first tile, a Spider.")?;
    let mut family = None;
    for notation in Notation::all() {
        if family.replace(notation.family()) != Some(notation.family()) {
            writeln!(out, "\n{}", notation.family())?;
        }
        let (example, name) = (notation.example(), notation.name());
        let (author, label) = (notation.author(), notation.label());
        writeln!(out, "  {notation:<20}  {example:<23}  {name} ({author}; {label})")?;
    }
    Ok(ExitCode::SUCCESS)
}
