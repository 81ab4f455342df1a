//! The moves of a text record, replayed in one notation.

use hive_notation::{Notation, ReadError, Reader, uhp};
use hive_rules::Position;

use super::glyph;
use super::lexer::{Lexer, Token, is_between_words, is_gap};
use crate::{Ending, Flaw, Limit, NodeId, Record, RecordError, Sign, Termination, limits};

/// Where a line of play stands.
#[derive(Clone)]
struct Line {
    node: NodeId,
    reader: Reader,
}

pub(super) struct Body<'a> {
    pub record: Record,
    pub lexer: Lexer<'a>,
    pub ending: Option<Ending>,
    pub colors_swapped: bool,
    line: Line,
    /// The line before its last move, where a variation would begin.
    before: Option<Line>,
    /// `line` and `before` as they were when each open variation began.
    outer: Vec<(Line, Line)>,
    /// Comments at the start of a variation wait for its first move.
    waiting: Vec<&'a str>,
    /// Once the numbers have passed 1, another 1 begins another game.
    pub counted: bool,
    /// A number of the main line has no move, or does not follow the one before.
    pub skips_numbers: bool,
    /// The text stops after a move number.
    pub awaits_move: bool,
}

impl<'a> Body<'a> {
    pub fn new(start: Position, reader: Reader, lexer: Lexer<'a>) -> Body<'a> {
        Body {
            record: Record::new(start),
            lexer,
            ending: None,
            colors_swapped: false,
            line: Line { node: NodeId::ROOT, reader },
            before: None,
            outer: Vec::new(),
            waiting: Vec::new(),
            counted: false,
            skips_numbers: false,
            awaits_move: false,
        }
    }

    pub fn reader(&self) -> &Reader {
        &self.line.reader
    }

    pub fn comment(&mut self, comment: &'a str) {
        if self.before.is_none() && !self.outer.is_empty() {
            return self.waiting.push(comment);
        }
        self.record.read_annotation(self.line.node, comment);
    }

    /// Reads to the end of the game, or to its first fault.
    pub fn read(&mut self) -> Result<(), RecordError> {
        // `number` waits for its move, and `last` had one.
        let (mut over, mut number, mut last) = (false, 0, 0);
        loop {
            let start = self.lexer;
            let in_main_line = self.outer.is_empty();
            match self.lexer.next() {
                Token::Comment(comment) => self.comment(comment),
                Token::Sign(sign) if self.before.is_some() => {
                    self.record.set_sign(self.line.node, Some(sign));
                }
                Token::Sign(_) => {}
                Token::Number(next)
                    if over && last > 0 && next == last + 1 && self.is_word_at(0) =>
                {
                    return Err(self.damage(Flaw::EarlyResult));
                }
                Token::Words if over && self.goes_on() => {
                    return Err(self.damage(Flaw::EarlyResult));
                }
                Token::Result(_) | Token::Resigns(_) if !in_main_line => {
                    if self.before.is_none() {
                        return Err(self.damage(Flaw::Variation));
                    }
                }
                Token::Result(result) => {
                    let how = Termination::Unknown;
                    self.ending = self.ending.or(result.map(|winner| Ending { winner, how }));
                    over = true;
                }
                Token::Resigns(loser) => {
                    let loser = loser.unwrap_or(self.record.position(self.line.node).turn());
                    let how = Termination::Resignation;
                    self.ending = Some(Ending { winner: Some(!loser), how });
                    (over, number) = (true, 0);
                }
                token if over || ends_game(&token, self.counted && in_main_line) => {
                    if !matches!(token, Token::End) {
                        self.lexer = start;
                    }
                    // Several numbers without moves are the empty rows of a score sheet.
                    self.awaits_move = number > 1 && !over && !self.skips_numbers;
                    self.skips_numbers |= number > 0;
                    return if in_main_line { Ok(()) } else { Err(self.damage(Flaw::Variation)) };
                }
                Token::Number(next) => {
                    self.counted |= next > 1;
                    self.skips_numbers |= number > 0 && next > 0;
                    number = next;
                }
                Token::Open => self.open()?,
                Token::Close => self.close()?,
                Token::Flaw(flaw) => return Err(self.damage(flaw)),
                _ => {
                    let number = std::mem::take(&mut number);
                    self.words(number)?;
                    if in_main_line && number > 0 {
                        self.skips_numbers |= !self.is_in_step(number, last);
                        last = number;
                    }
                }
            }
        }
    }

    /// After a fault, finds where the next game begins.
    pub fn skip(mut lexer: Lexer<'a>, mut counted: bool) -> &'a str {
        let mut depth = 0usize;
        loop {
            let start = lexer.rest;
            match lexer.next() {
                token if ends_game(&token, counted && depth == 0) => return start,
                Token::Result(_) if depth == 0 => return lexer.rest,
                Token::Number(number) => counted |= number > 1,
                Token::Open => depth += 1,
                Token::Close => depth = depth.saturating_sub(1),
                Token::Words => {
                    let end = lexer.word_ends().last().copied().unwrap_or(lexer.rest.len());
                    lexer.take(end, ());
                }
                _ => {}
            }
        }
    }

    /// Numbers count plies or turns, and a forced pass may have been left out with its number.
    fn is_in_step(&self, number: usize, last: usize) -> bool {
        let ply = self.record.ply(self.line.node);
        let resumes = last == 0 && crate::tags::is_edited(self.record.start());
        [last, last + 1, ply].contains(&number) || resumes
    }

    fn damage(&self, flaw: Flaw) -> RecordError {
        RecordError::Damaged { ply: self.record.ply(self.line.node) + 1, flaw }
    }

    fn open(&mut self) -> Result<(), RecordError> {
        if self.outer.len() >= limits::NESTING {
            return Err(Limit::Nesting.into());
        }
        let before = self.before.take().ok_or_else(|| self.damage(Flaw::Variation))?;
        let line = std::mem::replace(&mut self.line, before.clone());
        self.outer.push((line, before));
        Ok(())
    }

    fn close(&mut self) -> Result<(), RecordError> {
        let (line, before) = self.outer.pop().ok_or_else(|| self.damage(Flaw::Variation))?;
        self.line = line;
        self.resume(before);
        Ok(())
    }

    fn resume(&mut self, before: Line) {
        self.before = Some(before);
        for comment in std::mem::take(&mut self.waiting) {
            self.comment(comment);
        }
    }

    fn is_word_at(&self, at: usize) -> bool {
        let mut ahead = Lexer { rest: &self.lexer.rest[at..], ..self.lexer };
        let is_word = matches!(ahead.next(), Token::Words) && !ahead.rest.starts_with('(');
        is_word
            && !self.lexer.rest[..self.lexer.rest.len() - ahead.rest.len()].contains(['\n', '\r'])
    }

    /// Whether the next words are a move of this game. The first move of another is one word.
    fn goes_on(&self) -> bool {
        let (text, notation) = (self.lexer.rest, self.lexer.notation);
        // After one ply, many notations still fit, and none may pass the rest over.
        let is_move = |text: &str| {
            self.line.reader.clone().read(text).is_ok()
                || uhp::read_move(self.line.reader.position(), text).is_ok()
        };
        let mut ends = self.lexer.word_ends().into_iter().skip(1);
        self.line.node != NodeId::ROOT && ends.any(|end| is_move(&plain(&text[..end], notation)))
    }

    /// Plays the longest run of the next words that is a move.
    fn words(&mut self, number: usize) -> Result<(), RecordError> {
        let (text, ends) = (self.lexer.rest, self.lexer.word_ends());
        let ply = self.record.ply(self.line.node) + 1;
        let is_bracketed = text.starts_with('[');
        let most_words = self.lexer.notation.most_words().max(if is_bracketed { 2 } else { 1 });
        let is_sign = |word: &str| Sign::from_symbol(word.trim_ascii_start()).is_some();
        let signed =
            ends.get(most_words).is_some_and(|&end| is_sign(&text[ends[most_words - 1]..end]));
        let mut failure = None;
        let before = self.line.clone();
        let tried = ends.iter().take(most_words + usize::from(signed)).rev();
        let before_glyph = |end: usize| glyph::without_typed(&text[..end]).map(str::len);
        for end in tried.flat_map(|&end| [Some(end), before_glyph(end)]).flatten() {
            // Where each ply has its number, no second move can follow.
            if ply > 1 && number == ply && Some(&end) != ends.last() && self.is_word_at(end) {
                continue;
            }
            let cause = match self.line.reader.read(&plain(&text[..end], self.lexer.notation)) {
                Ok(read) => {
                    let after = self.line.reader.position();
                    self.line.node =
                        self.record.play_read(before.node, read, after, &text[..end])?;
                    if let sign @ Some(_) = Sign::of_move(text, end) {
                        self.record.set_sign(self.line.node, sign);
                    }
                    self.colors_swapped |=
                        self.outer.is_empty() && self.line.reader.colors_swapped();
                    self.resume(before);
                    return self.lexer.take(end, Ok(()));
                }
                Err(ReadError::Unreadable) => continue,
                // The first word of a mistyped move.
                Err(ReadError::NoDestination) if ends.len() > 1 => break,
                Err(cause) => cause,
            };
            failure.get_or_insert(RecordError::of_move(ply, &text[..end], cause));
            // The first plies are single words, so two of them can look like one bad move.
            if ply > 2 {
                break;
            }
        }
        if failure.is_none() && text.starts_with('(') {
            self.lexer.take(1, ());
            return self.open();
        }
        let all = &text[..ends.iter().take(most_words.max(2)).next_back().copied().unwrap_or(0)];
        Err(failure.unwrap_or_else(|| RecordError::of_move(ply, all, ReadError::Unreadable)))
    }
}

fn ends_game(token: &Token<'_>, may_restart: bool) -> bool {
    match token {
        Token::End | Token::Sgf | Token::Tag(..) | Token::GameString(_) => true,
        Token::Number(1) => may_restart,
        _ => false,
    }
}

/// A move without the commas and quotes that spreadsheets put between its words, and without
/// Board Game Arena's brackets.
fn plain(typed: &str, notation: Notation) -> String {
    let bracketed = typed.strip_prefix('[').and_then(|inside| inside.strip_suffix(']'));
    let typed = bracketed.filter(|inside| !inside.starts_with('=')).unwrap_or(typed);
    // Text copied out of SGF or JSON has its backslashes doubled, as only Conga Line means them.
    let is_doubled = |at, c| c == '\\' && typed[..at].ends_with(c) && notation.id() != "conga";
    let single = typed.char_indices().filter(|&(at, c)| !is_doubled(at, c));
    single
        .map(|(at, c)| if is_gap(c) && is_between_words(typed, at, notation) { ' ' } else { c })
        .collect()
}
