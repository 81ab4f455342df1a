//! `hive diagram`.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::num::NonZero;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{anyhow, bail};
use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use hive_diagram::{Diagram, Orientation, Pen, TileSet};
use hive_notation::{Live, Notation, Reflect};
use hive_record::{MarkColor, NodeId, Reading, Record};
use hive_rules::Cell;

use crate::input::{self, Id, Item};

#[derive(clap::Args)]
pub struct Args {
    /// A record in any format, or a zip archive; `-` is standard input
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
    let position = record.position(node);
    let is_flat = match args.orientation {
        Some(lie) => matches!(lie, Lie::Flat),
        None => args.grid.and_then(Notation::orientation) == Some(hive_notation::Orientation::Flat),
    };
    let title = match (record.tag("White"), record.tag("Black")) {
        (Some(white), Some(black)) => format!("{white} – {black}"),
        _ => "Hive".into(),
    };
    let mut diagram = Diagram::new(position.tiles())
        .title(format!("{title}, after ply {}", record.ply(node)))
        .orientation(if is_flat { Orientation::Flat } else { Orientation::Pointy })
        .tile_set(if args.carbon { TileSet::Carbon } else { TileSet::Classic })
        .dots(args.dots);

    let last_move = record.parent(node).zip(record.played(node));
    if let Some(Ok(path)) =
        last_move.map(|(parent, played)| record.position(parent).explain(played))
    {
        diagram = diagram.last_move(&path);
    }
    if let Some(grid) = args.grid {
        let game = record.game(node);
        let live = Live::new(grid, &game, Reflect::None);
        let around = |cell: Cell| cell.neighbors().into_iter().chain([cell]);
        let mut cells: BTreeSet<Cell> =
            position.tiles().flat_map(|tile| around(tile.cell)).collect();
        if cells.is_empty() {
            cells.extend(around(Cell::ORIGIN));
        }
        for cell in cells {
            diagram = diagram.label(cell, live.cell_name(cell).unwrap_or_default());
        }
    }
    record.marks(node).iter().fold(diagram, |diagram, mark| {
        let pen = match mark.color {
            MarkColor::Green => Pen::Green,
            MarkColor::Red => Pen::Red,
            MarkColor::Blue => Pen::Blue,
            MarkColor::Yellow => Pen::Yellow,
        };
        diagram.arrow(mark.from, mark.to.unwrap_or(mark.from), pen)
    })
}
