//! What games are sorted and chosen by.

use std::fmt;

use hive_record::{Ending, Record};
use hive_rules::{Bug, Color, Expansions, Move};

use crate::Formation;

/// How a game stands at the end of its record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Verdict {
    White,
    Draw,
    Black,
    Unfinished,
}

impl Verdict {
    /// Stored blocks hold the place in this list.
    pub(crate) const ALL: [Verdict; 4] =
        [Verdict::White, Verdict::Draw, Verdict::Black, Verdict::Unfinished];

    /// `white`, `draw`, `black` or `unfinished`.
    pub fn id(self) -> &'static str {
        ["white", "draw", "black", "unfinished"][self as usize]
    }

    /// Undoes [`Verdict::id`].
    pub fn by_id(id: &str) -> Option<Verdict> {
        Verdict::ALL.into_iter().find(|verdict| verdict.id() == id)
    }
}

impl From<Option<Ending>> for Verdict {
    fn from(ending: Option<Ending>) -> Verdict {
        match ending.map(|ending| ending.winner) {
            Some(Some(Color::White)) => Verdict::White,
            Some(Some(Color::Black)) => Verdict::Black,
            Some(None) => Verdict::Draw,
            None => Verdict::Unfinished,
        }
    }
}

/// A player's name. Names that differ only in letter case are equal.
#[derive(Clone, Debug, Default)]
pub struct Name {
    shown: Box<str>,
    pub(crate) folded: Box<str>,
}

impl Name {
    /// Keeps the first 255 bytes, without the space around them.
    pub fn new(name: &str) -> Name {
        let name = name.trim();
        let end = (0..=name.len().min(255)).rfind(|&end| name.is_char_boundary(end));
        let shown = &name[..end.unwrap_or(0)];
        Name { shown: shown.into(), folded: shown.to_lowercase().into() }
    }

    /// The name as it was written.
    pub fn as_str(&self) -> &str {
        &self.shown
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Name) -> bool {
        self.folded == other.folded
    }
}

/// A year, a month of one, or a day. It prints as `2024`, `2024-04` or `2024-04-01`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(
    /// The digits YYYYMMDD, with zeros for what is unknown.
    pub(crate) u32,
);

impl Date {
    /// Reads `2024-04-01`, `2024.04.??`, `2024`, or hivegame.com's `01-Apr-2024_14:53:24`.
    pub fn read(text: &str) -> Option<Date> {
        const MONTHS: [&str; 12] =
            ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
        let mut parts = text.trim().split(['-', '.', '/', '_', ' ', 'T']);
        let [first, second, third] = std::array::from_fn(|_| parts.next().unwrap_or("??"));
        let number = |part: &str| if part == "??" { Some(0) } else { part.parse::<u32>().ok() };
        let (year, month, day) = match MONTHS.iter().position(|&name| name == second) {
            Some(month) => (number(third)?, month as u32 + 1, number(first)?),
            None => (number(first)?, number(second)?, number(third)?),
        };
        ((1000..=9999).contains(&year) && month <= 12 && day <= 31)
            .then(|| Date(year * 10_000 + month * 100 + day))
    }

    /// No day of this year or month is later.
    pub(crate) fn end(self) -> Date {
        Date(match self.0 {
            digits if digits % 10_000 == 0 => digits + 9_999,
            digits if digits % 100 == 0 => digits + 99,
            digits => digits,
        })
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0 / 10_000)?;
        let mut known = [self.0 / 100 % 100, self.0 % 100].into_iter().take_while(|&part| part > 0);
        known.try_for_each(|part| write!(f, "-{part:02}"))
    }
}

/// What a list shows of a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Facts {
    /// White, then Black.
    pub players: [Name; 2],
    pub date: Option<Date>,
    pub verdict: Verdict,
    pub expansions: Expansions,
    /// The length of the main line.
    pub plies: usize,
    pub formation: Option<Formation>,
    /// What White placed first, and what Black did, in a game from an empty table.
    pub first_bugs: [Option<Bug>; 2],
}

impl Facts {
    /// The facts of a record's main line.
    pub fn of(record: &Record) -> Facts {
        let moves: Vec<Move> =
            record.main_line().into_iter().filter_map(|node| record.played(node)).collect();
        let from_empty = record.start().tiles().next().is_none();
        let first_bug = |color| {
            let mut pieces = moves.iter().filter_map(|played| played.piece());
            pieces.find(|piece| from_empty && piece.color() == color).map(|piece| piece.bug())
        };
        Facts {
            players: ["White", "Black"].map(|key| Name::new(record.tag(key).unwrap_or(""))),
            date: record.tag("Date").and_then(Date::read),
            verdict: record.ending().into(),
            expansions: record.start().rules().expansions,
            plies: moves.len(),
            formation: Formation::of(record.start(), &moves),
            first_bugs: Color::ALL.map(first_bug),
        }
    }
}
