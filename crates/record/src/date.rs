//! Dates and times of day as people and programs write them.

use std::collections::BTreeSet;
use std::fmt;

use chrono::format::{Parsed, StrftimeItems, parse};
use chrono::{Datelike, NaiveDate, NaiveTime, Timelike, Weekday};

use crate::error::quoted;
use crate::fold_name;

/// The orders of a date's parts. Of those that fit, all must give the same date.
#[rustfmt::skip]
const ORDERS: [&str; 9] = [
    "%Y %m %d", "%d %m %Y", "%m %d %Y", "%Y %b %d", "%d %b %Y", "%b %d %Y", "%Y %m", "%m %Y", "%Y",
];
/// Tried only if none of those fits.
#[rustfmt::skip]
const RARER_ORDERS: [&str; 8] = [
    "%Y%m%d", "%b %Y", "%Y %b", "%d %b %y", "%b %d %y", "%y %m %d", "%d %m %y", "%m %d %y",
];
/// How each month begins in English, and in Dutch, French, German, Italian, Portuguese and Spanish.
#[rustfmt::skip]
const MONTHS: [&[&str]; 12] = [
    &["jan", "ene", "gen"], &["feb", "fev"], &["mar", "maa", "mrt"], &["apr", "abr", "avr"],
    &["may", "mag", "mai", "mei"], &["jun", "giu", "juin"], &["jul", "juil", "lug"],
    &["aug", "ago", "aou"], &["sep", "set"], &["oct", "okt", "ott", "out"], &["nov"],
    &["dec", "dez", "dic"],
];
const FILLERS: [&str; 12] =
    ["st", "nd", "rd", "th", "er", "of", "the", "at", "on", "de", "t", "오전"];
const AFTERNOON: &str = "오후";

/// A year, a month of one, or a day. It prints as `2024`, `2024-04` or `2024-04-01`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(u32);

/// Why a text is not taken for a date. Each variant holds the text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum DateError {
    #[error("\"{0}\" can be more than one date; write the year, month and day, as in 2024.04.25")]
    Ambiguous(String),
    #[error("\"{0}\" is not a date; write the year, month and day, as in 2024.04.25")]
    Unreadable(String),
}

impl Date {
    /// Reads `2024.04.25`, `25/04/2024`, `April 25, 2024`, `2024년 4월 25일`, `2024.04.??` and the
    /// like, with or without a time of day. Between dots, the day comes before the month.
    pub fn read(text: &str) -> Result<Date, DateError> {
        let (date, _) = split_time(text);
        let parts = parts(&date);
        let fitting = |orders: &[&str]| -> BTreeSet<Date> {
            orders.iter().filter_map(|order| in_order(&parts, order)).collect()
        };
        let day_first = in_order(&parts, "%d %m %Y").filter(|_| date.contains('.'));
        let mut dates = day_first.map_or_else(|| fitting(&ORDERS), |date| [date].into());
        if dates.is_empty() {
            dates = fitting(&RARER_ORDERS);
        }
        match dates.pop_first() {
            Some(date) if dates.is_empty() => Ok(date),
            Some(_) => Err(DateError::Ambiguous(quoted(text))),
            None => Err(DateError::Unreadable(quoted(text))),
        }
    }

    /// The digits YYYYMMDD, with zeros for what is unknown.
    pub fn digits(self) -> u32 {
        self.0
    }

    /// Undoes [`Date::digits`].
    pub fn from_digits(digits: u32) -> Date {
        Date(digits)
    }

    /// A bound that no day of this year or month passes.
    pub fn end(self) -> Date {
        Date(match self.0 {
            digits if digits % 10_000 == 0 => digits + 9_999,
            digits if digits % 100 == 0 => digits + 99,
            digits => digits,
        })
    }

    /// A number that grows by one each day, if the day is known.
    pub fn day_number(self) -> Option<i32> {
        self.day().map(|day| day.num_days_from_ce())
    }

    pub(crate) fn day(self) -> Option<NaiveDate> {
        NaiveDate::from_ymd_opt((self.0 / 10_000) as i32, self.0 / 100 % 100, self.0 % 100)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0 / 10_000)?;
        let mut known = [self.0 / 100 % 100, self.0 % 100].into_iter().take_while(|&part| part > 0);
        known.try_for_each(|part| write!(f, "-{part:02}"))
    }
}

/// The known numbers and the month of a date, between single spaces.
fn parts(date: &str) -> String {
    let mut spaced = String::new();
    for c in fold_name(&date.replace(AFTERNOON, "")).chars() {
        let is_kept = (c.is_alphanumeric() || c == '?') && !"년월일年月日".contains(c);
        if spaced.ends_with(|last: char| last.is_ascii_digit()) != c.is_ascii_digit() {
            spaced.push(' ');
        }
        spaced.push(if is_kept { c } else { ' ' });
    }
    let is_unknown = |word: &&str| word.starts_with('?') || *word == "00";
    let words = spaced.split_whitespace().skip_while(is_unknown).take_while(|w| !is_unknown(w));
    let month = |word| {
        let names =
            MONTHS.iter().find(|names| names.iter().any(|name| str::starts_with(word, name)));
        names.map_or(word, |names| names[0])
    };
    let words = words.filter(|word| !FILLERS.contains(word) && word.parse::<Weekday>().is_err());
    words.map(month).collect::<Vec<_>>().join(" ")
}

fn in_order(parts: &str, order: &str) -> Option<Date> {
    // A space in the order would also match none, and so split a number.
    let mut fields = Parsed::new();
    parse(&mut fields, &parts.replace(' ', "/"), StrftimeItems::new(&order.replace(' ', "/")))
        .ok()?;
    let (year, month, day) = match fields.day() {
        Some(_) => fields.to_naive_date().map(|day| (day.year(), day.month(), day.day())).ok()?,
        None => (fields.year()?, fields.month().unwrap_or(0), 0),
    };
    (1900..=2999).contains(&year).then(|| Date(year as u32 * 10_000 + month * 100 + day))
}

/// A time of day, and the name or the offset of its zone, which may be empty.
pub(crate) struct Time<'a> {
    pub time: NaiveTime,
    pub zone: &'a str,
}

impl Time<'_> {
    pub fn seconds(&self) -> u32 {
        self.time.num_seconds_from_midnight()
    }
}

/// A text without the time of day in it, and that time.
pub(crate) fn split_time(text: &str) -> (String, Option<Time<'_>>) {
    let split = || {
        let colon = text.find(':')?;
        let hour = text[..colon].bytes().rev().take(2).take_while(u8::is_ascii_digit).count();
        let (before, clock) = text.split_at(colon - hour);
        let (mut time, after) = ["%I:%M:%S %p", "%I:%M %p", "%H:%M:%S%.f", "%H:%M"]
            .into_iter()
            .find_map(|form| NaiveTime::parse_and_remainder(clock, form).ok())?;
        if before.contains(AFTERNOON) {
            time = time.with_hour(time.hour() % 12 + 12)?;
        }
        let after = after.trim_start();
        let (word, rest) = after.split_once(' ').unwrap_or((after, ""));
        let is_zone = word.starts_with(|c: char| c.is_ascii_uppercase() || matches!(c, '+' | '-'))
            && !word.contains(char::is_lowercase);
        let (zone, rest) = if is_zone { (word, rest) } else { ("", after) };
        Some((format!("{before} {rest}"), Some(Time { time, zone })))
    };
    split().unwrap_or((text.into(), None))
}
