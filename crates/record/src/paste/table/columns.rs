//! What each column of a table holds, judged by its heading and its first rows.

use std::ops::Range;

use crate::paste::keys;
use crate::paste::shapes::{Shape, has_color};
use crate::paste::word::{Kind, Word};
use crate::paste::words::{self, Stop};
use crate::text::is_any;

#[rustfmt::skip]
const MOVES: [&str; 20] = [
    "move", "moves", "notation", "white", "black", "piece", "position", "reference", "destination",
    "from", "to", "uhp", "pgn", "수", "착수", "수순", "기보", "백", "흑", "指し手",
];
const COMMENTS: [&str; 8] =
    ["comment", "note", "annotation", "remark", "메모", "코멘트", "해설", "コメント"];
const NUMBERS: [&str; 9] = ["#", "ply", "turn", "move", "no", "n", "number", "번호", "수"];
const PLAYERS: [&str; 6] = ["player", "name", "who", "선수", "대국자", "이름"];
const TIMES: [&str; 9] =
    ["time", "clock", "seconds", "sec", "secs", "spent", "remaining", "시간", "남은"];
const SPENT: [&str; 6] = ["sec", "(s)", "spent", "taken", "think", "소요"];
const LEFT: [&str; 3] = ["left", "remain", "남은"];
const COLORS: [&str; 8] = ["white", "black", "w", "b", "백", "흑", "白", "黒"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Number,
    Moves,
    Comment,
    /// The seconds that the move took, and those left after it.
    Spent,
    Left,
    /// A time that could be either, or the time of day.
    Time,
    /// Whose move it is, by colour.
    Color,
    /// Whose move it is, by name.
    Player,
    /// It changes when the next game begins.
    Game,
    Tag(&'static str),
    Other,
}

/// Whether any heading is one that a table of moves would have.
pub(super) fn is_known(header: &[String]) -> bool {
    header.iter().any(|heading| is_named(heading, &MOVES) || is_named(heading, &NUMBERS))
}

pub(super) fn roles(header: &[String], rows: &[Vec<String>]) -> Vec<Role> {
    let widest = rows.iter().map(Vec::len).max().unwrap_or(0).max(header.len());
    let width =
        if header.last().is_some_and(|last| is_comment(last)) { header.len() } else { widest };
    let heading = |at: usize| header.get(at).map_or("", String::as_str);
    let cells = |at: usize| -> Vec<&str> {
        let cells = rows.iter().filter_map(|row| row.get(at));
        cells.map(String::as_str).filter(|cell| !cell.is_empty()).collect()
    };
    let has_colors = rows.iter().flatten().any(|cell| holds_piece(cell));
    let mut roles: Vec<Role> =
        (0..width).map(|at| role(heading(at), &cells(at), has_colors)).collect();

    // A column such as "Best move" holds moves that were not played.
    let is_played = |at: usize| is_named(heading(at), &MOVES);
    let has_named_moves = (0..width).any(|at| roles[at] == Role::Moves && is_played(at));
    for (at, role) in roles.iter_mut().enumerate() {
        if *role == Role::Moves && has_named_moves && !is_played(at) && !heading(at).is_empty() {
            *role = Role::Other;
        }
    }
    let first_moves = roles.iter().position(|&role| role == Role::Moves).unwrap_or(0);
    let numbers = || (0..first_moves).filter(|&at| roles[at] == Role::Number);
    let named = numbers().rfind(|&at| is_named(heading(at), &NUMBERS));
    let counter = named.or(numbers().rfind(|&at| counts(&cells(at))));
    for (at, role) in roles.iter_mut().enumerate() {
        *role = match *role {
            Role::Number if Some(at) != counter => Role::Other,
            Role::Player if at > first_moves && header.is_empty() => Role::Comment,
            Role::Comment if at < first_moves && !is_comment(heading(at)) => Role::Other,
            role => role,
        };
    }
    roles
}

fn role(heading: &str, cells: &[&str], has_colors: bool) -> Role {
    let all =
        |fits: &dyn Fn(&str) -> bool| !cells.is_empty() && cells.iter().all(|cell| fits(cell));
    let most = |fits: &dyn Fn(&str) -> bool| {
        !cells.is_empty() && 2 * cells.iter().filter(|cell| fits(cell)).count() >= cells.len()
    };
    let alternates = cells.len() > 2
        && cells.windows(3).all(|three| three[0] == three[2] && three[0] != three[1]);
    let is_text =
        |cell: &str| cell.contains(char::is_alphabetic) && !cell.starts_with(char::is_numeric);
    let is_phrase = |cell: &str| is_text(cell) && cell.contains(' ');
    // Beside moves with colours, a word such as `as` is no move.
    let holds_move = |cell: &str| holds_move_if(cell, !has_colors);
    if is_comment(heading) {
        Role::Comment
    } else if keys::key(heading).is_none() && is_time(heading) {
        let says = |words: &[&str]| words.iter().any(|word| heading.to_lowercase().contains(word));
        if says(&LEFT) {
            Role::Left
        } else if says(&SPENT) {
            Role::Spent
        } else {
            Role::Time
        }
    } else if all(&|cell| is_any(cell, &COLORS))
        && !is_named(heading, &MOVES)
        && keys::key(heading).is_none()
    {
        Role::Color
    } else if is_named(heading, &PLAYERS) && !most(&holds_piece) {
        Role::Player
    } else if most(&holds_move) || (cells.is_empty() && is_named(heading, &MOVES)) {
        Role::Moves
    } else if is_named(heading, &["game", "게임"]) && keys::key(heading).is_none() {
        Role::Game
    } else if let Some(key) = keys::key(heading) {
        Role::Tag(key)
    } else if all(&|cell| number(cell).is_some()) {
        Role::Number
    } else if alternates && heading.is_empty() {
        Role::Player
    } else if heading.is_empty() && (cells.is_empty() || most(&is_text))
        || most(&is_phrase) && !alternates
    {
        Role::Comment
    } else {
        Role::Other
    }
}

fn is_comment(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    COMMENTS.iter().any(|name| heading.contains(name))
}

fn is_time(heading: &str) -> bool {
    heading.split(|c: char| !c.is_alphanumeric()).any(|word| is_any(word, &TIMES))
}

/// Where Black's columns lie before White's: their range, and how many of them are Black's.
///
/// A game that Black really opened has its shortest move there, and stays as it is.
pub(super) fn black_first(
    header: &[String],
    roles: &[Role],
    first_row: &[String],
) -> Option<(Range<usize>, usize)> {
    let columns: Vec<usize> = (0..roles.len()).filter(|&at| roles[at] == Role::Moves).collect();
    let [left, right] = columns[..] else { return None };
    let cell = |at: usize| first_row.get(at).map_or("", String::as_str);
    let is_of = |at: usize, names: [&str; 2]| {
        header.get(at).is_some_and(|heading| is_named(heading, &names))
            || (has_color(cell(at)) && cell(at).starts_with(&names[0][..1]))
    };
    let opens = cell(left).len() > 1 && cell(left).len() < cell(right).len();
    (is_of(left, ["black", "흑"]) && is_of(right, ["white", "백"]) && !opens)
        .then_some((left..(2 * right - left).min(roles.len()), right - left))
}

/// By its first word, so that `White (Ann)` counts and `Best move` does not.
fn is_named(heading: &str, names: &[&str]) -> bool {
    let mut words = heading.split(|c: char| !c.is_alphanumeric() && !"#[".contains(c));
    words.find(|word| !word.is_empty()).is_some_and(|word| is_any(word, names))
}

/// Whether the cells count the plies or the turns.
fn counts(cells: &[&str]) -> bool {
    let values: Vec<usize> = cells.iter().filter_map(|cell| number(cell)).collect();
    values.first().is_some_and(|&first| first <= 1) && (values.len() < 3 || values[2] > values[0])
}

pub(super) fn number(cell: &str) -> Option<usize> {
    let line = words::split(cell, None);
    if let [word] = &line.words[..] { word.number() } else { None }
}

/// Whether a cell is one or more moves, or part of one.
pub(super) fn holds_move(cell: &str) -> bool {
    holds_move_if(cell, true)
}

fn holds_move_if(cell: &str, may_be_terse: bool) -> bool {
    let line = words::split(cell, Some(may_be_terse));
    let is_prose = |word: &Word| word.is(Shape::Prose) || word.is(Shape::Other);
    let begins =
        line.words.iter().find(|word| !matches!(word.kind, Kind::Number { .. } | Kind::Comment));
    matches!(line.stop, Stop::GameString | Stop::Link)
        || (begins.is_some_and(|word| word.is_move() || word.is(Shape::Odd))
            && !line.words.iter().any(is_prose))
}

fn holds_piece(cell: &str) -> bool {
    has_color(cell) && holds_move(cell)
}
