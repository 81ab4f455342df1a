//! A run of records as the page stores it: their facts in bytes, apart from their positions.

use std::cell::OnceCell;

use hive_record::Date;
use hive_rules::{Bug, Expansions};

use crate::identity::{Line, StartTime};
use crate::positions::Positions;
use crate::{Facts, Formation, Name, Verdict};

/// Facts and positions follow from the records, so a block of an older version is made anew.
pub const VERSION: u8 = 2;
/// The byte of a bug or a formation that a game lacks.
const NONE: u8 = u8::MAX;

/// Some records, in order.
#[derive(Debug, Default)]
pub struct Block {
    pub(crate) records: Vec<Facts>,
    /// The number of each record's first position.
    pub(crate) starts: Vec<usize>,
    /// A list needs none, so they come when the explorer does.
    pub positions: OnceCell<Positions>,
}

impl Block {
    /// A block without its positions.
    pub fn new(records: Vec<Facts>) -> Block {
        let mut next = 0;
        let start = |facts: &Facts| {
            next += facts.plies + 1;
            next - facts.plies - 1
        };
        Block { starts: records.iter().map(start).collect(), records, positions: OnceCell::new() }
    }
}

/// The facts of some records, after a version.
pub fn write_facts(records: &[Facts]) -> Vec<u8> {
    let mut bytes = vec![VERSION];
    for facts in records {
        let flags = u8::from(facts.is_cut_short)
            | u8::from(facts.is_original) << 1
            | u8::from(facts.time.is_some()) << 2
            | u8::from(facts.has_notes()) << 3;
        bytes.extend([flags, facts.verdict as u8, bug_set(facts.expansions)]);
        bytes.push(facts.formation.map_or(NONE, |formation| formation as u8));
        bytes.extend(facts.first_bugs.map(|bug| bug.map_or(NONE, |bug| bug.letter() as u8)));
        bytes.extend((facts.plies as u32).to_le_bytes());
        bytes.extend(facts.date.map_or(0, Date::digits).to_le_bytes());
        for rating in facts.ratings {
            bytes.extend(rating.unwrap_or(0).to_le_bytes());
        }
        let others = [&facts.unread_date, &facts.event, &facts.round, &facts.title];
        for name in facts.players.iter().chain(others) {
            bytes.push(name.shown.len() as u8);
            if !name.is_empty() {
                bytes.extend(name.shown.bytes().chain(name.id.to_le_bytes()));
            }
        }
        if let Some(StartTime { seconds, zone }) = facts.time {
            bytes.extend(seconds.to_le_bytes().into_iter().chain(zone.to_le_bytes()));
        }
        if facts.has_notes() {
            bytes.extend(facts.notes.to_le_bytes());
        }
        bytes.extend(facts.line.whole.to_le_bytes());
        bytes.extend(facts.line.steps.iter().flat_map(|step| step.to_le_bytes()));
    }
    bytes
}

/// Undoes [`write_facts`], unless the bytes are damaged or of another version.
pub fn read_facts(bytes: &[u8]) -> Option<Vec<Facts>> {
    let mut rest = bytes.strip_prefix(&[VERSION])?;
    let mut records = Vec::new();
    while !rest.is_empty() {
        records.push(take_facts(&mut rest)?);
    }
    records.shrink_to_fit();
    Some(records)
}

fn take_facts(rest: &mut &[u8]) -> Option<Facts> {
    let [flags, verdict, bugs, formation, white, black] = take(rest)?;
    let [is_cut_short, is_original, has_time, has_notes] = [1, 2, 4, 8].map(|bit| flags & bit > 0);
    let plies = u32::from_le_bytes(take(rest)?) as usize;
    let date = u32::from_le_bytes(take(rest)?);
    let ratings = [take(rest)?, take(rest)?].map(u16::from_le_bytes);
    Some(Facts {
        is_cut_short,
        is_original,
        verdict: *Verdict::ALL.get(usize::from(verdict))?,
        expansions: *Expansions::combinations().get(usize::from(bugs))?,
        formation: Formation::ALL.get(usize::from(formation)).copied(),
        first_bugs: [white, black].map(|letter| Bug::from_letter(letter.into())),
        plies,
        date: (date > 0).then(|| Date::from_digits(date)),
        ratings: ratings.map(|rating| (rating > 0).then_some(rating)),
        players: [take_name(rest)?, take_name(rest)?],
        unread_date: take_name(rest)?,
        event: take_name(rest)?,
        round: take_name(rest)?,
        title: take_name(rest)?,
        time: if has_time { Some(take_time(rest)?) } else { None },
        notes: if has_notes { u64::from_le_bytes(take(rest)?) } else { 0 },
        line: take_line(rest, plies)?,
    })
}

/// The place in [`Expansions::combinations`].
pub(crate) fn bug_set(Expansions { mosquito, ladybug, pillbug }: Expansions) -> u8 {
    u8::from(mosquito) | u8::from(ladybug) << 1 | u8::from(pillbug) << 2
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    let (head, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(*head)
}

fn take_name(bytes: &mut &[u8]) -> Option<Name> {
    let [length] = take(bytes)?;
    if length == 0 {
        return Some(Name::default());
    }
    let shown = str::from_utf8(bytes.split_off(..usize::from(length))?).ok()?.into();
    Some(Name { shown, id: u64::from_le_bytes(take(bytes)?) })
}

fn take_time(bytes: &mut &[u8]) -> Option<StartTime> {
    let [seconds, zone] = [take(bytes)?, take(bytes)?].map(u32::from_le_bytes);
    Some(StartTime { seconds, zone })
}

fn take_line(bytes: &mut &[u8], plies: usize) -> Option<Line> {
    let whole = u64::from_le_bytes(take(bytes)?);
    let steps = bytes.split_off(..plies.checked_add(1)?.checked_mul(2)?)?.as_chunks().0;
    Some(Line { steps: steps.iter().copied().map(u16::from_le_bytes).collect(), whole })
}
