//! Any text, times and marks inside a tag or a comment.
//!
//! Hive moves end in backslashes, so a backslash cannot escape anything in a comment. A character
//! that would be lost or misread is written as its decimal code instead: `&#125;` for `}`.

use hive_rules::Cell;

use crate::clock::{read_time, write_time};
use crate::{Clock, Mark, MarkColor, NodeId, Record};

const MARKS: &str = "[%marks ";
/// The commands of chess PGN for the time spent and the time left.
const TIMES: [&str; 2] = ["[%emt ", "[%clk "];
const MARK_LETTERS: [char; 4] = ['G', 'R', 'B', 'Y'];
/// Readers of PGN act on these wherever they find them.
const TRIGGERS: [&str; 6] = ["&#", MARKS, TIMES[0], TIMES[1], "[GameType", "[Result"];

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

/// A comment, its times and its marks, as in `Good. [%emt 0:00:12] [%marks G0,1 R0,0>2,-1]`.
pub(crate) fn write_annotation(
    comment: &str,
    clock: Clock,
    marks: &[Mark],
    special: &[char],
) -> String {
    let mut parts = Vec::from_iter((!comment.is_empty()).then(|| escape(comment, special)));
    for (command, tenths) in TIMES.iter().zip(clock.tenths()) {
        parts.extend(tenths.map(|tenths| format!("{command}{}]", write_time(tenths))));
    }
    if !marks.is_empty() {
        let marks: Vec<String> = marks.iter().map(write_mark).collect();
        parts.push(format!("{MARKS}{}]", marks.join(" ")));
    }
    parts.join(" ")
}

fn write_mark(Mark { from, to, color }: &Mark) -> String {
    let head = to.map_or(String::new(), |to| format!(">{},{}", to.q, to.r));
    format!("{}{},{}{head}", MARK_LETTERS[*color as usize], from.q, from.r)
}

impl Record {
    /// Adds what [`write_annotation`] wrote. Times and marks that make no sense stay in the comment.
    pub(crate) fn read_annotation(&mut self, node: NodeId, text: &str) {
        let (mut text, mut tenths) = (text.to_owned(), self.clock(node).tenths());
        for (command, tenths) in TIMES.iter().zip(&mut tenths) {
            let split = text.split_once(command).and_then(|(before, rest)| {
                let (time, after) = rest.split_once(']')?;
                Some((read_time(time)?, [before.trim_ascii_end(), after].concat()))
            });
            if let Some((time, rest)) = split {
                (*tenths, text) = (Some(time), rest);
            }
        }
        let split = || {
            let (comment, list) = text.split_at(text.rfind('[')?);
            let list = list.trim_ascii().strip_prefix(MARKS)?.strip_suffix(']')?;
            Some((comment, list.split_ascii_whitespace().map(read_mark).collect::<Option<_>>()?))
        };
        let (comment, marks) = split().unwrap_or((&text, Vec::new()));
        self.annotate(node, &unescape(comment), &marks);
        self.set_clock(node, Clock::from_tenths(tenths));
    }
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
