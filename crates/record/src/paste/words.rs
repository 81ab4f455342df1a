//! A line as words, without Markdown's emphasis and with one spelling for move numbers.

use super::asides;
use super::shapes::{Shape, has_color, is_name, shape};
use super::starts::{begins_bare_tag, begins_game_string, begins_tag, holds_game};
use super::word::{Kind, Word};
use crate::text::{self, glyph, is_gap};
use crate::{json, sgf};

/// A longer line is taken in pieces, which bounds the memory.
const MOST_WORDS: usize = 4096;
/// In bytes. A remark in brackets is not looked through any further.
const LONGEST_REMARK: usize = 400;
/// What may follow the digits of a move number, longest first.
const NUMBER_MARKS: [&str; 13] =
    ["수째", "번째", "手目", "수", "턴", "手", "....", "...", "..", "…", ".", ")", ":"];

/// What comes after the words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    LineEnd,
    TooManyWords,
    /// One that runs past the end of the line.
    Comment,
    /// A comment from `;` to the end of the line.
    Remark,
    Tag,
    GameString,
    Link,
    Card,
    Sgf,
    Json,
}

pub(super) struct Line<'a> {
    pub words: Vec<Word>,
    pub stop: Stop,
    /// The text from the stop on.
    pub rest: &'a str,
}

/// `is_terse` says whether the game so far is in a notation without colours, if there is any.
pub(super) fn split(text: &str, is_terse: Option<bool>) -> Line<'_> {
    let (mut words, mut rest) = (Vec::<Word>::new(), without_bullet(text));
    let (mut may_be_terse, mut in_italics) = (is_terse != Some(false), false);
    let stop = loop {
        let start = rest.trim_start_matches(|c| is_gap(c) && !matches!(c, '\n' | '\r'));
        let spaced = start.len() < rest.len() || words.is_empty();
        rest = start.strip_prefix("**").filter(|bold| begins_game_string(bold)).unwrap_or(start);
        if let Some(stop) = stop(rest, words.len(), is_terse != Some(false) && may_be_terse) {
            break stop;
        }
        // Some notations have brackets in a move, and a digit after them.
        let may_be_number = spaced || words.last().is_some_and(|last| last.text != ")");
        let number = |text| number(text).filter(|_| may_be_number);
        let (text, kind, after) = if let Some(length) = comment_length(rest) {
            (rest[..length].into(), Kind::Comment, &rest[length..])
        } else if rest.starts_with('{') {
            break Stop::Comment;
        } else if let Some(number) = number(rest) {
            number
        } else if let Some(remark) = spaced.then(|| bracketed_remark(rest, may_be_terse)).flatten()
        {
            (remark.into(), Kind::Aside, &rest[remark.len()..])
        } else {
            let (raw, after) = rest.split_at(word_length(rest));
            if holds_game(raw) {
                break Stop::Link;
            }
            let word = plain(raw, &mut in_italics);
            let is_terse = may_be_terse && !is_likelier_prose(&word, &words, after, is_terse);
            let kind = Kind::Word(shape(&word, is_terse));
            (word, kind, after)
        };
        rest = after;
        match kind {
            // Another game may be in another notation.
            Kind::Number { value: 1, .. } => may_be_terse = true,
            Kind::Word(Shape::Piece) if is_terse != Some(true) => may_be_terse &= !has_color(&text),
            _ => {}
        }
        if !matches!(text.as_str(), "" | "|" | "->" | "=>") {
            words.push(Word { text, kind, spaced });
        }
    };
    Line { words: asides::marked(words), stop, rest }
}

/// The remark that begins a text, with its brackets, as in `(wQ is now pinned)`.
fn bracketed_remark(text: &str, may_be_terse: bool) -> Option<&str> {
    let inside = text.strip_prefix('(')?;
    let length = inside.bytes().take(LONGEST_REMARK).position(|byte| b"()\n".contains(&byte))?;
    let Line { words, stop, .. } = split(&inside[..length], Some(may_be_terse));
    let is_closed =
        inside[length..].starts_with(')') && matches!(stop, Stop::LineEnd | Stop::Remark);
    (is_closed && asides::is_remark(&words)).then(|| &text[..length + 2])
}

/// For a word that could be a terse move: `gg` on its own, or a name with no move before it.
fn is_likelier_prose(word: &str, before: &[Word], after: &str, is_terse: Option<bool>) -> bool {
    let is_alone = before.is_empty() && after.trim_start_matches(' ').starts_with('\n');
    let follows_move = before.last().is_some_and(|last| last.is_move() || last.number().is_some());
    (is_alone && word.eq_ignore_ascii_case("gg"))
        || (is_name(word) && is_terse != Some(true) && !follows_move)
}

fn stop(text: &str, words: usize, has_remarks: bool) -> Option<Stop> {
    let is_first = words == 0;
    Some(match text.bytes().next() {
        None | Some(b'\n' | b'\r') => Stop::LineEnd,
        _ if words >= MOST_WORDS => Stop::TooManyWords,
        Some(b'(') if sgf::begins(text) && (is_first || sgf::has_root(text)) => Stop::Sgf,
        Some(b'{' | b'[') if json::begins(text) => Stop::Json,
        Some(b'[') if begins_tag(text) || (is_first && begins_bare_tag(text)) => Stop::Tag,
        Some(b';') if has_remarks && is_remark(text) => Stop::Remark,
        Some(b'B' | b'b') if begins_game_string(text) => Stop::GameString,
        _ if is_first && text::is_card(text) => Stop::Card,
        _ => return None,
    })
}

fn is_remark(text: &str) -> bool {
    let first = text[1..].trim_start_matches(' ');
    let first = &first[..word_length(first)];
    text.starts_with("; ") && matches!(shape(first, false), Shape::Prose | Shape::Joining)
}

/// Also without the hashes of a heading, or the language after a fence.
fn without_bullet(line: &str) -> &str {
    let fenced = line
        .strip_prefix("```")
        .map(|name| name.trim_start_matches(|c: char| c.is_ascii_lowercase()));
    let line = fenced.filter(|rest| rest.starts_with('\n')).unwrap_or(line);
    let start = line.trim_start_matches([' ', '\t', '\u{a0}']);
    let item = start
        .strip_prefix(['-', '–', '*', '+', '•', '·', '◦'])
        .unwrap_or(start.trim_start_matches('#'));
    if item.starts_with([' ', '\t']) { item } else { start }
}

fn comment_length(text: &str) -> Option<usize> {
    if let Some((_, length)) = glyph::unmistakable(text) {
        return Some(length);
    }
    let next = |from: usize| text[from..].find(['{', '}', '\n', '\r']).map(|at| from + at);
    let closes = |at: &usize| text.as_bytes()[*at] == b'}';
    // A brace that would otherwise be stray belongs to this comment. One inside it is rare, and
    // is left to the lexer.
    let first = text.starts_with('{').then(|| next(1))?.filter(closes);
    std::iter::successors(first, |&at| next(at + 1).filter(closes)).last().map(|end| end + 1)
}

/// A move number at the start of a text, spelt as the strict reader knows it.
fn number(text: &str) -> Option<(String, Kind, &str)> {
    let start =
        ["**", "__", "*", "_"].iter().find_map(|mark| text.strip_prefix(mark)).unwrap_or(text);
    let digits = start.strip_prefix(['#', '제', '第', '(', '[', '（']).unwrap_or(start);
    let digit =
        |c: char| c.to_digit(10).or((c as u32).checked_sub('０' as u32).filter(|&d| d < 10));
    let length: usize =
        digits.chars().take(6).take_while(|&c| digit(c).is_some()).map(char::len_utf8).sum();
    let value = digits[..length].chars().filter_map(digit).fold(0, |sum, d| 10 * sum + d as usize);
    let after = digits[length..].strip_prefix(".0").filter(|rest| rest.starts_with(is_gap));
    let after = after.unwrap_or(&digits[length..]);
    let mut rest = after
        .strip_prefix("\\.")
        .or(after.strip_prefix([']', '．', '。', '）', '：']))
        .unwrap_or(after);
    let opens_move = |rest: &&str| rest.starts_with([' ', 'w', 'b']);
    rest = rest.strip_prefix(['-', '/']).filter(opens_move).unwrap_or(rest);
    for _ in 0..2 {
        rest = NUMBER_MARKS.iter().find_map(|mark| rest.strip_prefix(mark)).unwrap_or(rest);
    }
    let marks = &after[..after.len() - rest.len()];
    let rest = if start.len() < text.len() { rest.trim_start_matches(['*', '_']) } else { rest };
    let is_whole = if marks.is_empty() {
        rest.is_empty() || rest.starts_with(|c| is_gap(c) || c == ';')
    } else {
        !rest.starts_with(|c: char| c.is_ascii_digit() || (c.is_alphabetic() && !c.is_ascii()))
    };
    // A bracket before `2.` opens a variation, and one before `0,1` holds a cell.
    let is_unmatched = start.starts_with(['(', '[', '（']) && !marks.starts_with([')', ']', '）']);
    let is_cell = marks.is_empty()
        && rest.strip_prefix(',').is_some_and(|row| {
            row.starts_with(|c: char| c.is_ascii_digit() || c == '-' || c == '+')
        });
    let kind = Kind::Number { value, bare: marks.is_empty() && digits.len() == start.len() };
    let dots = if marks.contains("..") || marks.contains('…') { "..." } else { "." };
    (length > 0 && is_whole && !is_unmatched && !is_cell)
        .then(|| (format!("{value}{dots}"), kind, rest))
}

/// Brackets and `;` are words of their own, and Korean may follow a move without a space.
fn word_length(text: &str) -> usize {
    if text.starts_with(['(', ')', ';', '}']) {
        return 1;
    }
    let mut previous = ' ';
    let mut has_letter = false;
    let end = text.char_indices().find(|&(at, c)| {
        let in_cell = c == ','
            && !has_letter
            && previous.is_ascii_digit()
            && text[at + 1..].starts_with(|c: char| c.is_ascii_digit() || matches!(c, '-' | '+'));
        let changes_script = previous.is_ascii() && matches!(c, '\u{3040}'..='\u{d7af}');
        let is_smiley = matches!(previous, ':' | '^') && matches!(c, '(' | ')') && at < 3;
        let ends = (is_gap(c) && !in_cell) || (matches!(c, '(' | ')' | ';' | '{') && !is_smiley);
        (previous, has_letter) = (c, has_letter || c.is_alphabetic());
        at > 0 && (ends || changes_script || glyph::unmistakable(&text[at..]).is_some())
    });
    end.map_or(text.len(), |(at, _)| at)
}

/// A word without emphasis, Markdown's escapes, full-width forms or a full stop.
fn plain(raw: &str, in_italics: &mut bool) -> String {
    let narrow = |c| match c {
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        _ => c,
    };
    let word: String = raw.chars().map(narrow).collect();
    let word = word.replace("**", "");
    let mut word = word.trim_matches('_');
    if let Some(rest) = word.strip_prefix('*').filter(|rest| !rest.is_empty()) {
        (word, *in_italics) = (rest, true);
    }
    if word.len() > 1 && word.ends_with(['.', '。']) && !word.ends_with("..") {
        word = word.trim_end_matches(['.', '。']);
    }
    if has_color(word) {
        word = word.trim_end_matches(':');
    }
    if let Some(rest) = word.strip_suffix('*').filter(|_| *in_italics) {
        (word, *in_italics) = (rest, false);
    }
    word.replace("\\-", "-")
}

/// The first few words of the next line with any text.
pub(super) fn next_line(text: &str) -> Vec<Word> {
    let blank = text.bytes().take(100).take_while(u8::is_ascii_whitespace).count();
    let line = &text[blank..];
    let length = line.char_indices().nth(24).map_or(line.len(), |(at, _)| at);
    split(&line[..length], None).words
}

/// The words of a game string's moves, where nothing else can begin.
pub(super) fn all(mut text: &str) -> Vec<Word> {
    let mut words = Vec::new();
    loop {
        let start = text.trim_start_matches(is_gap);
        let (word, rest) = start.split_at(word_length(start));
        if word.is_empty() || words.len() > 4 * crate::limits::PLIES {
            return words;
        }
        let kind = Kind::Word(shape(word, false));
        words.push(Word { text: word.into(), kind, spaced: start.len() < text.len() });
        text = rest;
    }
}
