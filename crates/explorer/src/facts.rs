//! What games are sorted and chosen by.

use hive_record::{Date, Ending, Record};
use hive_rules::{Bug, Color, Expansions, Move};

use crate::identity::{Line, StartTime, hash_notes};
use crate::{Formation, Key, Name};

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

/// What a list shows of a game, and what tells it from others.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Facts {
    /// White, then Black.
    pub players: [Name; 2],
    pub ratings: [Option<u16>; 2],
    pub date: Option<Date>,
    /// The `Date` tag, if it is ambiguous or no date.
    pub unread_date: Name,
    pub event: Name,
    pub round: Name,
    /// What its author called this copy.
    pub title: Name,
    pub verdict: Verdict,
    pub expansions: Expansions,
    /// The length of the main line.
    pub plies: usize,
    pub formation: Option<Formation>,
    /// What White placed first, and what Black did, in a game from an empty table.
    pub first_bugs: [Option<Bug>; 2],
    /// Its file could not be read to the end.
    pub is_cut_short: bool,
    /// Set it for games that are known to differ, such as those played on one device: no two of
    /// them are taken for copies of each other.
    pub is_original: bool,
    pub(crate) time: Option<StartTime>,
    pub(crate) line: Line,
    /// A hash of its title, comments, signs, marks and variations, and zero without any.
    pub(crate) notes: u64,
}

impl Facts {
    /// The facts of a record.
    pub fn of(record: &Record) -> Facts {
        Facts::with_keys(record).0
    }

    /// The facts of a record, and the keys that [`Key::of_main_line`] gives.
    pub fn with_keys(record: &Record) -> (Facts, Vec<Key>) {
        let keys: Vec<Key> = Key::of_main_line(record).collect();
        let moves: Vec<Move> =
            record.main_line().into_iter().filter_map(|node| record.played(node)).collect();
        let from_empty = record.start().tiles().next().is_none();
        let first_bug = |color| {
            let mut pieces = moves.iter().filter_map(|played| played.piece());
            pieces.find(|piece| from_empty && piece.color() == color).map(|piece| piece.bug())
        };
        let name = |key| Name::new(record.tag(key).unwrap_or(""));
        let title = name(if record.tag("Chapter").is_some() { "Chapter" } else { "ChapterName" });
        let date = record.date();
        let facts = Facts {
            players: ["White", "Black"].map(name),
            ratings: Color::ALL.map(|color| record.rating(color)),
            date,
            unread_date: if date.is_none() { name("Date") } else { Name::default() },
            event: name("Event"),
            round: name("Round"),
            verdict: record.ending().into(),
            expansions: record.start().rules().expansions,
            plies: moves.len(),
            formation: Formation::of(record.start(), &moves),
            first_bugs: Color::ALL.map(first_bug),
            is_cut_short: record.is_cut_short(),
            is_original: false,
            time: StartTime::of(record),
            line: Line::of(&keys),
            notes: hash_notes(record, &title),
            title,
        };
        (facts, keys)
    }

    /// Whether it has a title, comments, signs, marks or variations.
    pub fn has_notes(&self) -> bool {
        self.notes != 0
    }

    /// How one side opened.
    pub fn habit(&self, color: Color) -> Habit {
        Habit { first_bug: self.first_bugs[color as usize], formation: self.formation }
    }
}

/// One side's way of opening a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub struct Habit {
    pub first_bug: Option<Bug>,
    pub formation: Option<Formation>,
}
