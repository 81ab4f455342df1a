//! Text records: PGN, bare lists of moves in any notation, and game strings.
//!
//! This is the strict reader, which the page needs before its first move. Prose, markup, tables and
//! links are for [`crate::paste`].

mod body;
mod detect;
pub(crate) mod glyph;
mod head;
mod lexer;
mod write;

use hive_notation::Notation;

use body::Body;
use head::Head;
pub(crate) use head::{heading_length, is_card};
pub(crate) use lexer::{Lexer, Token, is_any, is_gap, line_length, split_line};
pub use write::Export;
pub(crate) use write::write_tag;

use crate::{Ending, Flaw, NodeId, Note, Reading, RecordError, Termination};

pub(crate) fn holds_game(text: &str) -> bool {
    head::find(text).is_some()
}

/// The game that begins a text, and the text after it.
pub(crate) fn read(text: &str, from: Option<Notation>) -> Option<(Reading, &str)> {
    Some(read_game(&head::find(text)?, from))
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
    let plies = body.record.ply(body.record.end(NodeId::ROOT));
    let promises_more = body.awaits_move || plies < head.stated_plies;
    let rest = match trial.error {
        Some(_) => Body::skip(body.lexer, body.counted),
        None if promises_more && body.record.ruled_ending().is_none() => {
            trial.error = Some(RecordError::Damaged { ply: plies + 1, flaw: Flaw::CutOff });
            body.lexer.rest
        }
        None => {
            body.record.declare(ending);
            if body.skips_numbers {
                notes.push(Note::MovesMissing);
            }
            if head.tags.has_unread_result() && body.record.ruled_ending().is_none() {
                notes.push(Note::ResultLeftOut);
            }
            body.lexer.rest
        }
    };
    let notation = Some(trial.notation);
    (Reading { record: trial.body.record, error: trial.error, notes, notation }, rest)
}
