//! The properties that describe a whole game.

use hive_rules::{Bug, Color, Expansions};

use super::actions::Replay;
use super::prose::{self, Verdict};
use super::tokens::unquote;
use crate::escape::unescape;
use crate::tags::Tags;
use crate::{Ending, NodeId, Note, Reading, Record, RecordError, Termination};

/// Properties that are tags under another name.
pub(super) const NAMED_TAGS: [(&str, &str); 5] = [
    ("GN", "SgfGameName"),
    ("TC", "SgfTimeControl"),
    ("EV", "Event"),
    ("PC", "Site"),
    ("RO", "Round"),
];
/// Our own property, for any other tag: a key, a space and a value.
pub(super) const OTHER_TAG: &str = "XT";
/// White and Black, when they have no names. Mzinga finds an empty name in every result.
pub(super) const UNNAMED: [&str; 2] = ["Unnamed-White", "Unnamed-Black"];

#[derive(Default)]
pub(super) struct Root {
    tags: Tags,
    variant: Option<String>,
    names: [String; 2],
    ratings: [String; 2],
    /// Such as `0:18:41`.
    times_used: [String; 2],
    result: String,
    pub comments: Vec<String>,
}

impl Root {
    pub fn accept(&mut self, name: &str, value: &str) -> Result<(), RecordError> {
        let text = || unescape(&unquote(value));
        match name {
            "GM" if value.trim() != "27" => return Err(RecordError::tag(name, value)),
            "SU" => self.variant = Some(text()),
            "RE" => self.result = text(),
            "TC" if value == "None" => {}
            "DT" => {
                for (key, value) in prose::read_date(&text()) {
                    self.tags.set(key, value)?;
                }
            }
            OTHER_TAG => {
                if let Some((key, value)) = unquote(value).split_once(' ') {
                    self.tags.set(key, unescape(value))?;
                }
            }
            _ => {
                if let Some((_, key)) = NAMED_TAGS.iter().find(|(other, _)| *other == name) {
                    self.tags.set(key, text())?;
                }
            }
        }
        Ok(())
    }

    /// Takes what describes a player. Returns false for an action.
    pub fn accept_player(&mut self, player: usize, value: &str) -> bool {
        let value = value.trim_ascii_start();
        if value.starts_with(|c: char| c.is_ascii_digit()) {
            return false;
        }
        let value = unquote(value);
        let (key, value) = value.split_once(char::is_whitespace).unwrap_or_default();
        let value = value.trim();
        let unquoted = value.strip_prefix(['"', '“']).and_then(|v| v.strip_suffix(['"', '”']));
        let field = match key.to_ascii_lowercase().as_str() {
            "id" => &mut self.names,
            "ranking" => &mut self.ratings,
            "time" => &mut self.times_used,
            _ => return true,
        };
        field[player] = unescape(unquoted.unwrap_or(value));
        true
    }

    /// An empty record under the rules given so far.
    pub fn begin(&self) -> Result<Replay, RecordError> {
        let expansions = self.variant.as_deref().map(variant).transpose()?;
        let mut replay = Replay::new(self.tags.start(expansions.unwrap_or(Expansions::NONE))?);
        for comment in &self.comments {
            replay.comment(comment);
        }
        Ok(replay)
    }

    pub fn finish(&self, replay: Replay, error: Option<RecordError>) -> Reading {
        let Replay { mut record, first_player, ending, mut notes, .. } = replay;
        let first = first_player.unwrap_or(0);
        let names = [self.names[first].as_str(), self.names[1 - first].as_str()];
        for ((key, name), unnamed) in ["White", "Black"].into_iter().zip(names).zip(UNNAMED) {
            record.set_tag(key, if name == unnamed { "" } else { name });
        }
        // The moves' own times add up to the time used.
        let is_timed = record.main_line().iter().any(|&node| record.clock(node).spent.is_some());
        for (color, player) in [("White", first), ("Black", 1 - first)] {
            record.set_tag(&format!("{color}Elo"), &self.ratings[player]);
            if !is_timed {
                record.set_tag(&format!("{color}TimeUsed"), &self.times_used[player]);
            }
        }
        self.tags.copy_to(&mut record);
        let written = || match prose::read_result(&self.result, names)? {
            Verdict::Win(winner) => {
                Some(Ending { winner: Some(Color::ALL[winner]), how: Termination::Unknown })
            }
            Verdict::Draw => Some(Ending { winner: None, how: unexplained_draw(&record) }),
        };
        if error.is_none() {
            let ending = self.tags.ending().or(ending).or_else(written);
            record.declare(ending);
            if ending.is_none() && !self.result.is_empty() && record.ending().is_none() {
                notes.push(Note::ResultLeftOut);
            }
        }
        Reading { record, error, notes, notation: None }
    }
}

fn variant(setup: &str) -> Result<Expansions, RecordError> {
    let name = setup.split_whitespace().next().unwrap_or("hive").to_ascii_lowercase();
    if name.contains("ultimate") {
        return Err(RecordError::Ultimate);
    }
    let letters = name.strip_prefix("hive").map(|rest| rest.trim_start_matches(['-', '–']));
    let add = |expansions: Expansions, letter| {
        Bug::from_letter(letter).filter(|&bug| !expansions.has(bug)).map(|bug| expansions.with(bug))
    };
    let expansions = letters.and_then(|letters| letters.chars().try_fold(Expansions::NONE, add));
    expansions.ok_or_else(|| RecordError::tag("SU", setup))
}

/// A game drawn by repetition just stops, at the third occurrence or one ply after it.
fn unexplained_draw(record: &Record) -> Termination {
    let mut game = record.game(record.end(NodeId::ROOT));
    let repeated = game.occurrences() >= 3 || (game.undo().is_some() && game.occurrences() >= 3);
    if repeated { Termination::Repetition } else { Termination::Unknown }
}
