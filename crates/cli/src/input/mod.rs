//! The games in files, folders, archives and standard input.

mod archive;
mod folder;

use std::fs::File;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hive_notation::Notation;
use hive_record::{Games, Limit, Reading, RecordError, is_zip_archive, limits};

/// Among other files, one with such an ending is at fault if it holds no game.
const GAME_FILES: [&str; 3] = [".sgf", ".pgn", ".json"];

/// Something met in an input.
pub struct Found {
    /// The file, and the game in it if there are several.
    pub place: String,
    /// How much of the input lies behind, from 0 to 1.
    pub progress: f64,
    pub item: Item,
}

impl Found {
    fn failure(place: &str, error: anyhow::Error) -> Found {
        Found { place: place.into(), progress: 1.0, item: Item::Failure(error) }
    }

    /// As one of several files, which need not all be games. `share` is its number and their count.
    fn among_others(mut self, name: &str, share: (usize, usize)) -> Found {
        use RecordError::{Binary, Document, Empty, NoGame};
        if let Item::Game(reading) = &self.item
            && matches!(reading.error, Some(Empty | Binary | NoGame | Document { .. }))
            && !claims_game(name)
        {
            self.item = Item::Skipped;
        }
        Found { progress: (share.0 as f64 + self.progress) / share.1 as f64, ..self }
    }
}

pub enum Item {
    Game(Reading),
    /// A file that could not be read at all.
    Failure(anyhow::Error),
    /// A file in an archive or a folder that is no game, and does not claim to be.
    Skipped,
}

/// Takes each thing found, and says whether to go on.
pub type Visitor<'a, B> = &'a mut dyn FnMut(Found) -> ControlFlow<B>;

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

/// Shows `visit` every game of a file or a folder, or of standard input for `-`.
pub fn read<B>(path: &Path, from: Option<Id>, visit: Visitor<B>) -> ControlFlow<B> {
    let from = from.and_then(Id::notation);
    if path == Path::new("-") {
        read_bytes("standard input", read_limited(io::stdin()), from, visit)
    } else if path.is_dir() {
        folder::read(path, from, visit)
    } else {
        read_file(path, from, visit)
    }
}

fn read_file<B>(path: &Path, from: Option<Notation>, visit: Visitor<B>) -> ControlFlow<B> {
    let bytes = File::open(path).map_err(Into::into).and_then(read_limited);
    read_bytes(&shown(&path.to_string_lossy()), bytes, from, visit)
}

fn read_bytes<B>(
    place: &str,
    bytes: anyhow::Result<Vec<u8>>,
    from: Option<Notation>,
    visit: Visitor<B>,
) -> ControlFlow<B> {
    match bytes.and_then(archive::gunzipped) {
        Ok(bytes) if is_zip_archive(&bytes) => archive::read(place, &bytes, from, visit),
        Ok(bytes) => read_games(place, &bytes, from, visit),
        Err(error) => visit(Found::failure(place, error)),
    }
}

pub fn claims_game(name: &str) -> bool {
    let name = name.to_lowercase();
    GAME_FILES.iter().any(|ending| name.trim_end_matches(".gz").ends_with(ending))
}

/// A file's name, without the control characters that a terminal would obey.
pub fn shown(name: &str) -> String {
    name.replace(char::is_control, " ")
}

/// What an operating system or a program adds to a folder.
pub fn is_hidden(name: &str) -> bool {
    name == "__MACOSX" || (name.starts_with('.') && !name.ends_with('.'))
}

/// Stops at the limit, however much more there is.
fn read_limited(source: impl Read) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    anyhow::ensure!(bytes.len() <= limits::FILE_BYTES, RecordError::from(Limit::FileBytes));
    Ok(bytes)
}

fn read_games<B>(
    file: &str,
    bytes: &[u8],
    from: Option<Notation>,
    visit: Visitor<B>,
) -> ControlFlow<B> {
    let mut games = match Games::in_file(bytes, from) {
        Ok(games) => games,
        Err(error) => {
            return visit(Found {
                place: file.into(),
                progress: 1.0,
                item: Item::Game(error.into()),
            });
        }
    };
    let (mut next, mut number) = (games.next(), 0);
    while let Some(reading) = next {
        let (done, all) = games.progress();
        (next, number) = (games.next(), number + 1);
        let is_alone = number == 1 && next.is_none();
        let place = if is_alone { file.into() } else { format!("{file}, game {number}") };
        visit(Found {
            place,
            progress: done as f64 / all.max(1) as f64,
            item: Item::Game(reading),
        })?;
    }
    ControlFlow::Continue(())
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
