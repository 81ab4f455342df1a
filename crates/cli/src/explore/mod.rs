//! `hive explore`.

mod filter;
mod game_strings;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Mutex, mpsc};
use std::thread;

use anyhow::{Context, anyhow};
use hive_explorer::{Facts, Filter, Key, Table, Tally};
use hive_notation::{Notation, Reflect, uhp, write_line};
use hive_record::{Games, NodeId, Piece, Record};
use hive_rules::{Expansions, Game, Move, Opening, Repetition, Rules};

use crate::input::{self, File, Id};
use filter::FilterArgs;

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
    let (table, failed) = count(&args.files, Table::new(game.position()), &args.filter.filter());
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

/// Counts on every core. Also says whether anything could not be read.
fn count(files: &[PathBuf], empty: Table, filter: &Filter) -> (Table, bool) {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let (sender, pieces) = mpsc::sync_channel(4 * threads);
    let pieces = Mutex::new(pieces);
    let next_piece = || pieces.lock().ok()?.recv().ok();
    let work = || {
        let (mut table, mut failed) = (empty.clone(), false);
        while let Some((file, piece)) = next_piece() {
            for fault in count_piece(file, &piece, &mut table, filter) {
                failed = true;
                // Standard error may be a closed pipe, and then nobody is listening.
                _ = writeln!(io::stderr(), "hive: {fault}");
            }
        }
        (table, failed)
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        for File { name, is_in_folder, pieces } in files.iter().flat_map(|path| input::files(path))
        {
            pieces.for_each(|piece| _ = sender.send(((name.clone(), is_in_folder), piece)));
        }
        drop(sender);
        workers.into_iter().fold((empty.clone(), false), |(mut table, failed), worker| {
            let (part, has_failed) = worker.join().expect("counting does not panic");
            table.merge(&part);
            (table, failed || has_failed)
        })
    })
}

/// Returns what was left out, and why.
fn count_piece(
    (file, is_in_folder): (String, bool),
    piece: &Piece,
    table: &mut Table,
    filter: &Filter,
) -> Vec<String> {
    if let Some(counted) = piece.bytes.as_ref().ok().and_then(|it| count_plain(it, table, filter)) {
        *table = counted;
        return Vec::new();
    }
    let mut place = piece.entry.as_ref().map_or(file.clone(), |entry| format!("{file}: {entry}"));
    if piece.line > 1 {
        place = format!("{place}, from line {}", piece.line);
    }
    let among_others = piece.entry.as_ref().or(is_in_folder.then_some(&file));
    let mut faults = Vec::new();
    for (number, reading) in (1..).zip(piece.games(None)) {
        match input::describe_error(&reading) {
            Some(_) if among_others.is_some_and(|name| reading.is_stray(name)) => {}
            Some(error) if reading.is_stray("") || piece.bytes.is_err() => {
                faults.push(format!("{place}: {error}"))
            }
            Some(error) => faults.push(format!("{place}, game {number}: {error}")),
            None => count_game(&reading.record, table, filter),
        }
    }
    faults
}

/// The table with a piece's games added, if they are all plain game strings.
fn count_plain(bytes: &[u8], table: &Table, filter: &Filter) -> Option<Table> {
    let text = str::from_utf8(bytes).ok().filter(|text| text.starts_with("Base"))?;
    let mut table = table.clone();
    for line in text.lines().filter(|line| !line.is_empty()) {
        count_game(&game_strings::read(line)?, &mut table, filter);
    }
    Some(table)
}

fn count_game(game: &Record, table: &mut Table, filter: &Filter) {
    let facts = Facts::of(game);
    if filter.accepts(&facts) {
        table.count(Key::of_main_line(game), facts.verdict);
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
