//! The `hive` command.

use clap::Parser;

/// Tools for the tile game Hive.
#[derive(Parser)]
#[command(name = "hive", version)]
struct Cli {}

fn main() {
    Cli::parse();
}
