//! A run of games as the page stores it: their facts in bytes, apart from their keys.

use hive_record::{NodeId, Record, Step};
use hive_rules::{Bug, Expansions};

use crate::key::mix;
use crate::{Date, Facts, Formation, Key, Name, Verdict};

const VERSION: u8 = 1;
/// The byte of a bug or a formation that a game lacks.
const NONE: u8 = u8::MAX;

/// Some games, in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Block {
    /// Each with its [`fingerprint`].
    pub games: Vec<(u64, Facts)>,
    /// One more for each game than it has plies. A list needs none, so they may be missing.
    pub keys: Vec<Key>,
}

/// Equal for two copies of a game, whatever their formats and however they lie on the table. A copy
/// with other notes or variations differs.
pub fn fingerprint(record: &Record, facts: &Facts, keys: &[Key]) -> u64 {
    let mut hash = 0;
    let mut add = |part: u64| hash = mix(hash ^ part).wrapping_add(1);
    for name in &facts.players {
        name.folded.bytes().chain([0]).for_each(|byte| add(byte.into()));
    }
    add(facts.date.map_or(0, |date| date.0.into()));
    add(u64::from(bug_set(facts.expansions)) << 8 | facts.verdict as u64);
    keys.iter().for_each(|&key| add(key.into()));
    let mut depth = 0;
    for step in [Step::Move(NodeId::ROOT)].into_iter().chain(record.walk()) {
        match step {
            Step::Open => depth += 1,
            Step::Close => depth -= 1,
            Step::Move(node) => {
                if depth > 0 {
                    add(Key::of(record.position(node)).into());
                }
                record.comment(node).bytes().for_each(|byte| add(byte.into()));
                record.sign(node).into_iter().for_each(|sign| add(sign as u64));
                add(record.marks(node).len() as u64);
            }
        }
    }
    hash
}

impl Block {
    /// The games' facts, after a version.
    pub fn write_facts(&self) -> Vec<u8> {
        let mut bytes = vec![VERSION];
        for (print, facts) in &self.games {
            bytes.extend(print.to_le_bytes());
            bytes.extend(facts.date.map_or(0, |date| date.0).to_le_bytes());
            bytes.extend((facts.plies as u32).to_le_bytes());
            bytes.extend([facts.verdict as u8, bug_set(facts.expansions)]);
            bytes.push(facts.formation.map_or(NONE, |formation| formation as u8));
            bytes.extend(facts.first_bugs.map(|bug| bug.map_or(NONE, |bug| bug.letter() as u8)));
            for name in &facts.players {
                bytes.push(name.as_str().len() as u8);
                bytes.extend(name.as_str().bytes());
            }
        }
        bytes
    }

    /// A block without keys, unless the bytes are damaged or of another version.
    pub fn read_facts(bytes: &[u8]) -> Option<Block> {
        let mut rest = bytes.strip_prefix(&[VERSION])?;
        let mut games = Vec::new();
        while !rest.is_empty() {
            let print = u64::from_le_bytes(take(&mut rest)?);
            let date = u32::from_le_bytes(take(&mut rest)?);
            let plies = u32::from_le_bytes(take(&mut rest)?) as usize;
            let [verdict, bugs, formation, white, black] = take(&mut rest)?;
            let facts = Facts {
                players: [take_name(&mut rest)?, take_name(&mut rest)?],
                date: (date > 0).then_some(Date(date)),
                verdict: *Verdict::ALL.get(usize::from(verdict))?,
                expansions: *Expansions::combinations().get(usize::from(bugs))?,
                plies,
                formation: Formation::ALL.get(usize::from(formation)).copied(),
                first_bugs: [white, black].map(|letter| Bug::from_letter(letter.into())),
            };
            games.push((print, facts));
        }
        games.shrink_to_fit();
        Some(Block { games, keys: Vec::new() })
    }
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
    Some(Name::new(str::from_utf8(bytes.split_off(..usize::from(length))?).ok()?))
}
