//! What makes up one system of notation.

use std::fmt;

use hive_rules::{Cell, Position};

use crate::frame::{Extent, Frame, Framing};
use crate::grid::Grid;
use crate::pattern::Pattern;
use crate::ply::Ply;
use crate::scan::Scanner;
use crate::scene::{Conventions, Scene};

/// How much of a system is its author's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub enum Label {
    /// We follow the author's definition.
    Published,
    /// We filled the gaps in a summary. The author's own records may differ.
    Completed,
    /// We had only an outline.
    Reconstructed,
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Label::Published => "as published",
            Label::Completed => "completed by us",
            Label::Reconstructed => "our reconstruction",
        })
    }
}

/// How a system names a destination.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub enum Family {
    /// By a side of one bug.
    OneReference,
    /// By a formation of bugs.
    SeveralReferences,
    /// By a cell's name.
    Grid,
    /// As engines do.
    Protocol,
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Family::OneReference => "One reference bug",
            Family::SeveralReferences => "Several reference bugs",
            Family::Grid => "Grids",
            Family::Protocol => "Protocol",
        })
    }
}

/// One entry of the registry. [`Notation`](crate::Notation) documents the plain facts.
pub(crate) struct System {
    pub id: &'static str,
    pub name: &'static str,
    pub author: &'static str,
    pub label: Label,
    pub family: Family,
    pub example: &'static str,
    pub framing: Framing,
    pub numbers_twins: bool,
    pub numbers_turns: bool,
    pub uses_comma: bool,
    pub uses_semicolon: bool,
    pub uses_case: bool,
    pub most_words: u8,
    pub whole_record: bool,
    /// A spelling may fit two moves in a freak position, so the writer reads it back.
    pub may_clash: bool,
    /// The six sides of a reference, clockwise from north-east.
    pub marks: Option<&'static [&'static str; 6]>,
    pub grid: Option<&'static Grid>,
    /// Twins are counted in ascending order of this key, in place of their entry numbers.
    pub count_by: Option<fn(Cell) -> (i64, i64)>,
    /// Spells a move, or gives `None` if the system cannot.
    pub write: fn(&mut Ply) -> Option<()>,
    /// Adds every reading of the text. What it returns only lets it use `?`.
    pub parse: fn(Scanner, &System, &mut Vec<Pattern>) -> Option<()>,
}

impl System {
    pub fn scene<'a>(&self, position: &'a Position, frame: Frame, extent: &Extent) -> Scene<'a> {
        let System { framing, marks, grid, count_by, .. } = *self;
        Scene::new(Conventions { framing, marks, grid, count_by }, position, frame, extent)
    }
}
