//! What a text calls a bug.

use hive_rules::{Bug, Color};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Owner {
    Either,
    Player(Color),
    SideToMove,
    Opponent,
}

/// A bug, as far as the text tells it from others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Name {
    pub owner: Owner,
    pub bug: Bug,
    /// An entry number or a count, as the system has it.
    pub number: Option<u8>,
}

impl Name {
    /// The colour that is written, or else White.
    pub fn color(self) -> Color {
        if self.owner == Owner::Player(Color::Black) { Color::Black } else { Color::White }
    }

    pub fn owned_by(self, owner: Owner) -> Name {
        Name { owner, ..self }
    }
}

pub(crate) fn cased(color: Color, bug: Bug) -> char {
    if color == Color::White { bug.letter() } else { bug.letter().to_ascii_lowercase() }
}
