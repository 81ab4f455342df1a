//! One line: a label, or words with perhaps a link, a tag or a game in another format among them.

use super::draft::{Content, Draft};
use super::runs::{self, Expect};
use super::words::{self, Line, Stop};
use super::{labels, link};
use crate::text::{self, Lexer, Token, line_length, split_line};
use crate::{json, sgf};

/// Reads a line, with whatever begins on it and runs on. Returns the text from the next line on.
pub(super) fn read<'a>(mut text: &'a str, mut expect: Expect, draft: &mut Draft) -> &'a str {
    let (first, after) = split_line(text);
    if labels::read(first, draft) {
        return after;
    }
    if first.trim().is_empty() {
        draft.interrupt();
        return after;
    }
    loop {
        let Line { words, stop, rest } = words::split(text, draft.is_terse());
        let is_prose = !runs::read(&words, expect, rest, draft);
        expect = Expect::Anything;
        text = match stop {
            Stop::LineEnd => return split_line(rest).1,
            Stop::TooManyWords => rest,
            // A brace in prose opens no comment.
            Stop::Comment if is_prose && !draft.follows_moves() => &rest[1..],
            Stop::Comment | Stop::Tag => read_comment_or_tag(rest, draft),
            Stop::Remark => {
                let (remark, after) = split_line(rest);
                draft.push_comment(&format!("{remark}\n"));
                return after;
            }
            Stop::GameString => {
                expect = Expect::Move;
                let (heading, moves) = rest.split_at(text::heading_length(rest));
                draft.begin_game_string(heading);
                moves
            }
            Stop::Link => link::read(rest, draft),
            Stop::Card => verbatim(rest, line_length(rest), draft),
            Stop::Sgf => verbatim(rest, sgf::length(rest), draft),
            Stop::Json => verbatim(rest, json::length(rest), draft),
        };
    }
}

fn read_comment_or_tag<'a>(text: &'a str, draft: &mut Draft) -> &'a str {
    let mut lexer = Lexer::new(text);
    let token = lexer.next();
    let (raw, rest) = text.split_at((text.len() - lexer.rest.len()).max(1));
    match token {
        Token::Tag(key, value) => draft.set_tag(key, &value),
        _ if raw.starts_with('[') => draft.push_damaged_tag(raw),
        _ => draft.push_comment(raw),
    }
    rest
}

fn verbatim<'a>(text: &'a str, length: usize, draft: &mut Draft) -> &'a str {
    draft.push_whole(Content::Text(text[..length].into()));
    &text[length..]
}
