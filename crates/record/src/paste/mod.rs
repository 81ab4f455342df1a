//! Games as they arrive in posts, mails and spreadsheets.
//!
//! The wrapping comes off in layers, and what is left is plain text for the strict reader:
//!
//! 1. [`markup`] takes off HTML, BBCode and the `>` of a quotation.
//! 2. [`wrapped`] mends the words and tags that a line break split.
//! 3. Each stretch is then a [`table`], a [`log`], a [`link`], a line of [`labels`], a game in
//!    another format, or a line of [`words`] in which [`runs`] tells moves from prose.
//! 4. A [`draft`] collects them, and decides where one game ends and the next begins.
//!
//! No layer knows the rules or a notation. A word that may be a mistyped move is passed on, so that
//! the strict reader refuses it, and whatever is dropped leaves a note.

mod asides;
mod draft;
mod labels;
mod link;
mod log;
mod markup;
mod results;
mod runs;
mod shapes;
mod table;
mod words;
mod wrapped;

use draft::Draft;
use runs::Expect;
use words::{Line, Stop};

use crate::text::{self, Lexer, Token, line_length};
use crate::{Note, json, sgf};

/// Usually one game.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub content: Content,
    /// What was left out on the way.
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug)]
pub(crate) enum Content {
    Text(String),
    /// The payload of a link of ours.
    Link(String),
}

/// The games in a text, in linear time.
pub(crate) fn parts(text: &str) -> Vec<Part> {
    let text = wrapped::mended(&markup::stripped(text));
    let (mut draft, mut rest) = (Draft::default(), text.as_str());
    while !rest.is_empty() {
        let block = table::read(rest, &mut draft).or_else(|| log::read(rest, &mut draft));
        rest = block.unwrap_or_else(|| read_line(rest, Expect::Anything, &mut draft));
    }
    draft.finish()
}

/// Whether a text plainly begins with a game that has no wrapping.
pub(crate) fn begins_record(text: &str) -> bool {
    words::begins_tag(text)
        || words::begins_game_string(text)
        || sgf::begins(text)
        || json::begins(text)
}

/// Reads a line, with whatever begins on it and runs on. Returns the text from the next line on.
fn read_line<'a>(mut text: &'a str, mut expect: Expect, draft: &mut Draft) -> &'a str {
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

/// The first line, and the text after its line break.
fn split_line(text: &str) -> (&str, &str) {
    let (line, rest) = text.split_at(line_length(text));
    (line, rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or(""))
}
