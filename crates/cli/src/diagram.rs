//! `hive diagram`.

use std::io::{self, Write};
use std::num::NonZero;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{anyhow, bail};
use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use hive_diagram::{Diagram, Orientation, TileSet};
use hive_notation::Notation;
use hive_record::{NodeId, Reading, Record};

use crate::input::{self, Id, Item};

#[derive(clap::Args)]
pub struct Args {
    /// A record in any format, or a folder or an archive; `-` is standard input
    file: PathBuf,
    /// Draw the position after this many plies [default: all of them]
    #[arg(long, value_name = "N")]
    ply: Option<usize>,
    /// Which game of several, from 1
    #[arg(long, value_name = "N", default_value = "1")]
    game: NonZero<usize>,
    /// The notation of the moves [default: the Notation tag, or else detected]
    #[arg(long, value_name = "ID", value_parser = input::id_parser(), ignore_case = true, hide_possible_values = true)]
    from: Option<Id>,
    /// Name the cells as this notation does
    #[arg(long, value_name = "ID", value_parser = grid_parser())]
    grid: Option<Notation>,
    /// Which way the hexagons lie [default: as the grid needs, or else pointy]
    #[arg(long)]
    orientation: Option<Lie>,
    /// Use black and white tiles
    #[arg(long)]
    carbon: bool,
    /// Tell twins apart by dots
    #[arg(long)]
    dots: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Lie {
    Pointy,
    Flat,
}

fn grid_parser() -> impl TypedValueParser<Value = Notation> {
    let grids = Notation::all().filter(|n| n.orientation().is_some() && !n.is_whole_record());
    PossibleValuesParser::new(grids.map(Notation::id))
        .map(|id| Notation::by_id(&id).unwrap_or_default())
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let (place, reading) = chosen_game(args)?;
    let line = reading.record.main_line();
    // What comes before the damage can still be drawn.
    match (input::describe_error(&reading), args.ply) {
        (Some(error), Some(ply)) if (1..=line.len()).contains(&ply) => {
            eprintln!("hive: {place}: note: {error}")
        }
        (Some(error), _) => bail!("{place}: {error}"),
        (None, Some(ply)) if ply > line.len() => {
            bail!("{place}: there is no ply {ply}; the game has {}", line.len())
        }
        (None, _) => {}
    }
    for note in &reading.notes {
        eprintln!("hive: {place}: note: {note}");
    }
    let node = line[..args.ply.unwrap_or(line.len())].last().copied().unwrap_or(NodeId::ROOT);
    let svg = draw(&reading.record, node, args).to_string();
    writeln!(io::stdout(), "{}", svg.trim_end())?;
    Ok(ExitCode::SUCCESS)
}

fn chosen_game(args: &Args) -> anyhow::Result<(String, Reading)> {
    let (mut seen, mut last_failure) = (0, None);
    let chosen = input::read(&args.file, args.from, &mut |found| {
        let game = match found.item {
            Item::Skipped => return ControlFlow::Continue(()),
            Item::Game(reading) => Ok((found.place, reading)),
            Item::Failure(error) => Err(error.context(found.place)),
        };
        seen += 1;
        if seen == args.game.get() {
            return ControlFlow::Break(game);
        }
        last_failure = game.err();
        ControlFlow::Continue(())
    });
    let missing =
        || anyhow!("{}: there is no game {}; it has {seen}", args.file.display(), args.game);
    chosen.break_value().unwrap_or_else(|| Err(last_failure.unwrap_or_else(missing)))
}

fn draw(record: &Record, node: NodeId, args: &Args) -> Diagram {
    let diagram = Diagram::of_record(record, node, args.grid)
        .tile_set(if args.carbon { TileSet::Carbon } else { TileSet::Classic })
        .dots(args.dots);
    match args.orientation {
        Some(Lie::Pointy) => diagram.orientation(Orientation::Pointy),
        Some(Lie::Flat) => diagram.orientation(Orientation::Flat),
        None => diagram,
    }
}
