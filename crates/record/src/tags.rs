//! Tags, and the parts of a record that files store as tags.

use hive_notation::{read_setup, uhp, write_setup};
use hive_rules::{Bug, Color, Expansions, Opening, Position, Repetition, Rules};

use crate::{Ending, Limit, NodeId, Record, RecordError, Termination, limits};

/// The tags that Mzinga always writes, in its order.
pub(crate) const COMMON: [&str; 6] = ["Date", "Event", "Site", "Round", "White", "Black"];
/// The tag of a record that could be read only in part. It holds the plies that were read.
pub(crate) const CUT_SHORT: &str = "CutShort";
/// Keys whose values a [`Record`] holds by other means.
const RESERVED: [&str; 9] = [
    "GameType",
    "Result",
    "Termination",
    "QueenOpening",
    "Repetition",
    "Position",
    "Notation",
    "Numbering",
    "ExpansionPieces",
];

/// Whether a record may hold a tag with this key.
pub(crate) fn is_free(key: &str) -> bool {
    key.starts_with(|c: char| c.is_ascii_alphabetic())
        && key.bytes().all(|byte| is_key_byte(&byte))
        && !RESERVED.iter().any(|reserved| reserved.eq_ignore_ascii_case(key))
}

pub(crate) fn is_key_byte(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || *byte == b'_'
}

/// The tags of a file, reserved ones included.
#[derive(Default)]
pub(crate) struct Tags {
    all: Vec<(String, String)>,
    /// How many of them a record would keep.
    kept: usize,
}

impl Tags {
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn set(&mut self, key: &str, value: String) -> Result<(), RecordError> {
        self.kept += usize::from(is_free(key) && !value.is_empty());
        if self.kept > limits::TAGS || self.all.len() > 2 * limits::TAGS {
            return Err(Limit::Tags.into());
        }
        self.all.push((key.into(), value));
        Ok(())
    }

    /// The last value that is not empty, under a key in any case.
    pub fn get(&self, key: &str) -> Option<&str> {
        let fits = |(other, value): &&(String, String)| {
            other.eq_ignore_ascii_case(key) && !value.is_empty()
        };
        self.all.iter().rfind(fits).map(|(_, value)| value.as_str())
    }

    /// The meaning of a tag, if it is there; an error if it has none.
    pub fn parsed<T>(
        &self,
        key: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, RecordError> {
        self.get(key).map(|text| parse(text).ok_or_else(|| RecordError::tag(key, text))).transpose()
    }

    pub fn expansions(&self) -> Result<Option<Expansions>, RecordError> {
        // `str::contains` would add a search algorithm to the first download.
        let is_ultimate = |word: &[u8]| word.eq_ignore_ascii_case(b"ultimate");
        if self.get("GameType").is_some_and(|name| name.as_bytes().windows(8).any(is_ultimate)) {
            return Err(RecordError::Ultimate);
        }
        let pieces = self.get("ExpansionPieces").map(|letters| {
            letters.chars().filter_map(Bug::from_letter).fold(Expansions::NONE, Expansions::with)
        });
        Ok(self.parsed("GameType", uhp::read_game_type)?.or(pieces))
    }

    /// Without tags that say otherwise, the rules are the most lenient.
    pub fn start(&self, expansions: Expansions) -> Result<Position, RecordError> {
        let choice = |key, names: [&str; 2]| {
            self.parsed(key, |value| names.iter().position(|name| name.eq_ignore_ascii_case(value)))
        };
        let opening = choice("QueenOpening", ["Allowed", "Forbidden"])?.unwrap_or(0);
        let repetition = choice("Repetition", ["Agreement", "Automatic"])?.unwrap_or(0);
        let rules = Rules::new(
            expansions,
            [Opening::Free, Opening::Tournament][opening],
            [Repetition::Agreement, Repetition::Automatic][repetition],
        );
        let edited = self.parsed("Position", |text| read_setup(text).ok()?.build(rules).ok())?;
        Ok(edited.unwrap_or(Position::new(rules)))
    }

    pub fn ending(&self) -> Option<Ending> {
        Some(Ending { winner: result(self.get("Result")?)??, how: self.termination() })
    }

    pub fn termination(&self) -> Termination {
        let named = |how: &Termination| {
            self.get("Termination").is_some_and(|name| name.eq_ignore_ascii_case(how.name()))
        };
        Termination::ALL.into_iter().find(named).unwrap_or(Termination::Unknown)
    }

    /// Whether `Result` or `Termination` has a value that means nothing here.
    pub fn has_unread_result(&self) -> bool {
        let is_unknown = |name: &str| {
            !name.eq_ignore_ascii_case("Unknown") && !name.eq_ignore_ascii_case("Normal")
        };
        self.get("Result").is_some_and(|text| result(text).is_none())
            || (self.termination() == Termination::Unknown
                && self.get("Termination").is_some_and(is_unknown))
    }

    pub fn copy_to(&self, record: &mut Record) {
        for (key, value) in &self.all {
            record.set_tag(key, value);
        }
    }
}

/// The result that a word names: `Some(None)` for an unfinished game, and no winner for a draw.
pub(crate) fn result(word: &str) -> Option<Option<Option<Color>>> {
    let is_any = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    if is_any(&["WhiteWins", "1-0", "1–0", "1—0", "1−0", "1:0"]) {
        Some(Some(Some(Color::White)))
    } else if is_any(&["BlackWins", "0-1", "0–1", "0—1", "0−1", "0:1"]) {
        Some(Some(Some(Color::Black)))
    } else if is_any(&["Draw", "1/2-1/2", "1/2–1/2", "1/2—1/2", "½-½", "½–½", "½—½"])
    {
        Some(Some(None))
    } else {
        is_any(&["NotStarted", "InProgress", "Adjudicated", "Unkown", "Unknown", "*"])
            .then_some(None)
    }
}

pub(crate) fn color(word: &str) -> Option<Color> {
    let named = |color: &Color| word.eq_ignore_ascii_case(["White", "Black"][*color as usize]);
    Color::ALL.into_iter().find(named)
}

/// The state of a game, as the Universal Hive Protocol names it.
pub(crate) fn state(record: &Record, ending: Option<Ending>) -> &'static str {
    uhp::write_state(ending.map(|ending| ending.winner), !record.children(NodeId::ROOT).is_empty())
}

pub(crate) fn is_edited(start: &Position) -> bool {
    *start != Position::new(start.rules())
}

/// The tags from which [`Tags::start`] rebuilds a start, besides the game type.
pub(crate) fn rule_tags(start: &Position) -> Vec<(&'static str, String)> {
    let mut tags = Vec::new();
    if start.rules().opening == Opening::Tournament {
        tags.push(("QueenOpening", "Forbidden".into()));
    }
    if start.rules().repetition == Repetition::Automatic {
        tags.push(("Repetition", "Automatic".into()));
    }
    if is_edited(start) {
        tags.push(("Position", write_setup(&start.to_setup())));
    }
    tags
}

/// How the game ended, if that is known and the board does not show it.
pub(crate) fn termination_tag(record: &Record) -> Option<(&'static str, String)> {
    let how = record.ending().filter(|_| record.ruled_ending().is_none())?.how;
    (how != Termination::Unknown).then(|| ("Termination", how.name().into()))
}
