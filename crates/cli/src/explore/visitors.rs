//! Reading the games that reach a position, on every core.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::{Mutex, mpsc};
use std::thread;

use hive_explorer::{Facts, Key, Table};
use hive_record::Piece;

use crate::input::{self, File};

/// A record that reaches the position.
pub struct Visitor {
    pub facts: Facts,
    /// The position that it went on to.
    pub next: Option<Key>,
}

pub fn warn(message: &str) {
    // Standard error may be a closed pipe, and then nobody is listening.
    _ = writeln!(io::stderr(), "hive: {message}");
}

/// Also says whether anything could not be read.
pub fn read_visitors(files: &[PathBuf], table: &Table) -> (Vec<Visitor>, bool) {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let (sender, pieces) = mpsc::sync_channel(4 * threads);
    let pieces = Mutex::new(pieces);
    let next_piece = || pieces.lock().ok()?.recv().ok();
    let work = || {
        let (mut visitors, mut failed) = (Vec::new(), false);
        while let Some((file, piece)) = next_piece() {
            for fault in read_piece(file, &piece, table, &mut visitors) {
                failed = true;
                warn(&fault);
            }
        }
        (visitors, failed)
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        for File { name, is_in_folder, pieces } in files.iter().flat_map(|path| input::files(path))
        {
            pieces.for_each(|piece| _ = sender.send(((name.clone(), is_in_folder), piece)));
        }
        drop(sender);
        workers.into_iter().fold((Vec::new(), false), |(mut visitors, failed), worker| {
            let (more, has_failed) = worker.join().expect("reading does not panic");
            visitors.extend(more);
            (visitors, failed || has_failed)
        })
    })
}

/// Returns what was left out, and why.
fn read_piece(
    (file, is_in_folder): (String, bool),
    piece: &Piece,
    table: &Table,
    visitors: &mut Vec<Visitor>,
) -> Vec<String> {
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
            None => {
                let visit = table.visit(Key::of_main_line(&reading.record));
                let facts = || Facts::of(&reading.record);
                visitors.extend(visit.map(|visit| Visitor { facts: facts(), next: visit.next }));
            }
        }
    }
    faults
}
