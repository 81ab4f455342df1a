//! What begins at a place in the text: a tag, a game string, or the game in a link.

use hive_notation::uhp;

use super::keys;
use crate::text::Lexer;
use crate::{json, sgf, tags};

const UHP: &str = "uhp=";

/// Whether a text plainly begins with a game that has no wrapping.
pub(crate) fn begins_record(text: &str) -> bool {
    begins_tag(text) || begins_game_string(text) || sgf::begins(text) || json::begins(text)
}

/// `[Key "`, with any kind of quote.
pub(super) fn begins_tag(text: &str) -> bool {
    let inside = text.strip_prefix('[').unwrap_or("").trim_start_matches(' ');
    let (key, after) = inside.split_at(inside.bytes().take_while(tags::is_key_byte).count());
    !key.is_empty()
        && after
            .trim_start_matches([' ', '\t', '\u{a0}'])
            .starts_with(['"', '“', '”', '„', '‘', '«'])
}

/// Such as `[White Ada]`, which only its key tells from the text of a Markdown link.
pub(super) fn begins_bare_tag(text: &str) -> bool {
    let inside = text[1..].trim_start_matches(' ');
    let (key, after) = inside.split_at(inside.bytes().take_while(tags::is_key_byte).count());
    let close = after.bytes().take(200).position(|byte| matches!(byte, b']' | b'\n'));
    let ends_line = close.is_some_and(|at| !after[at..].starts_with("]("));
    after.starts_with(' ') && ends_line && (keys::key(key).is_some() || after.starts_with(" '"))
}

pub(super) fn begins_game_string(text: &str) -> bool {
    let length =
        text.bytes().take(12).take_while(|&b| b.is_ascii_alphabetic() || b == b'+').count();
    let after = text[length..].trim_start_matches(' ');
    let has_state =
        |field: &str| tags::result(Lexer::new(field.trim_start_matches(' ')).word()).is_some();
    uhp::read_game_type(&text[..length]).is_some()
        && (after.starts_with(';') || after.strip_prefix(',').is_some_and(has_state))
}

pub(super) fn holds_game(word: &str) -> bool {
    game_string_at(word).is_some() || payload_at(word).is_some()
}

pub(super) fn game_string_at(word: &str) -> Option<usize> {
    let is_parameter = |&(at, _): &(usize, &str)| word[..at].ends_with(['?', '&']);
    word.match_indices(UHP).find(is_parameter).map(|(at, _)| at + UHP.len())
}

/// Whichever view a link of ours opens, its payload is the long word that begins with a version.
pub(super) fn payload_at(word: &str) -> Option<usize> {
    let mut at = word.find("#/")?;
    for part in word[at..].split_inclusive(|c: char| !c.is_ascii_alphanumeric()) {
        let length = part.bytes().take_while(u8::is_ascii_alphanumeric).count();
        if length > 8 && part.starts_with(|c: char| c.is_ascii_digit()) {
            return Some(at);
        }
        at += part.len();
    }
    None
}
