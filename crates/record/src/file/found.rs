//! The games of a file's pieces, in order.

use hive_notation::Notation;

use super::{Piece, Pieces, along};
use crate::{Games, Reading, RecordError};

/// Among other files, one with such an ending is at fault if it holds no game.
const GAME_FILES: [&str; 3] = [".sgf", ".pgn", ".json"];

impl Reading {
    /// Whether this stands for a file that holds no game, and whose name promises none. Among the
    /// files of a folder or an archive, that is no fault.
    pub fn is_stray(&self, name: &str) -> bool {
        use RecordError::{Binary, Document, Empty, NoGame};
        let claims_game = || {
            let name = name.to_ascii_lowercase();
            GAME_FILES.iter().any(|ending| name.trim_end_matches(".gz").ends_with(ending))
        };
        matches!(self.error, Some(Empty | Binary | NoGame | Document { .. })) && !claims_game()
    }
}

/// A game of a file, or the reason that there is none.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Found {
    /// The path inside a zip archive.
    pub entry: Option<String>,
    /// The number of its [`Piece`].
    pub piece: usize,
    /// Its number in the file or the entry, from 1, if that has several.
    pub game: Option<usize>,
    /// How much has been read, from 0 to 1.
    pub progress: f64,
    /// The game as far as it could be read.
    pub reading: Reading,
}

impl Found {
    /// Whether this is an entry such as a README, which need not hold a game.
    pub fn is_stray(&self) -> bool {
        self.entry.as_ref().is_some_and(|entry| self.reading.is_stray(entry))
    }
}

/// Reads a file lazily. A file without games gives an error.
///
/// ```
/// use hive_record::{FileGames, Pieces};
///
/// let file = std::io::Cursor::new("[White \"Ada\"] 1. wS1\n[White \"Ben\"] 1. wG1");
/// for found in FileGames::new(Pieces::of_file(file), None).filter(|found| !found.is_stray()) {
///     println!("{:?}", found.reading.complete()?.tag("White"));
/// }
/// # Ok::<(), hive_record::RecordError>(())
/// ```
pub struct FileGames {
    pieces: Pieces,
    from: Option<Notation>,
    is_wanted: Box<dyn FnMut(&Piece) -> bool>,
    /// The piece that is being read, and its next game.
    open: Option<(Piece, Games, Reading)>,
    /// How many games the file or the entry has given.
    count: usize,
    may_hold_games: bool,
}

impl FileGames {
    /// `from` is as in [`Games::in_any_format`].
    pub fn new(pieces: Pieces, from: Option<Notation>) -> FileGames {
        let is_wanted = Box::new(|_: &Piece| true);
        FileGames { pieces, from, is_wanted, open: None, count: 0, may_hold_games: false }
    }

    /// Passes over the other pieces, to share the work or to resume it. Their games are not counted.
    pub fn only(self, is_wanted: impl FnMut(&Piece) -> bool + 'static) -> FileGames {
        FileGames { is_wanted: Box::new(is_wanted), ..self }
    }

    fn open_piece(&mut self) -> Option<(Piece, Games, Reading)> {
        for piece in self.pieces.by_ref() {
            if piece.line == 1 {
                self.count = 0;
            }
            if (self.is_wanted)(&piece) {
                let mut games = piece.games(self.from);
                return games.next().map(|first| (piece, games, first));
            }
            self.may_hold_games = true;
        }
        None
    }

    fn no_games(&mut self) -> Option<Found> {
        let (piece, reading) = (self.pieces.count, RecordError::ArchiveEmpty.into());
        let found = Found { entry: None, piece, game: None, progress: 1.0, reading };
        (!std::mem::replace(&mut self.may_hold_games, true)).then_some(found)
    }
}

impl Iterator for FileGames {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        let Some((piece, mut games, reading)) = self.open.take().or_else(|| self.open_piece())
        else {
            return self.no_games();
        };
        let ((done, all), following) = (games.progress(), games.next());
        self.count += 1;
        let is_alone = piece.line == 1 && piece.is_last && self.count == 1 && following.is_none();
        let share = if following.is_some() { done as f64 / all as f64 } else { 1.0 };
        let found = Found {
            entry: piece.entry.clone(),
            piece: piece.number,
            game: (!is_alone).then_some(self.count),
            progress: along(&piece.progress, share),
            reading,
        };
        self.may_hold_games |= !found.is_stray();
        self.open = following.map(|reading| (piece, games, reading));
        Some(found)
    }
}
