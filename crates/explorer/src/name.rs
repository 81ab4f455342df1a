//! Names as people write them.

use hive_record::fold_name;

use crate::key::hash_text;

/// Boardspace's robots, which may have a digit added when one plays itself.
const BOARDSPACE_ROBOTS: [&str; 4] = ["Dumbot", "WeakBot", "SmartBot", "BestBot"];
/// hivegame.com has two engines of its players, and its own at several levels.
const HIVEGAME_ROBOTS: [&str; 2] = ["Formi", "Antsy"];
const HIVEGAME_ENGINE: &str = "nokamute";

/// The name of a player or an event. Names are equal whatever their letter case and accents.
#[derive(Clone, Debug, Default)]
pub struct Name {
    pub(crate) shown: Box<str>,
    /// A hash of the folded name, and zero for an empty one.
    pub(crate) id: u64,
}

impl Name {
    /// Keeps the first 255 bytes, without the space around them. PGN's `?`, `-` and `????.??.??`
    /// are no name.
    pub fn new(name: &str) -> Name {
        let name = name.trim();
        if name.chars().all(|letter| matches!(letter, '?' | '-' | '.')) {
            return Name::default();
        }
        let end = (0..=name.len().min(255)).rfind(|&end| name.is_char_boundary(end));
        let shown = &name[..end.unwrap_or(0)];
        Name { shown: shown.into(), id: hash_text(&fold_name(shown)) }
    }

    /// The name as it was written.
    pub fn as_str(&self) -> &str {
        &self.shown
    }

    /// Whether the record has no such name.
    pub fn is_empty(&self) -> bool {
        self.shown.is_empty()
    }

    /// Whether it is one of the robots of Boardspace or hivegame.com.
    pub fn is_robot(&self) -> bool {
        let stem = self.shown.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let start = self.shown.get(..HIVEGAME_ENGINE.len()).unwrap_or_default();
        BOARDSPACE_ROBOTS
            .iter()
            .chain(&HIVEGAME_ROBOTS)
            .any(|robot| robot.eq_ignore_ascii_case(stem))
            || start.eq_ignore_ascii_case(HIVEGAME_ENGINE)
    }

    /// Whether it holds every word of what someone has typed, in any order.
    pub fn has_words(&self, typed: &Words) -> bool {
        typed.0.is_empty() || {
            let folded = self.folded();
            typed.0.iter().all(|word| folded.contains(word))
        }
    }

    pub(crate) fn folded(&self) -> String {
        fold_name(&self.shown)
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Name) -> bool {
        self.id == other.id
    }
}

/// Parts of a name to look for. With none, every name is found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words(pub(crate) Vec<String>);

impl Words {
    /// Splits at spaces and commas.
    pub fn new(typed: &str) -> Words {
        let folded = fold_name(typed);
        Words(folded.split([' ', ',']).filter(|word| !word.is_empty()).map(String::from).collect())
    }
}
