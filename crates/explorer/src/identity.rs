//! Which records are copies of one game.
//!
//! Two records are copies if they have the same players, bug set and moves, and nothing that both
//! state differs: the result, the event, the round, the time of day, or the date by more than a
//! day. An unfinished game between named players may also stop short of its copy.

use std::cmp::Reverse;

use hive_record::{Date, NodeId, Record, Step};

use crate::key::{chain, hash_text};
use crate::{Facts, Key, Name, Verdict};

const QUARTER_HOUR_SECONDS: u32 = 15 * 60;
/// A record is compared with at most this many that share its players and moves, the likeliest
/// first, so that a file of nothing but look-alikes takes no more than a moment.
const MOST_COMPARED: usize = 2_000;

/// For each record, the place of the best copy of its game: the longest, and then the one that
/// states the most. A record that has no copy, or is the best, has its own place.
pub fn best_copies(records: &[&Facts]) -> Vec<usize> {
    // A game's copies now follow it directly, and then come the games that go on from it.
    let mut sorted: Vec<(u64, &Facts, usize)> =
        records.iter().enumerate().map(|(place, &facts)| (pairing(facts), facts, place)).collect();
    sorted.sort_unstable_by(|(a_pairing, a, a_place), (b_pairing, b, b_place)| {
        let rest = |facts: &Facts, place: usize| (stated(facts), Reverse(place));
        (a_pairing, &a.line).cmp(&(b_pairing, &b.line)).then_with(|| {
            // Those that say less come first, so that they choose among those that say more.
            (detail(a), rest(a, *a_place)).cmp(&(detail(b), rest(b, *b_place)))
        })
    });

    let mut best: Vec<usize> = (0..records.len()).collect();
    // Of each game's other copies, those that state something new.
    let mut others: Vec<Vec<&Facts>> = vec![Vec::new(); records.len()];
    for (at, &(pairing, facts, place)) in sorted.iter().enumerate().rev() {
        let look_alikes = sorted[at + 1..]
            .iter()
            .take_while(|(other_pairing, other, _)| {
                *other_pairing == pairing && has_moves_of(other, facts)
            })
            .take(MOST_COMPARED);
        let game = look_alikes.map(|&(_, _, other)| best[other]).find(|&game| {
            agree(records[game], facts) && others[game].iter().all(|copy| agree(copy, facts))
        });
        let Some(game) = game else { continue };
        best[place] = game;
        if others[game].last().is_none_or(|last| stated(last) != stated(facts)) {
            others[game].push(facts);
        }
    }
    best
}

fn pairing(Facts { players: [white, black], expansions, .. }: &Facts) -> u64 {
    [white.id, black.id, crate::block::bug_set(*expansions).into()].into_iter().fold(0, chain)
}

/// Without names, a game's first moves are not enough to know it by.
fn has_moves_of(longer: &Facts, shorter: &Facts) -> bool {
    if longer.plies == shorter.plies {
        return longer.line == shorter.line;
    }
    shorter.verdict == Verdict::Unfinished
        && shorter.players.iter().all(|name| !name.is_empty())
        && longer.line.steps.starts_with(&shorter.line.steps)
}

/// Whether nothing that both state tells them apart.
fn agree(a: &Facts, b: &Facts) -> bool {
    let same_name = |a: &Name, b: &Name| a.is_empty() || b.is_empty() || a == b;
    let is_same_day = a.date.zip(b.date).is_none_or(|(a, b)| overlap(a, b));
    !(a.is_original && b.is_original)
        && (a.verdict == b.verdict || [a.verdict, b.verdict].contains(&Verdict::Unfinished))
        && same_name(&a.event, &b.event)
        && same_name(&a.round, &b.round)
        && same_name(&a.unread_date, &b.unread_date)
        && a.date.zip(b.date).is_none_or(|(a, b)| are_close(a, b))
        && a.time.zip(b.time).is_none_or(|(one, other)| one.agrees(other, is_same_day))
}

/// One source may give the local date, and another the date in UTC.
fn are_close(a: Date, b: Date) -> bool {
    match a.day_number().zip(b.day_number()) {
        Some((a, b)) => a.abs_diff(b) <= 1,
        None => overlap(a, b),
    }
}

/// A year or a month overlaps each of its days.
fn overlap(a: Date, b: Date) -> bool {
    a <= b.end() && b <= a.end()
}

/// All that [`agree`] looks at.
fn stated(facts: &Facts) -> impl Ord + use<> {
    let Facts { is_original, verdict, date, unread_date, time, event, round, .. } = facts;
    (*is_original, *verdict, *date, unread_date.id, *time, event.id, round.id)
}

/// Of two copies with the same moves, the greater is the better.
fn detail(facts: &Facts) -> impl Ord + use<> {
    let known = [
        facts.date.is_some(),
        facts.time.is_some(),
        !facts.event.is_empty(),
        !facts.round.is_empty(),
        facts.ratings.iter().any(Option::is_some),
    ];
    let known = known.into_iter().filter(|&is_known| is_known).count();
    (facts.verdict != Verdict::Unfinished, facts.is_original, known, facts.has_notes())
}

/// A main line, whichever way it lies on the table.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Line {
    /// A short hash of the line up to each position, by which its beginning is known.
    pub steps: Box<[u16]>,
    pub whole: u64,
}

impl Line {
    pub fn of(keys: &[Key]) -> Line {
        let mut whole = 0;
        let step = |&key: &Key| {
            whole = chain(whole, key.into());
            whole as u16
        };
        Line { steps: keys.iter().map(step).collect(), whole }
    }
}

/// When a game began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct StartTime {
    /// After midnight.
    pub seconds: u32,
    /// A hash of the time zone's name, and zero without one. A name such as CST gives no offset.
    pub zone: u32,
}

impl StartTime {
    pub fn of(record: &Record) -> Option<StartTime> {
        let zone = hash_text(record.tag("TimeZone").unwrap_or_default()) as u32;
        Some(StartTime { seconds: record.time_of_day()?, zone })
    }

    /// Time zones differ by whole quarters of an hour.
    fn agrees(self, other: StartTime, is_same_day: bool) -> bool {
        if self.zone == other.zone {
            return is_same_day && self.seconds == other.seconds;
        }
        self.seconds.abs_diff(other.seconds).is_multiple_of(QUARTER_HOUR_SECONDS)
    }
}

/// Zero for a record with no title, comment, sign, mark or variation.
pub(crate) fn hash_notes(record: &Record, title: &Name) -> u64 {
    let (mut hash, mut depth) = (hash_text(title.as_str()), 0);
    for step in [Step::Move(NodeId::ROOT)].into_iter().chain(record.walk()) {
        match step {
            Step::Open => depth += 1,
            Step::Close => depth -= 1,
            Step::Move(node) => {
                let (comment, sign, marks) =
                    (record.comment(node), record.sign(node), record.marks(node));
                if depth > 0 || !comment.is_empty() || sign.is_some() || !marks.is_empty() {
                    let notes = hash_text(&format!("{comment}{sign:?}{marks:?}"));
                    hash = chain(chain(hash, Key::of(record.position(node)).into()), notes);
                }
            }
        }
    }
    hash
}
