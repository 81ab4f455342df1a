//! Why reading stopped, and what a reader or a writer wants known.

use std::fmt;

use hive_notation::ReadError;
use hive_rules::Refusal;

use crate::{Document, LinkError, limits};

/// An error quotes no more of the input than this many characters.
const QUOTED: usize = 80;

/// Why a game was not read to its end. Plies count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "js",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "error", rename_all = "camelCase")
)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum RecordError {
    #[error("the input is empty")]
    Empty,
    #[error(
        "this is binary data, or text in an unknown encoding; if it is a game, save it as UTF-8"
    )]
    Binary,
    #[error("no Hive game was found in this text")]
    NoGame,
    #[error("over the limit of {most} {limit}")]
    TooLarge { limit: Limit, most: u64 },
    #[error("Hive Ultimate begins with a free setup, and is not supported")]
    Ultimate,
    #[error("cannot use {key} \"{value}\"")]
    Tag { key: String, value: String },
    #[error("the tag {key} sets up a start in a form that cannot be read; use a Position tag")]
    Setup { key: String },
    #[error("ply {ply}: {flaw}")]
    Damaged { ply: usize, flaw: Flaw },
    #[error("ply {ply}, \"{text}\": {cause}")]
    Move { ply: usize, text: String, cause: ReadError },
    /// `notations` holds their IDs.
    #[error("the moves make different games in these notations: {}", .notations.join(", "))]
    SeveralNotations { notations: Vec<String> },
    #[error("{cause}")]
    Link { cause: LinkError },
    /// An opening card whose letter or length is wrong. `cause` is in English.
    #[error("{cause}")]
    Card { cause: String },
    #[error("{document} files cannot be read; copy the text out of it, or save it as plain text")]
    Document { document: Document },
    #[error("the archive is damaged or cut off, or it has a password")]
    ArchiveDamaged,
    #[error("the archive holds no games")]
    ArchiveEmpty,
    #[error("an archive inside an archive must be unpacked first")]
    ArchiveNested,
    #[error("the archive has a password or an unusual packing, and must be unpacked first")]
    ArchiveUnsupported,
    /// `cause` is the system's, in English.
    #[error("{cause}")]
    Unreadable { cause: String },
}

impl RecordError {
    pub(crate) fn of_move(ply: usize, text: &str, cause: ReadError) -> RecordError {
        RecordError::Move { ply, text: quoted(text), cause }
    }

    pub(crate) fn illegal(ply: usize, text: &str, refusal: Refusal) -> RecordError {
        match refusal {
            Refusal::TooLong { .. } => Limit::Plies.into(),
            _ => RecordError::of_move(ply, text, ReadError::Illegal { refusal, attempt: None }),
        }
    }

    pub(crate) fn tag(key: &str, value: &str) -> RecordError {
        RecordError::Tag { key: key.into(), value: quoted(value) }
    }
}

/// Short, and without the control characters that a terminal would obey.
pub(crate) fn quoted(text: &str) -> String {
    let shown = |c| if matches!(c, ..' ' | '\u{7f}'..'\u{a0}') { ' ' } else { c };
    text.trim_ascii().chars().take(QUOTED).map(shown).collect()
}

/// Damage to what surrounds the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Flaw {
    #[error("the record is cut off")]
    CutOff,
    #[error("a comment has no closing brace")]
    UnclosedComment,
    #[error("a tag has no closing quote and bracket")]
    UnclosedTag,
    #[error("a variation is not closed, not opened, or has no move to replace")]
    Variation,
    #[error("the moves go on after a result")]
    EarlyResult,
    #[error("the JSON is malformed")]
    Json,
}

/// Which of the [`limits`] was passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Limit {
    FileBytes,
    UnpackedBytes,
    ArchiveFiles,
    Plies,
    Nesting,
    Tags,
}

impl From<Limit> for RecordError {
    fn from(limit: Limit) -> RecordError {
        let most = match limit {
            Limit::FileBytes => limits::FILE_BYTES as u64,
            Limit::UnpackedBytes => limits::UNPACKED_BYTES,
            Limit::ArchiveFiles => limits::ARCHIVE_FILES as u64,
            Limit::Plies => limits::PLIES as u64,
            Limit::Nesting => limits::NESTING as u64,
            Limit::Tags => limits::TAGS as u64,
        };
        RecordError::TooLarge { limit, most }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Limit::FileBytes => "bytes in a file",
            Limit::UnpackedBytes => "unpacked bytes in an archive",
            Limit::ArchiveFiles => "files in an archive",
            Limit::Plies => "plies in a game",
            Limit::Nesting => "nested variations",
            Limit::Tags => "tags in a game",
        })
    }
}

/// Something that was changed or left out, though the work went on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Note {
    ColorsSwapped,
    MovesAfterEnd,
    TagsLeftOut,
    EndingLeftOut,
    CommentsLeftOut,
    VariationsLeftOut,
    RulesLeftOut,
    QueenOpens,
    TextLeftOut,
    MovesInProse,
    ColumnsLeftOut,
    ResultLeftOut,
    MovesMissing,
    EncodingGuessed,
    DateAmbiguous,
    DateUnread,
    TimesLeftOut,
}

impl Note {
    pub(crate) fn add_to(self, notes: &mut Vec<Note>) {
        if !notes.contains(&self) {
            notes.push(self);
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Note::ColorsSwapped => "Black opened, so the colours were swapped",
            Note::MovesAfterEnd => "moves after the end of the game were left out",
            Note::TextLeftOut => "text that is not part of the record was left out",
            Note::MovesInProse => "moves that the text only seems to mention were left out",
            Note::ColumnsLeftOut => "columns of the table were left out",
            Note::ResultLeftOut => "a result or its reason was not understood, and was left out",
            Note::MovesMissing => "the numbers do not match the moves, so some may be missing",
            Note::EncodingGuessed => "the file is not UTF-8, so check its names and comments",
            Note::DateAmbiguous => {
                "the date can be read in two ways, so the game counts as undated"
            }
            Note::DateUnread => "the date was not understood, so the game counts as undated",
            Note::TimesLeftOut => "this format cannot hold the times of moves",
            Note::TagsLeftOut => "this format cannot hold players, dates or other tags",
            Note::EndingLeftOut => "this format cannot hold a result that the board does not show",
            Note::CommentsLeftOut => "this format cannot hold signs, comments, arrows or marks",
            Note::VariationsLeftOut => "this format cannot hold variations",
            Note::RulesLeftOut => "this format cannot hold the opening and repetition rules",
            Note::QueenOpens => {
                "a Queen opens, which engines refuse; hive uhp needs the option QueenMayOpen"
            }
        })
    }
}

/// Why a record cannot be written in a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum WriteError {
    #[error("this format cannot hold a game that starts from an edited position; PGN can")]
    EditedStart,
    #[error("the opening has no shape until both Queens are placed")]
    NoShapeYet,
}
