//! Dates and results, which Boardspace writes as prose.

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
const WIN_WORDS: [&str; 8] = ["won", "gagn", "gana", "gewonnen", "выигр", "获胜", "vann", "vint"];
const DRAW_WORDS: [&str; 8] =
    ["draw", "nulle", "empate", "remis", "unentschieden", "ичья", "平局", "patta"];
/// What a player with the ID `guest` is called in a result.
const GUESTS: [&str; 6] = ["guest", "invit", "gast", "客人", "ость", "ospite"];

/// `2024.04.09` for a date with an English month name in any order; any other as it is.
pub(super) fn read_date(text: &str) -> String {
    let words = || text.split([' ', ',']).map(|word| word.trim_end_matches('.'));
    let number = |digits: std::ops::RangeInclusive<usize>| {
        words().find_map(|word| word.parse::<u16>().ok().filter(|_| digits.contains(&word.len())))
    };
    let month = words().find_map(|word| {
        MONTHS.iter().position(|month| word.len() >= 3 && month.starts_with(word))
    });
    match (number(4..=4), month, number(1..=2)) {
        (Some(year), Some(month), Some(day)) => format!("{year}.{:02}.{day:02}", month + 1),
        _ => text.into(),
    }
}

/// `April 9, 2024` for `2024.04.09`; any other date as it is.
pub(super) fn write_date(date: &str) -> String {
    let spelt = || {
        let mut parts = date.split('.').map(|part| part.parse::<usize>().ok());
        let (year, month, day) = (parts.next()??, parts.next()??, parts.next()??);
        Some(format!("{} {day}, {year}", MONTHS.get(month.checked_sub(1)?)?))
    };
    spelt().unwrap_or_else(|| date.into())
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
    let fit = |name: &str| {
        let spellings = [name, name.trim_end_matches(|c: char| c.is_ascii_digit())];
        let length = spellings.iter().find(|&name| text.contains(name)).map(|name| name.len());
        length.unwrap_or(usize::from(name == "guest" && has(&GUESTS)))
    };
    let [first, second] = names.map(fit);
    (first != second).then_some(Verdict::Win(usize::from(second > first)))
}
