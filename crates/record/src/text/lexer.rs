//! What lies between the moves of a text record. Where a move ends depends on its notation, so
//! moves are left to the caller.

use hive_notation::Notation;
use hive_rules::Color;

use super::glyph::{self, Glyph};
use crate::escape::{split_digits, unescape};
use crate::{Flaw, Sign, tags};

/// No notation needs more words for a move, or more bytes.
const MOVE_WORDS: usize = 7;
const MOVE_BYTES: usize = 120;
/// No comment runs past this.
const NEXT_GAME: &[u8] = b"\n[GameType ";

pub(crate) enum Token<'a> {
    End,
    /// A game in another format. Nothing was consumed.
    Sgf,
    Tag(&'a str, String),
    /// Also an evaluation such as `±`.
    Comment(&'a str),
    /// One that is written as `‼` or `$3`.
    Sign(Sign),
    /// A move number; 0 if it is too long, or goes on with a turn as `1...` does.
    Number(usize),
    Open,
    Close,
    /// A result, with its winner; or a word for a game that has none.
    Result(Option<Option<Color>>),
    /// This player resigns, or else the one to move.
    Resigns(Option<Color>),
    /// The game type that begins a game string.
    GameString(&'a str),
    /// Moves, or a bracket that may begin a move or a variation. Nothing was consumed.
    Words,
    Flaw(Flaw),
}

#[derive(Clone, Copy)]
pub(crate) struct Lexer<'a> {
    pub rest: &'a str,
    /// It decides whether `,` and `;` separate moves.
    pub notation: Notation,
}

impl<'a> Lexer<'a> {
    /// A lexer for use until the notation is known.
    pub fn new(text: &'a str) -> Lexer<'a> {
        Lexer { rest: text, notation: Notation::STANDARD }
    }

    pub fn next(&mut self) -> Token<'a> {
        self.skip_separators();
        let Some(first) = self.rest.bytes().next() else { return Token::End };
        let token = match first {
            b'{' => Some(self.comment()),
            b';' => Some(Token::Comment(&self.line()[1..])),
            b'(' if self.rest[1..].trim_ascii_start().starts_with(';') => Some(Token::Sgf),
            b'(' if opens_variation(self.rest) => Some(self.take(1, Token::Open)),
            b')' => Some(self.take(1, Token::Close)),
            b'[' => self.tag(),
            // Most moves begin so, and no keyword does.
            b'w' | b'b' if matches!(self.rest.as_bytes(), [_, b'A'..=b'Z', ..]) => None,
            _ => self.glyph().or_else(|| self.keyword()).or_else(|| self.number()),
        };
        token.unwrap_or(Token::Words)
    }

    /// Consumes the rest of the line.
    pub fn line(&mut self) -> &'a str {
        let end = line_length(self.rest);
        self.take(end, &self.rest[..end])
    }

    pub fn take<T>(&mut self, length: usize, token: T) -> T {
        self.rest = &self.rest[length..];
        token
    }

    /// Where each of the next few words ends, up to whatever cannot be part of a move.
    pub fn word_ends(&self) -> Vec<usize> {
        let (mut ends, mut depth, mut start) = (Vec::new(), 0, Some(0));
        let mut stop = self.rest.len();
        for (at, c) in self.rest.char_indices() {
            if start.is_some() && c.is_ascii_alphanumeric() && at <= MOVE_BYTES {
                continue;
            }
            let between = is_between_words(self.rest, at, self.notation);
            let numbered = || start.is_none() && number_length(&self.rest[at..], false).is_some();
            let over = matches!(c, '\n' | '\r' | ';' | '{')
                || (c == ')' && depth == 0)
                || glyph::unmistakable(&self.rest[at..]).is_some()
                || (c == '(' && opens_variation(&self.rest[at..]));
            if at > 0 && (over || numbered() || at > MOVE_BYTES || ends.len() == MOVE_WORDS) {
                stop = at;
                break;
            }
            depth += i32::from(c == '(') - i32::from(c == ')');
            if between {
                ends.extend(start.take().map(|_| at));
            } else {
                start = start.or(Some(at));
            }
        }
        ends.extend(start.map(|_| stop));
        ends
    }

    /// Also skips the bullets of a list, and a quoted mail's `>`.
    pub fn skip_separators(&mut self) {
        let comments = self.notation.uses_semicolon();
        loop {
            self.rest = self.rest.trim_start_matches(|c| is_gap(c) || (c == ';' && !comments));
            let is_item = |item: &&str| {
                item.strip_prefix(is_space).is_some_and(|item| {
                    item.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '+')
                })
            };
            let bullet = self.rest.strip_prefix(['-', '–', '*', '•', '>']).filter(is_item);
            match bullet {
                Some(rest) => self.rest = rest,
                None => return,
            }
        }
    }

    fn glyph(&mut self) -> Option<Token<'a>> {
        let typed = || {
            let typed = self.rest.starts_with(['+', '-', '−', '=']).then(|| self.word());
            glyph::typed(typed?).map(|typed| (Glyph::Evaluation(typed), typed.len()))
        };
        Some(match glyph::unmistakable(self.rest).or_else(typed)? {
            (Glyph::Sign(sign), length) => self.take(length, Token::Sign(sign)),
            (Glyph::Evaluation(symbol), length) => self.take(length, Token::Comment(symbol)),
        })
    }

    fn comment(&mut self) -> Token<'a> {
        let text = self.rest;
        let ends = |&at: &usize| {
            text.as_bytes()[at..].starts_with(b"}") || text.as_bytes()[at..].starts_with(NEXT_GAME)
        };
        let mut end = (0..text.len()).find(ends).unwrap_or(text.len());
        if !text[end..].starts_with('}') {
            return self.take(end, Token::Flaw(Flaw::UnclosedComment));
        }
        // A brace that would otherwise be stray belongs to this comment.
        let next = |from: usize| self.rest[from..].find(['{', '}', '\n', '\r']).map(|at| from + at);
        while let Some(stray) = next(end + 1).filter(|&at| self.rest.as_bytes()[at] == b'}') {
            end = stray;
        }
        self.take(end + 1, Token::Comment(&self.rest[1..end]))
    }

    fn tag(&mut self) -> Option<Token<'a>> {
        let inside = self.rest[1..].trim_start_matches(is_space);
        let (key, after) = inside.split_at(inside.bytes().take_while(tags::is_key_byte).count());
        let after = after.trim_start_matches(is_space);
        let quoted = after.strip_prefix(is_quote).or(after.strip_prefix('\''));
        let Some(quoted) = quoted.filter(|_| !key.is_empty()) else {
            // Board Game Arena's moves are bracketed too, but no piece has so long a name.
            let bare = (key.len() > 3 && key != "pass").then_some(after)?;
            let (value, rest) = bare.split_at(bare.find([']', '\n', '\r']).unwrap_or(bare.len()));
            self.rest = rest.strip_prefix(']').unwrap_or(rest);
            let is_closed = self.rest.len() < rest.len();
            return Some(if is_closed {
                Token::Tag(key, unescape(value))
            } else {
                Token::Flaw(Flaw::UnclosedTag)
            });
        };
        // Other programs leave backslashes alone, so one may stand before the closing quote.
        let (mut value, mut escaped, mut closed) = (String::new(), false, None);
        let mut chars = quoted.chars();
        while let Some(c) = chars.next().filter(|c| !matches!(c, '\n' | '\r')) {
            let closing = (is_quote(c) || c == '\'') && (c == '"' || !after.starts_with('"'));
            let tail = || chars.as_str().trim_start_matches(is_space).strip_prefix(']');
            if let Some(tail) = closing.then(tail).flatten() {
                closed = Some((value.len(), escaped, tail));
                if !escaped {
                    break;
                }
            }
            if escaped && !matches!(c, '"' | '\\') {
                value.push('\\');
            }
            escaped = c == '\\' && !escaped;
            if !escaped {
                value.push(c);
            }
        }
        let Some((length, backslash, tail)) = closed else {
            self.line();
            return Some(Token::Flaw(Flaw::UnclosedTag));
        };
        value.truncate(length);
        if backslash {
            value.push('\\');
        }
        self.rest = tail;
        Some(Token::Tag(key, unescape(&value)))
    }

    fn keyword(&mut self) -> Option<Token<'a>> {
        let word = self.word();
        let resigns = |word| is_any(word, &["resign", "resigns", "resigned"]);
        if let Some(color) = tags::color(word) {
            let after =
                Lexer { rest: self.rest[word.len()..].trim_start_matches(is_space), ..*self };
            let token = match after.word().trim_end_matches(['.', '!']) {
                verb if resigns(verb) => Token::Resigns(Some(color)),
                verb if is_any(verb, &["wins", "won"]) => Token::Result(Some(Some(color))),
                _ => return None,
            };
            *self = after;
            self.take(after.word().len(), ());
            return Some(token);
        }
        let token = match tags::result(word) {
            Some(result) => Token::Result(result),
            None if resigns(word) => Token::Resigns(None),
            None if word.get(..4).is_some_and(|base| base.eq_ignore_ascii_case("base")) => {
                return self.game_string(word);
            }
            None => return None,
        };
        Some(self.take(word.len(), token))
    }

    fn game_string(&mut self, game_type: &'a str) -> Option<Token<'a>> {
        let after = self.rest[game_type.len()..].trim_start_matches(is_space);
        let ends_field = after.is_empty() || after.starts_with([';', ',', '\n', '\r']);
        if !ends_field && !game_type.as_bytes().contains(&b'+') {
            return None;
        }
        *self = Lexer::new(after);
        Some(Token::GameString(game_type))
    }

    /// The next word, or enough of it to tell that it is no keyword.
    pub fn word(&self) -> &'a str {
        let ends = |&(at, c): &(usize, char)| at > 24 || is_gap(c) || matches!(c, ';' | ')' | '{');
        &self.rest[..self.rest.char_indices().find(ends).map_or(self.rest.len(), |(at, _)| at)]
    }

    fn number(&mut self) -> Option<Token<'a>> {
        let (digits, after) = split_digits(self.rest);
        let number =
            digits.parse().ok().filter(|_| !after.starts_with("..") && !after.starts_with('…'));
        number_length(self.rest, true)
            .map(|length| self.take(length, Token::Number(number.unwrap_or(0))))
    }
}

/// Some notations put brackets in a move, but never before a space or a move number.
fn opens_variation(text: &str) -> bool {
    let after = &text[1..];
    after.starts_with(|c| is_gap(c) || c == '{') || number_length(after, false).is_some()
}

/// The length of a move number such as `7.`, `7...` or `7:`; if `loose`, also of `7)` or `7`.
fn number_length(text: &str, loose: bool) -> Option<usize> {
    let (digits, after) = split_digits(text);
    let mark =
        |c| matches!(c, '.' | '…') || (loose && !digits.is_empty() && matches!(c, ')' | ':'));
    // A spreadsheet may write 7 as 7.0.
    let after =
        after.strip_prefix(".0").filter(|rest| loose && rest.starts_with(is_gap)).unwrap_or(after);
    let rest = (0..4).fold(after, |rest, _| rest.strip_prefix(mark).unwrap_or(rest));
    let marked = rest.len() < after.len() && (loose || !digits.is_empty());
    let bare = loose && !digits.is_empty() && after.starts_with(|c| is_gap(c) || c == ';');
    let is_date = rest.starts_with(|c: char| c.is_ascii_digit());
    ((marked || bare) && !is_date).then_some(text.len() - rest.len())
}

pub(crate) fn is_between_words(text: &str, at: usize, notation: Notation) -> bool {
    let is_comma = notation.uses_comma() && text[at..].starts_with(',');
    text[at..].starts_with(is_gap) && !(is_comma && is_inside_cell(text, at))
}

/// Whether the comma at `at` lies between two coordinates.
fn is_inside_cell(text: &str, at: usize) -> bool {
    let row = text[at + 1..].trim_start_matches(['+', '-', '−', '–']);
    text[..at].ends_with(|c: char| c.is_ascii_digit())
        && row.starts_with(|c: char| c.is_ascii_digit())
        && number_length(row, false).is_none()
}

pub(crate) fn line_length(text: &str) -> usize {
    text.bytes().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(text.len())
}

/// The first line, and the text after its line break.
pub(crate) fn split_line(text: &str) -> (&str, &str) {
    let (line, rest) = text.split_at(line_length(text));
    (line, rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or(""))
}

pub(crate) fn is_any(word: &str, choices: &[&str]) -> bool {
    choices.iter().any(|choice| choice.eq_ignore_ascii_case(word))
}

fn is_space(c: char) -> bool {
    matches!(
        c,
        ' ' | '\t' | '\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{202f}' | '\u{3000}' | '\u{feff}'
    )
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„' | '‘' | '’' | '«' | '»')
}

/// What separates words. Spreadsheets put quotes around them, and chat apps backticks.
pub(crate) fn is_gap(c: char) -> bool {
    is_space(c) || is_quote(c) || matches!(c, '\n'..='\r' | ',' | '`' | '\u{2028}' | '，' | '、')
}
