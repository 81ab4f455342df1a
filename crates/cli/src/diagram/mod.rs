//! `hive diagram`.

mod animation;

use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::bail;
use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use hive_diagram::{Diagram, Orientation, TileSet};
use hive_notation::Notation;
use hive_record::{NodeId, Reading, Record};

use crate::input::{self, Id};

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
    /// Show this notation's cell names or side marks, and its axis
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
    /// Draw in one ink, with no colour or shadow, for books
    #[arg(long, conflicts_with = "carbon")]
    ink: bool,
    /// Show the tiles in hand
    #[arg(long)]
    hands: bool,
    /// Leave out the names and the result
    #[arg(long)]
    no_names: bool,
    /// Write this under the picture
    #[arg(long, value_name = "TEXT")]
    caption: Option<String>,
    /// The width in pixels [default: 70 for each tile, or 600 for an animation]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(16..=4000))]
    width: Option<u32>,
    /// Write an animated GIF of the moves from --start to --ply
    #[arg(long)]
    animate: bool,
    /// Begin the animation after this many plies
    #[arg(long, value_name = "N", default_value = "0", requires = "animate")]
    start: usize,
    /// How long the animation shows each move
    #[arg(long, value_name = "MS", default_value = "1000", requires = "animate", value_parser = clap::value_parser!(u16).range(20..=20_000))]
    delay: u16,
}

#[derive(Clone, Copy, ValueEnum)]
enum Lie {
    Pointy,
    Flat,
}

fn grid_parser() -> impl TypedValueParser<Value = Notation> {
    let grids = Notation::all().filter(|n| !n.is_whole_record());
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
    let end = args.ply.unwrap_or(line.len());
    let (record, nodes) = (&reading.record, [&[NodeId::ROOT], &line[..]].concat());
    let shown = nodes.get(if args.animate { args.start } else { end }..=end).unwrap_or_default();
    let is_beyond = |&node| !record.comment(node).is_empty() || record.children(node).len() > 1;
    if shown.iter().any(is_beyond) {
        eprintln!("hive: {place}: note: a picture cannot hold comments or variations");
    }
    let after = |ply: usize| draw(record, nodes[ply], args);
    if !args.animate {
        writeln!(io::stdout(), "{}", after(end).to_string().trim_end())?;
    } else if args.start > end {
        bail!("{place}: --start {} is after the last ply shown, {end}", args.start);
    } else if io::stdout().is_terminal() {
        bail!("a GIF is not text: send it to a file, as in `> game.gif`");
    } else {
        let mut frames: Vec<Diagram> = (args.start..=end).map(after).collect();
        Diagram::align(&mut frames);
        io::stdout().write_all(&animation::gif(&frames, args.delay)?)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn chosen_game(args: &Args) -> anyhow::Result<(String, Reading)> {
    let games = input::games(&args.file, args.from).filter_map(|f| Some((f.place, f.reading?)));
    match (1..=args.game.get()).zip(games).last() {
        Some((count, game)) if count == args.game.get() => Ok(game),
        // A file that gave no game has a better reason than its count.
        Some((_, game)) if game.1.error.is_some() && game.1.record.main_line().is_empty() => {
            bail!("{}: {}", game.0, input::describe_error(&game.1).unwrap_or_default())
        }
        last => {
            let count = last.map_or(0, |(count, _)| count);
            bail!("{}: there is no game {}; it has {count}", args.file.display(), args.game)
        }
    }
}

fn draw(record: &Record, node: NodeId, args: &Args) -> Diagram {
    let colored = if args.carbon { TileSet::Carbon } else { TileSet::Classic };
    let mut diagram = Diagram::of_record(record, node, args.grid)
        .tile_set(if args.ink { TileSet::Ink } else { colored })
        .caption(args.caption.as_deref().unwrap_or_default())
        .dots(args.dots);
    if !args.no_names {
        diagram = diagram.players_of(record, node, "");
    }
    if args.hands {
        diagram = diagram.hands_of(record.position(node));
    }
    if let Some(width) = args.width.or(args.animate.then_some(animation::WIDTH)) {
        diagram = diagram.width(width);
    }
    match args.orientation {
        Some(Lie::Pointy) => diagram.orientation(Orientation::Pointy),
        Some(Lie::Flat) => diagram.orientation(Orientation::Flat),
        None => diagram,
    }
}
