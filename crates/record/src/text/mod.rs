//! Text records: PGN, bare lists of moves in any notation, and game strings.

mod body;
mod detect;
mod head;
mod lexer;
mod links;
mod write;

use hive_notation::Notation;

use body::Body;
use head::{Found, Head};
use lexer::Lexer;
pub use write::Export;

use crate::{Ending, Note, Reading, RecordError, Termination};

/// How far into a text a game in another format may begin, after its titles.
pub(crate) const TITLE_BYTES: usize = 1024;

pub(crate) fn holds_only_titles(text: &str) -> bool {
    head::find(text).is_none()
}

/// The next game, and the text after it.
pub(crate) fn read(text: &str, from: Option<Notation>) -> Option<(Reading, &str)> {
    Some(match head::find(text)? {
        Found::Head(head) => read_game(&head, from),
        Found::Link(line, rest) => (links::read(line), rest),
        Found::Sgf => (RecordError::NoGame.into(), ""),
    })
}

fn read_game<'a>(head: &Head<'a>, from: Option<Notation>) -> (Reading, &'a str) {
    let mut trial = match detect::replay(head, from) {
        Ok(trial) => trial,
        Err(error) => {
            let mut reading = Reading::from(error);
            head.tags.copy_to(&mut reading.record);
            return (reading, Body::skip(Lexer::new(head.body), false));
        }
    };
    let (body, mut notes) = (&mut trial.body, Vec::new());
    head.tags.copy_to(&mut body.record);
    let closing = body.ending.map(|Ending { winner, how }| Ending {
        winner,
        how: if how == Termination::Unknown { head.tags.termination() } else { how },
    });
    let mut ending = closing.or(head.tags.ending());
    if body.colors_swapped {
        notes.push(Note::ColorsSwapped);
        for (key, other) in [("White", "Black"), ("Black", "White")] {
            body.record.set_tag(key, head.tags.get(other).unwrap_or(""));
        }
        ending =
            ending.map(|ending| Ending { winner: ending.winner.map(|color| !color), ..ending });
    }
    let rest = match trial.error {
        Some(_) => Body::skip(body.lexer, body.counted),
        None => {
            body.record.declare(ending);
            body.lexer.rest
        }
    };
    let notation = Some(trial.notation);
    (Reading { record: trial.body.record, error: trial.error, notes, notation }, rest)
}
