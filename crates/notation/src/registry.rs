//! The handle on a system, and the facts about it.

use std::fmt;

use crate::frame::Framing;
use crate::system::System;
use crate::systems::{self, SYSTEMS};
use crate::{Family, Label, Orientation};

/// A system of notation. It prints as its ID.
#[derive(Clone, Copy)]
pub struct Notation(pub(crate) &'static System);

impl Notation {
    /// Boardspace's notation, which most sites and engines use.
    pub const STANDARD: Notation = Notation(&systems::standard::SYSTEM);
    /// A game string of the Universal Hive Protocol. Its single moves are Standard.
    pub const UHP: Notation = Notation(&systems::uhp::SYSTEM);
    /// The opening card: see [`write_card`](crate::write_card). Its single moves are compressed
    /// Algebraic in Standard Position.
    pub const SHOE: Notation = Notation(&systems::shoe::SYSTEM);

    /// Every system, family by family, Standard first.
    pub fn all() -> impl Iterator<Item = Notation> + Clone {
        SYSTEMS.iter().copied().map(Notation)
    }

    /// The system with this ID, in any letter case.
    pub fn by_id(id: &str) -> Option<Notation> {
        Notation::all().find(|notation| notation.id().eq_ignore_ascii_case(id))
    }

    /// The stable name in flags, tags and links, such as `algebraic-short`.
    pub fn id(self) -> &'static str {
        self.0.id
    }

    /// The English name.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// Who proposed it. Show the [label](Notation::label) beside this.
    pub fn author(self) -> &'static str {
        self.0.author
    }

    /// How much of it is the author's.
    pub fn label(self) -> Label {
        self.0.label
    }

    /// How it names a destination.
    pub fn family(self) -> Family {
        self.0.family
    }

    /// One move, the same in every system; or a short record, for a whole-record form.
    pub fn example(self) -> &'static str {
        self.0.example
    }

    /// Whether twins carry their entry numbers, so that the tiles need marks.
    pub fn numbers_twins(self) -> bool {
        self.0.numbers_twins
    }

    /// Whether a game reads the same however the table is turned.
    pub fn is_rotation_free(self) -> bool {
        self.0.framing != Framing::Table
    }

    /// Whether a game and its mirror image read the same.
    pub fn is_reflection_free(self) -> bool {
        !matches!(self.0.framing, Framing::Table | Framing::Axis)
    }

    /// Whether a record numbers turns (`1. first second`) and not plies.
    pub fn numbers_turns(self) -> bool {
        self.0.numbers_turns
    }

    /// Whether a comma can be part of a move.
    pub fn uses_comma(self) -> bool {
        self.0.uses_comma
    }

    /// Whether a semicolon starts a comment, and so cannot separate moves.
    pub fn uses_semicolon(self) -> bool {
        self.0.uses_semicolon
    }

    /// Whether letter case has a meaning.
    pub fn uses_case(self) -> bool {
        self.0.uses_case
    }

    /// The most space-separated words that one move takes. It is at least two, for an escape.
    pub fn most_words(self) -> usize {
        usize::from(self.0.most_words)
    }

    /// The orientation that its grid needs, if it has a grid.
    pub fn orientation(self) -> Option<Orientation> {
        self.0.grid.map(|grid| grid.orientation)
    }

    /// Whether it is a form for a whole record (`uhp`, `shoe`), and so not for a move list.
    pub fn is_whole_record(self) -> bool {
        self.0.whole_record
    }
}

impl Default for Notation {
    fn default() -> Notation {
        Notation::STANDARD
    }
}

impl PartialEq for Notation {
    fn eq(&self, other: &Notation) -> bool {
        self.id() == other.id()
    }
}

impl Eq for Notation {}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl fmt::Debug for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
