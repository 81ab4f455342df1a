//! Mends what a line break split: a word of Standard notation, a move number, or a tag. A break
//! between the words of a move needs no mending.

use hive_notation::uhp;
use hive_rules::Piece;

use super::starts::begins_tag;
use crate::tags;
use crate::text::split_line;

const SIGNS: [char; 3] = ['-', '/', '\\'];

pub(super) fn mended(mut text: &str) -> String {
    let (mut mended, mut before) = (String::with_capacity(text.len()), "");
    while !text.is_empty() {
        let (line, rest) = split_line(text);
        if let Some(joint) = joint(before, line) {
            mended.pop();
            mended.push_str(joint);
        }
        mended.push_str(line);
        mended.push('\n');
        (before, text) = (line, rest);
    }
    mended
}

/// What belongs between two lines, if not a line break.
fn joint(before: &str, line: &str) -> Option<&'static str> {
    let is_open_tag = begins_tag(before) && !before.trim_end().ends_with(']');
    if is_open_tag && !line.starts_with('[') && line.trim_end().ends_with("\"]") {
        return Some(if before.ends_with(' ') { "" } else { " " });
    }
    let end = before.rsplit([' ', '\t', ';', ',']).next()?;
    let (start, after) = line.split_at(line.find([' ', '\t', ';', ',']).unwrap_or(line.len()));
    if end.is_empty() || start.is_empty() || end.len() + start.len() > "InProgress".len() + 2 {
        return None;
    }
    let whole = format!("{end}{start}");
    let is_bullet = start == "-" && after.starts_with(' ') && {
        let next = after.split_whitespace().next().unwrap_or("");
        before.trim_start().starts_with("- ") || !(is_word(next) || is_number(next))
    };
    let splits_word = is_word(&whole) && !(is_word(end) && is_word(start)) && !is_bullet;
    // A number at the end of a row may be a column of its own.
    let is_flowed = before.split(' ').any(is_number) && before.ends_with(&format!(" {end}"));
    let splits_number = is_number(&whole)
        && !is_number(end)
        && (start == "." || {
            let last = before.split(' ').rfind(|word| is_number(word)).and_then(value);
            is_flowed && last.map(|last| last + 1) == value(&whole)
        });
    (splits_word || splits_number).then_some("")
}

/// Whether it is a whole word of a game string.
pub(super) fn is_word(word: &str) -> bool {
    let piece = word.strip_prefix(SIGNS).or(word.strip_suffix(SIGNS)).unwrap_or(word);
    piece.parse::<Piece>().is_ok()
        || word == "pass"
        || (word.starts_with("Base") && uhp::read_game_type(word).is_some())
        || (word.len() > 1 && tags::result(word).is_some())
        || uhp::read_turn(word).is_some()
}

fn is_number(word: &str) -> bool {
    value(word).is_some()
}

fn value(word: &str) -> Option<u64> {
    word.strip_suffix('.')?.parse::<u32>().ok().map(u64::from)
}
