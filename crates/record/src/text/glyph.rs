//! The symbols that annotators borrow from chess: `±`, `+=`, `‼`, and codes such as `$14`.

use crate::Sign;
use crate::escape::split_digits;

/// Evaluations in ASCII, longest first. Their characters occur in moves too.
const TYPED: [&str; 15] = [
    "+/-", "-/+", "+/−", "−/+", "+/=", "=/+", "=/∞", "+-", "-+", "+−", "−+", "+–", "+=", "=+", "=",
];
/// Those that may be joined to a move. One that begins with a direction could be part of it.
const JOINED: [&str; 6] = ["+/-", "+/=", "=/+", "+-", "+=", "=+"];
/// No notation uses these, so they may be joined to a move.
const SYMBOLS: [char; 11] = ['±', '∓', '⩲', '⩱', '∞', '□', '⨀', '⟳', '⇆', '∆', '↑'];
const SIGNS: [(char, Sign); 4] =
    [('‼', Sign::Brilliant), ('⁇', Sign::Blunder), ('⁉', Sign::Interesting), ('⁈', Sign::Dubious)];
#[rustfmt::skip]
const CODES: [(usize, &str); 10] = [
    (0, ""), (7, "□"), (10, "="), (13, "∞"), (14, "⩲"), (15, "⩱"), (16, "±"), (17, "∓"), (18, "+−"),
    (19, "−+"),
];

pub(crate) enum Glyph<'a> {
    Sign(Sign),
    /// It is kept as a comment.
    Evaluation(&'a str),
}

/// The glyph that begins a text, and its length, if it is one that no move can hold.
pub(crate) fn unmistakable(text: &str) -> Option<(Glyph<'_>, usize)> {
    let first = text.chars().next().filter(|&c| c == '$' || !c.is_ascii())?;
    let (written, after) = text.split_at(first.len_utf8());
    if first == '$' {
        let (digits, _) = split_digits(after);
        let (code, written) = (digits.parse::<usize>().ok()?, &text[..=digits.len()]);
        let symbol =
            CODES.iter().find(|(known, _)| *known == code).map_or(written, |known| known.1);
        let sign = code.checked_sub(1).and_then(|place| Sign::ALL.get(place));
        return Some((sign.map_or(Glyph::Evaluation(symbol), |&s| Glyph::Sign(s)), written.len()));
    }
    let sign =
        SIGNS.iter().find(|(symbol, _)| *symbol == first).map(|&(_, sign)| Glyph::Sign(sign));
    let glyph = sign.or(SYMBOLS.contains(&first).then_some(Glyph::Evaluation(written)))?;
    // A phone's keyboard marks `‼` and `⁉` as emoji.
    Some((glyph, text.len() - after.trim_start_matches(['\u{fe0e}', '\u{fe0f}']).len()))
}

/// The evaluation in ASCII that a word is.
pub(crate) fn typed(word: &str) -> Option<&'static str> {
    TYPED.into_iter().find(|typed| *typed == word)
}

/// A move without the evaluation in ASCII that is joined to it.
pub(super) fn without_typed(text: &str) -> Option<&str> {
    text.contains('+').then_some(())?;
    let played = JOINED.into_iter().find_map(|typed| text.strip_suffix(typed))?;
    played.ends_with(|c: char| !c.is_whitespace()).then_some(played)
}
