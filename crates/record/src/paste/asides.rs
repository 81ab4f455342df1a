//! Words among the moves that are no part of them, and do not end them.

use super::shapes::{Shape, has_color};
use super::word::{Kind, Word};
use crate::Sign;
use crate::text::is_any;

const NUMBER_LABELS: [&str; 5] = ["move", "ply", "turn", "no", "수"];
const COLORS: [&str; 6] = ["white", "black", "백", "흑", "白", "黒"];
const VERBS: [&str; 4] = ["plays", "played", "places", "moves"];

/// Drops what says nothing new, as `Move` before a number and a colour before a move do. Marks
/// times, names and symbols as asides.
pub(super) fn marked(words: Vec<Word>) -> Vec<Word> {
    let mut kept: Vec<Word> = Vec::with_capacity(words.len());
    let mut words = words.into_iter().peekable();
    while let Some(mut word) = words.next() {
        if word.is_move() || word.is(Shape::Odd) {
            let has_reference = words.peek().is_some_and(|next| next.is(Shape::Piece));
            take_mover(&mut kept, &mut word, has_reference);
            keep_row(&mut kept, &word);
        }
        match word.kind {
            Kind::Number { value, .. }
                if kept.pop_if(|last| is_in(last, &NUMBER_LABELS)).is_some() =>
            {
                word.kind = Kind::Number { value, bare: false };
            }
            Kind::Word(Shape::Time) => word.kind = Kind::Aside,
            Kind::Word(Shape::Prose) if kept.last().is_some_and(is_of_move) => {
                if Sign::from_symbol(&word.text).is_some() {
                    word.kind = Kind::Comment;
                } else if word.text.chars().all(|c| !c.is_ascii() && !c.is_alphanumeric()) {
                    word.kind = Kind::Aside;
                }
            }
            _ => {}
        }
        kept.push(word);
    }
    kept
}

fn is_in(word: &Word, names: &[&str]) -> bool {
    is_any(word.text.trim_end_matches(':'), names)
}

fn is_of_move(word: &Word) -> bool {
    word.is_move() || word.is(Shape::Odd) || matches!(word.kind, Kind::Comment | Kind::Aside)
}

/// Whether the words between two brackets are a remark, and not a variation or a whole game.
pub(super) fn is_remark(inside: &[Word]) -> bool {
    let is_short_on_moves = || inside.iter().filter(|word| word.is_move()).count() <= 4;
    match inside.first().map(|first| first.kind) {
        Some(Kind::Aside | Kind::Word(Shape::Prose | Shape::Joining)) => true,
        None | Some(Kind::Number { bare: false, .. }) => false,
        Some(_) => inside.iter().any(|word| word.is(Shape::Prose)) && is_short_on_moves(),
    }
}

/// Deals with the words that say who makes a move, as in `3. Ann plays wQ -wS1`.
fn take_mover(before: &mut Vec<Word>, word: &mut Word, has_reference: bool) {
    let (words, has_verb) = match &before[..] {
        [words @ .., verb] if is_in(verb, &VERBS) => (words, true),
        words => (words, false),
    };
    let Some((mover, earlier)) = words.split_last() else { return };
    let (at, number) = (earlier.len(), earlier.last().and_then(Word::number));
    let is_mark =
        is_in(mover, &["-", "–", "—", ""]) || (word.is(Shape::Piece) && is_in(mover, &["w", "b"]));
    // Without its reference, the name would be a mistyped piece and the piece its reference.
    let is_whole = has_reference || word.text == "pass" || number == Some(1);
    let is_name = (mover.is(Shape::Prose) || (mover.is(Shape::Terse) && has_color(&word.text)))
        && !mover.text.starts_with(char::is_lowercase)
        && is_whole;
    if is_in(mover, &COLORS) || (number.is_some() && is_mark) {
        before.truncate(at);
        word.spaced = true;
    } else if number.is_some() && (is_name || mover.text.ends_with(':')) {
        before[at..].iter_mut().for_each(|word| word.kind = Kind::Aside);
    } else if has_verb && at == 0 {
        // It labels the move, as `Ann:` does.
        before[1].text.push(':');
    }
}

/// Algebraic may name where a move starts by its row alone, which is then no move number.
fn keep_row(before: &mut [Word], cell: &Word) {
    if let [.., mover, row] = before
        && cell.is(Shape::Odd)
        && has_color(&mover.text)
        && mover.text.len() == 2
        && matches!(row.kind, Kind::Number { bare: true, .. })
    {
        row.text.pop();
        row.kind = cell.kind;
    }
}
