//! Any text, and marks, inside a tag or a comment.
//!
//! Hive moves end in backslashes, so a backslash cannot escape anything in a comment. A character
//! that would be lost or misread is written as its decimal code instead: `&#125;` for `}`.

use hive_rules::Cell;

use crate::{Mark, MarkColor};

const MARKS: &str = "[%marks ";
const MARK_LETTERS: [char; 4] = ['G', 'R', 'B', 'Y'];
/// Readers of PGN act on these wherever they find them.
const TRIGGERS: [&str; 4] = ["&#", MARKS, "[GameType", "[Result"];

/// Writes as codes the `special` characters, control characters and white space at either end.
pub(crate) fn escape(text: &str, special: &[char]) -> String {
    let mut escaped = String::new();
    for (at, c) in text.char_indices() {
        let outer_space = (at == 0 || at + 1 == text.len()) && c.is_ascii_whitespace();
        let control = (c.is_control() && c != '\n') || matches!(c, '\u{2028}' | '\u{2029}');
        let trigger = TRIGGERS.iter().any(|trigger| text[at..].starts_with(trigger));
        if outer_space || control || trigger || special.contains(&c) {
            escaped.extend(["&#", &u32::from(c).to_string(), ";"]);
        } else {
            escaped.push(c);
        }
    }
    escaped
}

/// Undoes [`escape`], drops white space at either end, and makes every line end in `\n`.
pub(crate) fn unescape(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text.trim_ascii().chars());
    while let Some(c) = rest.next() {
        match (c, rest.as_str()) {
            ('&', after) => match code(after) {
                Some((coded, after)) => {
                    plain.push(coded);
                    rest = after.chars();
                }
                None => plain.push(c),
            },
            ('\r', after) if after.starts_with('\n') => {}
            ('\r', _) => plain.push('\n'),
            _ => plain.push(c),
        }
    }
    plain
}

fn code(text: &str) -> Option<(char, &str)> {
    let (digits, rest) = split_digits(text.strip_prefix('#')?);
    Some((char::from_u32(digits.parse().ok()?)?, rest.strip_prefix(';')?))
}

/// The digits that a text starts with, nine at most, and the rest.
pub(crate) fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take(9).take_while(u8::is_ascii_digit).count())
}

/// A comment followed by its marks, as in `Good. [%marks G0,1 R0,0>2,-1]`.
pub(crate) fn write_annotation(comment: &str, marks: &[Mark], special: &[char]) -> String {
    let mut text = escape(comment, special);
    for (index, Mark { from, to, color }) in marks.iter().enumerate() {
        if !text.is_empty() {
            text.push(' ');
        }
        if index == 0 {
            text.push_str(MARKS);
        }
        let mut push_cell = |sign: char, cell: &Cell| {
            text.push(sign);
            text.extend([&cell.q.to_string(), ",", &cell.r.to_string()]);
        };
        push_cell(MARK_LETTERS[*color as usize], from);
        if let Some(to) = to {
            push_cell('>', to);
        }
    }
    if !marks.is_empty() {
        text.push(']');
    }
    text
}

/// Undoes [`write_annotation`]. Marks that make no sense stay in the comment.
pub(crate) fn read_annotation(text: &str) -> (String, Vec<Mark>) {
    let split = || {
        let (comment, list) = text.split_at(text.rfind('[')?);
        let list = list.trim_ascii().strip_prefix(MARKS)?.strip_suffix(']')?;
        Some((comment, list.split_ascii_whitespace().map(read_mark).collect::<Option<_>>()?))
    };
    let (comment, marks) = split().unwrap_or((text, Vec::new()));
    (unescape(comment), marks)
}

fn read_mark(text: &str) -> Option<Mark> {
    let color = MarkColor::ALL[MARK_LETTERS.iter().position(|&letter| text.starts_with(letter))?];
    let cell = |text: &str| {
        let (q, r) = text.split_once(',')?;
        Some(Cell::new(q.parse().ok()?, r.parse().ok()?))
    };
    Some(match text[1..].split_once('>') {
        Some((from, to)) => Mark { from: cell(from)?, to: Some(cell(to)?), color },
        None => Mark { from: cell(&text[1..])?, to: None, color },
    })
}
