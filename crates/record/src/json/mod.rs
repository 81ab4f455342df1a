//! JSON: hivegame.com's analyses and Board Game Arena's logs.

mod analysis;
mod bga;

use hive_notation::Notation;
use serde::de::IgnoredAny;

use crate::tags::is_key_byte;
use crate::{Ending, Flaw, NodeId, Reading, RecordError, Termination, text};

/// Whether an object, or a list of them, begins a text.
pub(crate) fn begins(text: &str) -> bool {
    let value = || {
        let list = text.bytes().take(100).take_while(|byte| b"[ \t\r\n".contains(byte)).count();
        let inside = text[list..].strip_prefix('{')?.trim_ascii_start().strip_prefix('"')?;
        let after = inside[inside.bytes().take_while(is_key_byte).count()..].strip_prefix('"')?;
        Some(after.trim_ascii_start().strip_prefix(':')?.trim_ascii_start())
    };
    // A comment in PGN may begin with a quotation and a colon, but words follow them.
    value().is_some_and(|value| {
        !value.starts_with(char::is_alphabetic)
            || ["null", "true", "false"].iter().any(|word| value.starts_with(word))
    })
}

/// The length of the value that begins a text; all of the text if it is malformed.
pub(crate) fn length(text: &str) -> usize {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    if matches!(values.next(), Some(Ok(_))) { values.byte_offset() } else { text.len() }
}

/// The game in the value that begins a text, and the text after it.
pub(crate) fn read(text: &str) -> (Reading, &str) {
    let (json, rest) = text.split_at(length(text));
    (analysis::read(json).unwrap_or_else(|| read_log(json)), rest)
}

fn read_log(json: &str) -> Reading {
    let (log, syntax) = bga::read(json);
    let mut list = String::new();
    for (played, name) in log.moves.iter().take(2) {
        // A player's first move is with a piece of their own colour.
        let is_black = played.trim_start_matches('[').starts_with('b');
        text::write_tag(&mut list, if is_black { "Black" } else { "White" }, name);
    }
    list.extend(log.moves.iter().flat_map(|(played, _)| [played, "\n"]));
    let mut reading = match text::read(&list, Some(Notation::STANDARD)) {
        Some((reading, _)) => reading,
        None if syntax.is_ok()
            && !json.contains("\"node_id\"")
            && !json.contains("\"move_delta\"") =>
        {
            return RecordError::NoGame.into();
        }
        None => return RecordError::Damaged { ply: 1, flaw: Flaw::Json }.into(),
    };
    if syntax.is_err() {
        let ply = reading.record.ply(reading.record.end(NodeId::ROOT)) + 1;
        reading.error.get_or_insert(RecordError::Damaged { ply, flaw: Flaw::Json });
    }
    if log.is_drawn && reading.error.is_none() {
        reading.record.declare(Some(Ending { winner: None, how: Termination::Agreement }));
    }
    reading
}
