//! `hive explore`.

mod filter;
mod visitors;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, anyhow};
use hive_explorer::{Date, Facts, Filter, Table, Tally, best_copies};
use hive_notation::{Notation, Reflect, uhp, write_line};
use hive_record::{Games, NodeId};
use hive_rules::{Expansions, Game, Move, Opening, Repetition, Rules};

use crate::input::{self, Id};
use filter::FilterArgs;
use visitors::{Visitor, read_visitors, warn};

/// Under these, a move from a game with any bug set is legal.
const LENIENT: Rules = Rules::new(Expansions::ALL, Opening::Free, Repetition::Agreement);

#[derive(clap::Args)]
pub struct Args {
    /// The moves that reach the position, such as "wL;bP wL-" [default: the empty table]
    #[arg(long, value_name = "MOVES")]
    after: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Count every record, also one that is a copy of another
    #[arg(long)]
    count_copies: bool,
    /// The notation to write the moves in [default: uhp]
    #[arg(long, value_name = "ID", value_parser = input::id_parser(), ignore_case = true, hide_possible_values = true)]
    to: Option<Id>,
    /// Records in any format, or folders, zip archives or gzip files of them; `-` is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    filter: FilterArgs,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let game = game_after(args.after.as_deref().unwrap_or("")).context("--after")?;
    let mut table = Table::new(game.position());
    let (visitors, failed) = read_visitors(&args.files, &table);
    count(&visitors, &mut table, &args.filter.filter(), args.count_copies);
    let notation = args.to.and_then(Id::notation);
    let played = table.rows().into_iter().filter(|row| row.tally.games > 0);
    let rows: Vec<_> = played.map(|row| (spell(&game, row.played, notation), row.tally)).collect();
    let write = if args.json { write_json } else { write_text };
    write(&mut io::stdout().lock(), table.total(), &rows)?;
    Ok(if failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn game_after(moves: &str) -> anyhow::Result<Game> {
    let reading = Games::in_any_format(moves, None).next().filter(|_| !moves.trim().is_empty());
    let Some(reading) = reading else { return Ok(Game::new(LENIENT)) };
    if let Some(error) = input::describe_error(&reading) {
        return Err(anyhow!(error));
    }
    let game = reading.record.game(reading.record.end(NodeId::ROOT));
    let lenient = || {
        let mut copy = Game::from_position(game.start().to_setup().build(LENIENT).ok()?);
        game.moves().iter().all(|&played| copy.replay(played).is_ok()).then_some(copy)
    };
    // A pass may be legal only without the other bugs in hand.
    Ok(lenient().unwrap_or(game))
}

/// Counts each game once, and says on standard error what that and the dates leave out.
fn count(visitors: &[Visitor], table: &mut Table, filter: &Filter, count_copies: bool) {
    let records: Vec<&Facts> = visitors.iter().map(|visitor| &visitor.facts).collect();
    let best = if count_copies { (0..records.len()).collect() } else { best_copies(&records) };
    let (mut copies, mut undated) = (0, Vec::new());
    for (place, Visitor { facts, next }) in visitors.iter().enumerate() {
        if best[place] != place {
            copies += usize::from(filter.accepts(records[best[place]]));
        } else if filter.accepts(facts) {
            table.add(*next, facts.verdict);
        } else if filter.hides_as_undated(facts) {
            undated.push(facts.unread_date.as_str());
        }
    }
    if copies > 0 {
        warn(&format!("copies of other games, which were not counted again: {copies}"));
    }
    if let Some(written) = undated.iter().max() {
        let example = match Date::read(written) {
            Err(error) if !written.is_empty() => format!(" ({error})"),
            _ => String::new(),
        };
        warn(&format!("games without a date, which were left out: {}{example}", undated.len()));
    }
}

fn spell(game: &Game, played: Move, notation: Option<Notation>) -> String {
    let line = [game.moves(), &[played]].concat();
    let written = notation
        .and_then(|notation| write_line(notation, game.start(), &line, Reflect::None).ok()?.pop());
    written.map_or_else(|| uhp::write_move(game.position(), played), |written| written.text)
}

fn write_json(out: &mut dyn Write, total: Tally, rows: &[(String, Tally)]) -> io::Result<()> {
    write!(out, "{{\"games\": {}, \"moves\": [", total.games)?;
    for (index, (text, Tally { games, white, draws, black, .. })) in rows.iter().enumerate() {
        let (comma, text) = (if index > 0 { ", " } else { "" }, serde_json::to_string(text)?);
        write!(out, "{comma}{{\"move\": {text}, \"games\": {games}, ")?;
        write!(out, "\"white\": {white}, \"draws\": {draws}, \"black\": {black}}}")?;
    }
    writeln!(out, "]}}")
}

fn write_text(out: &mut dyn Write, total: Tally, rows: &[(String, Tally)]) -> io::Result<()> {
    let width = rows.iter().map(|(text, _)| text.chars().count()).fold(4, usize::max);
    writeln!(out, "{:width$}    Games    White    Draws    Black", "Move")?;
    for (text, Tally { games, white, draws, black, .. }) in
        rows.iter().chain([&("All".into(), total)])
    {
        writeln!(out, "{text:width$} {games:8} {white:8} {draws:8} {black:8}")?;
    }
    Ok(())
}
