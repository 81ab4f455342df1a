//! Tells the moves on a line from the prose around them.
//!
//! A run is a stretch of words that may all belong to moves. Prose mentions moves too, so a run
//! counts only if its numbers, or its place on the line, say that it goes on with the game.

use hive_rules::Piece;

use super::draft::Draft;
use super::shapes::{Shape, has_color, is_name};
use super::word::{Kind, Word};
use super::{results, words};
use crate::Note;

/// No result takes more words to say.
const RESULT_WORDS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Expect {
    Anything,
    /// The words are a field or a cell that must hold a move, however it is mistyped.
    Move,
}

/// `onward` is the text after the words. Returns false if the last of them were prose.
pub(super) fn read(words: &[Word], expect: Expect, onward: &str, draft: &mut Draft) -> bool {
    let (mut at, mut ends_in_prose, mut has_run) = (0, false, false);
    while at < words.len() {
        if read_result(&words[at..], draft) {
            return true;
        }
        let is_forced = at == 0 && expect == Expect::Move;
        let end = run_end(words, at, is_forced);
        let run = Run {
            lead: &words[..at],
            words: &words[at..end],
            tail: &words[end..],
            onward,
            has_run,
        };
        if end > at && (is_forced || run.counts(draft)) {
            if !draft.follows_moves() && run.opens_game() {
                draft.close_if_begun();
            }
            draft.push_words(run.words, at == 0);
            (at, ends_in_prose, has_run) = (end, false, true);
            continue;
        }
        let skipped = &words[at..end.max(at + 1)];
        for word in skipped {
            match word.kind {
                Kind::Comment if has_run || !ends_in_prose => draft.push_comment(&word.text),
                _ if word.text == ")" && draft.in_variation() => {
                    draft.push_words(std::slice::from_ref(word), false)
                }
                _ if is_decoration(word) => {}
                Kind::Word(Shape::Piece) if has_color(&word.text) => draft.note(Note::MovesInProse),
                Kind::Aside if word.text.split([' ', '(']).any(has_color) => {
                    draft.note(Note::MovesInProse)
                }
                _ => draft.note(Note::TextLeftOut),
            }
            ends_in_prose |= word.kind != Kind::Comment && !is_decoration(word);
        }
        at += skipped.len();
    }
    if ends_in_prose && !has_run {
        draft.interrupt();
    }
    !ends_in_prose
}

/// Such as a rule, a fence, or the label of the moves.
fn is_decoration(word: &Word) -> bool {
    let label = word.text.trim_end_matches(':');
    label.chars().all(|c| "-=_*~#|+<>()[].;—–".contains(c))
        || crate::text::is_any(label, &["moves", "pgn", "수순", "기보", "棋譜"])
}

/// Reads the words if all that they say is how the game ended, perhaps after a move number.
fn read_result(words: &[Word], draft: &mut Draft) -> bool {
    if words.len() > RESULT_WORDS || !draft.has_moves() || draft.in_variation() {
        return false;
    }
    let said = words.iter().skip_while(|word| word.number().is_some());
    let said: Vec<&str> = said.map(|word| word.text.as_str()).collect();
    let has_moves = words.iter().any(|word| word.is(Shape::Piece) || word.kind == Kind::Comment);
    let names = ["White", "Black"].map(|key| draft.label(key).unwrap_or(""));
    let stated = if has_moves { None } else { results::read_line(&said.join(" "), names) };
    let Some(stated) = stated else { return false };
    match stated.ending {
        Some(ending) => draft.end(ending),
        None => draft.end_with("resigns"),
    }
    if stated.has_other_words {
        draft.note(Note::TextLeftOut);
    }
    true
}

/// Where the run that begins at `start` gives way to prose.
fn run_end(words: &[Word], start: usize, is_forced: bool) -> usize {
    let is_field = |at: usize| at > 0 && words[at - 1].text == ";" && !words[at].spaced;
    // One strange word before a piece is a mistyped move.
    let is_mistyped = |at: usize| {
        let is_last = |next: &Word| next.is(Shape::Piece) && (at > 0 || !next.text.ends_with('?'));
        !words[at].text.ends_with(':') && words.get(at + 1).is_some_and(is_last)
    };
    let opens_prose = |&at: &usize| {
        let is_first = at == start;
        let may_be_move =
            is_field(at) || (is_first && is_forced) || (is_mistyped(at) && (!is_first || at == 0));
        let is_strange = words[at].is(Shape::Prose) || (is_first && words[at].is(Shape::Other));
        is_strange && !may_be_move
    };
    // A score may have its reason after it.
    let is_score = |at: usize| at > start && words[at].is(Shape::Score);
    let Some(prose) = (start..words.len()).find(|at| opens_prose(at) || is_score(*at)) else {
        return words.len();
    };
    if is_score(prose) {
        return prose;
    }
    let leads_to_prose = |word: &Word| match word.kind {
        Kind::Number { .. } | Kind::Word(Shape::Joining) => true,
        Kind::Word(Shape::Sign) => word.text != ")",
        Kind::Word(Shape::Terse) => word.text == "a",
        _ => false,
    };
    let end =
        prose - words[start..prose].iter().rev().take_while(|word| leads_to_prose(word)).count();
    if end == prose && begins_remark(&words[start..], prose - start) {
        return run_end(&words[..prose - 1], start, is_forced);
    }
    // A number before prose may still be a move's, which must then be refused.
    if end == start && words[start].number().is_some() { prose + 1 } else { end }
}

/// Whether the piece before the prose at `prose` is its subject, as in `bA1 -bP wQ is now pinned`.
fn begins_remark(words: &[Word], prose: usize) -> bool {
    let ([before @ .., piece], [verb, _, ..]) = words.split_at(prose) else { return false };
    let last = before.iter().rfind(|word| !word.is(Shape::Sign) && word.kind != Kind::Comment);
    last.is_some_and(Word::has_direction)
        && has_color(piece.text.trim_start_matches('['))
        && !piece.has_direction()
        && !verb.text.starts_with(char::is_uppercase)
}

struct Run<'a> {
    /// The words before it on its line.
    lead: &'a [Word],
    words: &'a [Word],
    /// The words after it on its line.
    tail: &'a [Word],
    /// The text after those.
    onward: &'a str,
    /// Whether moves of the game came before it on its line.
    has_run: bool,
}

impl Run<'_> {
    /// Whether it is part of a game, and not of a sentence.
    fn counts(&self, draft: &Draft) -> bool {
        let is_content = |word: &&Word| !matches!(word.kind, Kind::Comment | Kind::Aside);
        let Some(first) = self.words.iter().find(is_content) else {
            return self.opens_line() && self.words[0].kind == Kind::Comment;
        };
        let has_move = self.moves() > 0;
        match first.kind {
            _ if draft.in_variation() && has_move => true,
            Kind::Number { bare: true, .. } if !self.opens_line() => false,
            Kind::Number { value, bare } if !has_move => self.awaits_move(value, bare, draft),
            Kind::Number { value, .. } => self.counts_numbered(value, draft),
            Kind::Word(Shape::Score) => {
                let follows_prose = self.lead.last().is_some_and(|word| word.is(Shape::Prose));
                draft.has_moves()
                    && (self.opens_line() || (draft.follows_moves() && !follows_prose))
            }
            // A variation's bracket on a line of its own.
            _ if !has_move => {
                first.text == "(" && self.words.len() == 1 && self.fills_line() && draft.has_moves()
            }
            _ if !self.opens_line() => self.counts_after_prose(first, draft),
            _ if !self.tail.is_empty() => self.counts_before_prose(first, draft),
            _ => self.counts_alone(first, draft),
        }
    }

    /// A number whose move is on the next line, or is mistyped beyond recognition.
    fn awaits_move(&self, number: usize, is_bare: bool, draft: &Draft) -> bool {
        let is_marked = !is_bare || (self.tail.is_empty() && draft.follows_moves());
        let has_begun = draft.has_moves()
            || (self.words.len() == 1 && self.next_word().is_some_and(|next| next.is_move()));
        self.opens_line() && is_marked && has_begun && draft.is_next(number) && !self.is_question()
    }

    fn counts_numbered(&self, number: usize, draft: &Draft) -> bool {
        let goes_on_below = || self.next_word().and_then(|next| next.number()) == Some(number + 1);
        let is_long = self.numbers() > 1 || self.moves() > 4;
        if !self.opens_line() && !self.is_labelled() {
            let begins = number == 1 && self.tail.is_empty() && goes_on_below();
            // Moves go on after a remark on their line, unless the remark goes on after them.
            let is_followed = self.tail.iter().any(|word| word.number() == Some(number + 1));
            let is_last = self.words.last().is_some_and(|word| !word.text.ends_with('?'))
                && !self.is_in_sentence()
                && !self.is_question();
            let resumes = self.has_run && draft.is_one_more(number) && !draft.is_over();
            let resumes = resumes && (is_last || is_followed || goes_on_below());
            return begins || resumes || (is_long && (number == 1 || draft.is_next(number)));
        }
        if !draft.has_moves() || (number == 1 && !draft.is_next(number)) {
            let is_only_move = !draft.has_moves() && !self.is_in_sentence();
            return self.tail.is_empty() || is_long || is_only_move || goes_on_below();
        }
        let goes_on = !draft.is_over() && !draft.is_past(number);
        // Moves that carry on the numbers after a result are passed on, to be refused.
        goes_on || (self.fills_line() && (draft.follows_moves() || draft.is_one_more(number)))
    }

    /// As in `Ann: wQ -wS1`, or `It went wS1, bS1 wS1-, wQ -wS1`.
    fn counts_after_prose(&self, first: &Word, draft: &Draft) -> bool {
        let is_given = self.is_labelled() && (self.tail.is_empty() || self.moves() > 2);
        let is_game = !draft.has_moves() && self.moves() > if self.tail.is_empty() { 2 } else { 4 };
        // The line is a row of moves with a remark among them, and not one move with its remark.
        let resumes = self.has_run
            && if draft.is_numbered() {
                self.words.iter().filter_map(Word::number).any(|number| draft.is_one_more(number))
            } else {
                self.lead.iter().filter(|word| word.is_move()).nth(2).is_some() || self.moves() > 4
            };
        let stands_alone = (!draft.is_numbered() || first.text == "(") && (is_given || is_game);
        self.is_sure() && (stands_alone || (resumes && self.moves() > 2))
    }

    /// As in `wQ -wS1, a good move`, and not as in `wQ was too early`.
    fn counts_before_prose(&self, first: &Word, draft: &Draft) -> bool {
        let is_whole = self.moves() > 1 || !first.text.ends_with(char::is_alphanumeric);
        let has_remark = is_whole && (!draft.is_numbered() || !self.is_in_sentence());
        let has_reply = || {
            self.next_word().is_some_and(|next| has_color(&next.text) && next.text.starts_with('b'))
        };
        self.numbers() > 0
            || (self.is_sure() && self.moves() > 2)
            || (draft.follows_moves() && has_remark)
            || (!draft.has_moves() && first.text.starts_with('w') && has_reply())
    }

    fn counts_alone(&self, first: &Word, draft: &Draft) -> bool {
        let is_letters = |word: &Word| {
            word.text.bytes().all(|byte| byte.is_ascii_alphabetic() || b"!?".contains(&byte))
        };
        // Such as `gg wp`, after moves that are not typed like that.
        let is_chat = draft.is_cased() && !self.is_sure() && self.words.iter().all(is_letters);
        match first.kind {
            _ if is_chat => false,
            _ if draft.follows_moves() || self.numbers() > 0 => true,
            Kind::Word(Shape::Prose | Shape::Joining) => false,
            Kind::Word(Shape::Terse) => {
                let opens = first.text.len() == 1 && self.words.iter().all(Word::is_move);
                let goes_on = draft.is_terse() == Some(true) && !is_name(&first.text);
                self.is_sure() || !is_letters(first) || opens || goes_on
            }
            _ => {
                self.is_sure()
                    || (draft.has_moves() && !draft.is_numbered() && first.is(Shape::Piece))
            }
        }
    }

    /// Whether it begins with a piece alone and the reply beside it, as a game in Standard does.
    fn opens_game(&self) -> bool {
        if !self.words[0].is(Shape::Piece) {
            return false;
        }
        let below = words::next_line(self.onward);
        let mut moves = self.words.iter().chain(&below).filter(|word| word.is_move());
        let is_piece = |word: &Word| word.text.parse::<Piece>().is_ok();
        let (Some(first), Some(reply), Some(reference)) =
            (moves.next(), moves.next(), moves.next())
        else {
            return false;
        };
        is_piece(first)
            && is_piece(reply)
            && !is_piece(reference)
            && reference.text.contains(&first.text)
    }

    /// Whether it names a piece in a way that no word of prose does.
    fn is_sure(&self) -> bool {
        let is_named =
            |word: &Word| word.is(Shape::Piece) && word.text.trim_end_matches(['!', '?']).len() > 2;
        self.words.iter().any(|word| is_named(word) || has_color(&word.text))
    }

    fn next_word(&self) -> Option<Word> {
        words::next_line(self.onward).into_iter().next()
    }

    fn fills_line(&self) -> bool {
        self.opens_line() && self.tail.is_empty()
    }

    fn opens_line(&self) -> bool {
        // A long lead is prose, and need not be looked through.
        self.lead.len() < 4
            && self.lead.iter().all(|word| is_decoration(word) || word.kind == Kind::Comment)
    }

    fn is_labelled(&self) -> bool {
        self.lead.last().is_some_and(|word| word.text.ends_with(':'))
    }

    fn is_question(&self) -> bool {
        self.tail.last().is_some_and(|word| word.text.ends_with('?'))
    }

    /// Whether the prose after it reads as the rest of a sentence.
    fn is_in_sentence(&self) -> bool {
        self.tail.first().is_some_and(|word| {
            word.text.starts_with(|c: char| c.is_alphabetic() && !c.is_uppercase())
        })
    }

    fn moves(&self) -> usize {
        self.words.iter().filter(|word| word.is_move() || word.is(Shape::Odd)).count()
    }

    fn numbers(&self) -> usize {
        self.words
            .iter()
            .filter(|word| matches!(word.kind, Kind::Number { bare: false, .. }))
            .count()
    }
}
