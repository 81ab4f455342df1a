//! JSON: hivegame.com's analyses and Board Game Arena's logs.

mod analysis;
mod bga;

use hive_notation::Notation;
use serde::de::IgnoredAny;

use crate::tags::is_key_byte;
use crate::text::TITLE_BYTES;
use crate::{Flaw, NodeId, Reading, RecordError, text};

/// The game in the JSON value that comes next, and the text after it; `None` if it is not JSON.
pub(crate) fn read(text: &str) -> Option<(Reading, &str)> {
    let text = &text[start(text)?..];
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    let whole = matches!(values.next(), Some(Ok(_)));
    let (json, rest) = if whole { text.split_at(values.byte_offset()) } else { (text, "") };
    let reading = analysis::read(json).unwrap_or_else(|| read_log(json));
    Some((reading, rest))
}

/// Where an object, or a list of them, begins. A title or a Markdown fence may come before it.
fn start(text: &str) -> Option<usize> {
    let at = text.bytes().take(TITLE_BYTES).position(|byte| matches!(byte, b'{' | b'['))?;
    let inside = text[at..].trim_start_matches(['[', ' ', '\t', '\r', '\n']).strip_prefix('{')?;
    // A comment in PGN may begin with a quotation, but not with a key.
    let (key, after) = inside.trim_ascii_start().strip_prefix('"')?.split_once('"')?;
    let is_key =
        key.bytes().all(|byte| is_key_byte(&byte)) && after.trim_ascii_start().starts_with(':');
    (is_key && text::holds_only_titles(&text[..at])).then_some(at)
}

fn read_log(json: &str) -> Reading {
    let (moves, syntax) = bga::moves(json);
    let list = moves.join("\n");
    let mut reading = match text::read(&list, Some(Notation::STANDARD)) {
        Some((reading, _)) => reading,
        None if syntax.is_ok() && !json.contains("\"node_id\"") => {
            return RecordError::NoGame.into();
        }
        None => return RecordError::Damaged { ply: 1, flaw: Flaw::Json }.into(),
    };
    if syntax.is_err() {
        let ply = reading.record.ply(reading.record.end(NodeId::ROOT)) + 1;
        reading.error.get_or_insert(RecordError::Damaged { ply, flaw: Flaw::Json });
    }
    reading
}
