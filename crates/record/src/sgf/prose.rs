//! Dates and results, which Boardspace writes as prose.

use crate::date::split_time;
use crate::{Date, fold_name};

const WIN_WORDS: [&str; 8] = ["won", "gagn", "gana", "gewonnen", "выигр", "获胜", "vann", "vint"];
const DRAW_WORDS: [&str; 8] =
    ["draw", "nulle", "empate", "remis", "unentschieden", "ичья", "平局", "patta"];
/// What a player with the ID `guest` is called in a result.
const GUESTS: [&str; 6] = ["guest", "invit", "gast", "客人", "ость", "ospite"];

/// The tags that `DT` stands for. A whole date becomes `2024.04.09`, and any other stays as it is.
pub(super) fn read_date(text: &str) -> Vec<(&'static str, String)> {
    let Some(day) = Date::read(text).ok().and_then(Date::day) else {
        return vec![("Date", text.into())];
    };
    let mut tags = vec![("Date", day.format("%Y.%m.%d").to_string())];
    if let (_, Some(time)) = split_time(text) {
        tags.extend([("Time", time.time.to_string()), ("TimeZone", time.zone.into())]);
    }
    tags
}

/// `April 9, 2024` for a whole date; any other as it is.
pub(super) fn write_date(date: &str) -> String {
    let day = Date::read(date).ok().and_then(Date::day);
    day.map_or(date.into(), |day| day.format("%B %-d, %Y").to_string())
}

pub(super) enum Verdict {
    Draw,
    /// The winner's place among the names.
    Win(usize),
}

/// What a result says, unless it fits both players or neither.
pub(super) fn read_result(text: &str, names: [&str; 2]) -> Option<Verdict> {
    let has = |words: &[&str]| words.iter().any(|word| text.contains(word));
    if has(&DRAW_WORDS) && !has(&WIN_WORDS) {
        return Some(Verdict::Draw);
    }
    let text = text.strip_prefix("Game won by ").unwrap_or(text);
    // A robot's ID may end in a number that the result leaves out.
    let fit = |name: &str, text: &str| {
        let spellings = [name, name.trim_end_matches(|c: char| c.is_ascii_digit())];
        let length = spellings.iter().find(|&name| text.contains(name)).map(|name| name.len());
        length.unwrap_or(usize::from(name == "guest" && has(&GUESTS)))
    };
    let as_written = names.map(|name| fit(name, text));
    let folded = || names.map(|name| fit(&fold_name(name), &fold_name(text)));
    let [first, second] = if as_written == [0; 2] { folded() } else { as_written };
    (first != second).then_some(Verdict::Win(usize::from(second > first)))
}
