//! What a word looks like, whatever the notation and the position.

use hive_rules::Bug;

use crate::tags;

/// No notation has a longer word.
const LONGEST: usize = 40;
/// What moves are made of, besides letters and digits.
const SIGNS: &str = "-/\\+*^#@=|<>:×–—−‐‑₩¥￦￥↗→↘↙←↖➡⬅\u{fe0f}\u{fe0e}";
/// The words between the pieces, in notations that spell out directions.
const JOINING: [&str; 10] = ["of", "on", "upper", "lower", "left", "right", "ne", "nw", "se", "sw"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// It names a piece with its colour, or is `pass`.
    Piece,
    /// A move of the notations that leave colours out, such as `QS6`. Short words can look so too.
    Terse,
    /// A cell, or a mistyped piece.
    Odd,
    /// It may join the words of a move, and be prose elsewhere.
    Joining,
    /// Only signs, such as a separator or a direction on its own.
    Sign,
    /// Such as `1-0`.
    Score,
    /// A reading of a clock.
    Time,
    Prose,
    /// Such as a date. It is no move, but nothing says that the moves are over.
    Other,
}

/// Words like `Q` and `as` are terse moves only if `may_be_terse`.
pub(super) fn shape(word: &str, may_be_terse: bool) -> Shape {
    let core = word.trim_matches(['[', ']', '!', '?', '#']);
    let has_digit = core.contains(|c: char| c.is_ascii_digit());
    let is_move_text = core.len() <= LONGEST
        && core.chars().all(|c| c.is_ascii_alphanumeric() || is_sign(c) || ".,[]".contains(c));
    if is_move_text && is_piece(core) {
        Shape::Piece
    } else if tags::result(word).is_some() && !word.eq_ignore_ascii_case("draw") {
        Shape::Score
    } else if is_time(core.trim_start_matches(':')) {
        Shape::Time
    } else if is_move_text && may_be_terse && is_terse(core) {
        Shape::Terse
    } else if word.chars().all(|c| is_sign(c) || "().;[]".contains(c)) && !is_smiley(word) {
        Shape::Sign
    } else if is_odd(core) {
        Shape::Odd
    } else if is_joining(word) {
        Shape::Joining
    } else if has_digit && core.is_ascii() && !core.contains("://") && !core.contains('@') {
        Shape::Other
    } else {
        Shape::Prose
    }
}

fn is_sign(c: char) -> bool {
    SIGNS.contains(c)
}

fn is_smiley(word: &str) -> bool {
    word.starts_with([':', '^'])
}

fn is_bug(letter: u8) -> bool {
    Bug::from_letter(letter.into()).is_some()
}

fn is_piece(word: &str) -> bool {
    match word.trim_start_matches(is_sign).as_bytes() {
        [b'w' | b'b', bug, ..] if bug.is_ascii_uppercase() => is_bug(*bug),
        // In another case, it must not be a word such as `was` or `back-up`.
        [b'w' | b'b' | b'W' | b'B', bug, rest @ ..] if is_bug(*bug) => {
            let letters = rest.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
            letters == 0 || (letters <= 3 && rest.iter().any(u8::is_ascii_digit) && rest.len() < 9)
        }
        _ => word.eq_ignore_ascii_case("pass"),
    }
}

/// Whether a piece's name is spelt as the notations with colours spell it.
pub(super) fn has_color(word: &str) -> bool {
    matches!(word.trim_start_matches(is_sign).as_bytes(), [b'w' | b'b', b'A'..=b'Z', ..])
}

/// Such as `Sam` or `Plan:`, whose letters could also make a terse move.
pub(super) fn is_name(word: &str) -> bool {
    let letters = word.trim_end_matches([':', '!', '?']).as_bytes();
    matches!(letters, [b'A'..=b'Z', rest @ ..] if rest.len() > 1 && rest.iter().all(u8::is_ascii_lowercase))
}

fn is_terse(word: &str) -> bool {
    let letters = word.trim_start_matches(['+', '×', '*', '<', '>']).as_bytes();
    let fits = |&byte: &u8| !byte.is_ascii_alphabetic() || is_bug(byte) || b"wxrfn".contains(&byte);
    let is_all_letters = word.bytes().all(|byte| byte.is_ascii_alphabetic());
    letters.first().is_some_and(|&first| is_bug(first))
        && letters.iter().all(fits)
        && !(is_all_letters && letters.len() > 5)
}

fn is_odd(word: &str) -> bool {
    let name = word.trim_matches(is_sign);
    let letters = name.bytes().take_while(u8::is_ascii_alphabetic).count();
    let has_digit = name.contains(|c: char| c.is_ascii_digit());
    let is_cell = has_digit && (matches!(letters, 1 | 2) || (letters == 0 && name != word));
    let is_mistyped = matches!(name.as_bytes(), [b'w' | b'b', b'A'..=b'Z', ..]);
    let has_direction = word.trim_matches(['-', '/', '\\']) != word;
    let is_signature = matches!(name.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..]) && !has_digit;
    let is_reference = has_direction && name.len() <= 3 && !is_signature;
    name.is_ascii() && name.len() <= 8 && (is_cell || is_mistyped || is_reference)
}

fn is_joining(word: &str) -> bool {
    let is_letter = matches!(word.as_bytes(), [letter] if letter.is_ascii_alphabetic());
    is_letter || JOINING.iter().any(|joining| joining.eq_ignore_ascii_case(word))
}

/// `0:05`, `1:02:03.5` or `12s`.
fn is_time(word: &str) -> bool {
    let is_figures = |text: &str| {
        text.starts_with(|c: char| c.is_ascii_digit())
            && text.bytes().all(|byte| byte.is_ascii_digit() || b".:".contains(&byte))
    };
    let is_clock =
        word.split_once(':').is_some_and(|(_, rest)| rest.len() >= 2) && is_figures(word);
    is_clock
        || ["s", "sec", "ms", "min", "초"]
            .iter()
            .any(|unit| word.strip_suffix(unit).is_some_and(is_figures))
}
