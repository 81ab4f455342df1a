//! The games in files, folders and standard input.

use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hive_notation::Notation;
use hive_record::{FileGames, Pieces, Reading, Record, RecordError, is_hidden};

/// Parses the ID of a notation or a format.
pub fn id_parser() -> impl TypedValueParser<Value = Id> {
    let ids = ["pgn", "sgf"].into_iter().chain(Notation::all().map(Notation::id));
    PossibleValuesParser::new(ids).map(|id| match Notation::by_id(&id) {
        Some(notation) => Id::Notation(notation),
        None if id.eq_ignore_ascii_case("pgn") => Id::Pgn,
        None => Id::Sgf,
    })
}

/// What `--from` and `--to` name.
#[derive(Clone, Copy)]
pub enum Id {
    Pgn,
    Sgf,
    Notation(Notation),
}

impl Id {
    /// The notation of its moves, if they are text.
    pub fn notation(self) -> Option<Notation> {
        match self {
            Id::Pgn => Some(Notation::STANDARD),
            Id::Sgf => None,
            Id::Notation(notation) => Some(notation),
        }
    }
}

pub struct File {
    /// Without the control characters that a terminal would obey.
    pub name: String,
    /// So it need not hold a game.
    pub is_in_folder: bool,
    pub pieces: Pieces,
}

/// A file, standard input for `-`, or all the files in a folder in order of name.
pub fn files(path: &Path) -> impl ExactSizeIterator<Item = File> {
    let mut paths = Vec::new();
    let is_in_folder = path.is_dir();
    list(path, &mut paths);
    paths.sort();
    paths.into_iter().map(move |path| {
        let (name, pieces) = match path.to_string_lossy() {
            name if name == "-" => ("standard input".into(), Pieces::of_stream(io::stdin())),
            name => (name.replace(char::is_control, " "), open(&path)),
        };
        File { name, is_in_folder, pieces }
    })
}

/// A folder that cannot be listed is added itself, and opening it then says why.
fn list(path: &Path, paths: &mut Vec<PathBuf>) {
    let entries = fs::read_dir(path).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let Ok(entries) = entries else { return paths.push(path.into()) };
    for entry in entries.iter().filter(|entry| !is_hidden(&entry.file_name().to_string_lossy())) {
        // A link to a folder is not followed, since it may lead in a circle.
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) || entry.path().is_file() {
            list(&entry.path(), paths);
        }
    }
}

fn open(path: &Path) -> Pieces {
    match fs::File::open(path) {
        Ok(file) if path.is_file() => Pieces::of_file(file),
        Ok(pipe) => Pieces::of_stream(pipe),
        Err(error) => RecordError::from(error).into(),
    }
}

/// A game of an input, or the reason that there is none.
pub struct Found {
    /// The file, and the game in it if there are several.
    pub place: String,
    /// How much of the input lies behind, from 0 to 1.
    pub progress: f64,
    /// Nothing for a file in an archive or a folder that is no game, and does not claim to be.
    pub reading: Option<Reading>,
}

/// Every game of the [`files`] at a path.
pub fn games(path: &Path, from: Option<Id>) -> impl Iterator<Item = Found> {
    let files = files(path);
    let count = files.len() as f64;
    let mut all = files.zip(0..).flat_map(move |(File { name, is_in_folder, pieces }, index)| {
        FileGames::new(pieces, from.and_then(Id::notation)).map(move |found| {
            let is_stray = found.is_stray()
                || (is_in_folder && found.entry.is_none() && found.reading.is_stray(&name));
            let entry = found.entry.map(|entry| format!(": {entry}")).unwrap_or_default();
            let game = found.game.map(|game| format!(", game {game}")).unwrap_or_default();
            Found {
                place: format!("{name}{entry}{game}"),
                progress: (f64::from(index) + found.progress) / count,
                reading: (!is_stray).then_some(found.reading),
            }
        })
    });
    let cause = "the folder holds no games".into();
    let reading = Some(RecordError::Unreadable { cause }.into());
    let mut if_none = Some(Found { place: path.display().to_string(), progress: 1.0, reading });
    std::iter::from_fn(move || {
        let found = all.next().or_else(|| if_none.take())?;
        if_none.take_if(|_| found.reading.is_some());
        Some(found)
    })
}

impl Found {
    /// The record if it is whole. `say` hears the notes, and an error is for the caller to tell.
    pub fn record(self, say: impl Fn(&str)) -> Option<Result<Record, String>> {
        let Some(reading) = self.reading else {
            say("note: skipped, as it holds no game");
            return None;
        };
        reading.notes.iter().for_each(|&note| say(&format!("note: {}", reading.describe(note))));
        Some(describe_error(&reading).map_or(Ok(reading.record), Err))
    }
}

/// A reading's error, with the notation that a bad move was read in.
pub fn describe_error(reading: &Reading) -> Option<String> {
    let error = reading.error.as_ref()?;
    let notation = reading.notation.filter(|&n| n != Notation::UHP);
    Some(match (error, notation) {
        (RecordError::Move { .. }, Some(notation)) => format!("{error} (read as {notation})"),
        (RecordError::SeveralNotations { .. }, _) => format!("{error}; choose one with --from"),
        _ => error.to_string(),
    })
}
