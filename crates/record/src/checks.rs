//! What is checked once a game of a file has been read, whatever its format.

use hive_rules::Piece;

use crate::text::is_any;
use crate::{DateError, NodeId, Note, Reading, Record, RecordError, tags};

/// Other programs' tags for a start that is not the empty table.
const SETUP_KEYS: [&str; 6] =
    ["FEN", "SetUp", "StartPosition", "StartingPosition", "InitialPosition", "Board"];

impl Reading {
    /// A note in English. It quotes the date that it is about.
    pub fn describe(&self, note: Note) -> String {
        match (note, self.record.date_error()) {
            (Note::DateAmbiguous | Note::DateUnread, Some(error)) => {
                format!("the game counts as undated, because {error}")
            }
            _ => note.to_string(),
        }
    }

    pub(crate) fn checked(mut self) -> Reading {
        if let Some(key) = self.unread_setup() {
            self.error = Some(RecordError::Setup { key: key.into() });
            self.record.delete(NodeId::ROOT);
        }
        self.notes.extend(self.record.date_error().map(|error| match error {
            DateError::Ambiguous(_) => Note::DateAmbiguous,
            DateError::Unreadable(_) => Note::DateUnread,
        }));
        if self.error.is_some() && plies(&self.record) > 0 {
            self.record.set_tag(tags::CUT_SHORT, &plies(&self.record).to_string());
        }
        self
    }

    /// The key of a tag that sets tiles up in another program's form. Any tag that lists tiles is
    /// taken for one if the moves do not fit an empty table.
    fn unread_setup(&self) -> Option<&str> {
        let fails_at_once = matches!(self.error, Some(RecordError::Move { ply: 1 | 2, .. }));
        let is_setup = |&(key, value): &(&str, &str)| {
            let words = value.split(|c: char| !c.is_ascii_alphanumeric());
            let tiles = || words.filter(|word| word.parse::<Piece>().is_ok()).count();
            let is_named = is_any(key, &SETUP_KEYS) || key.ends_with("Root");
            is_any(key, &["FEN"]) || (is_named || fails_at_once) && tiles() > usize::from(!is_named)
        };
        let found = self.record.tags().find(is_setup);
        found.filter(|_| !tags::is_edited(self.record.start())).map(|(key, _)| key)
    }
}

fn plies(record: &Record) -> usize {
    record.ply(record.end(NodeId::ROOT))
}
