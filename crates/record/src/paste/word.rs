//! One word of a line.

use super::shapes::{Shape, has_color};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A bare number, without a dot or a label, may be anything.
    Number {
        value: usize,
        bare: bool,
    },
    /// A comment in braces, or a glyph such as `$1` or `±`.
    Comment,
    /// Text between the moves that does not end them: a time, a name, a remark in brackets.
    Aside,
    Word(Shape),
}

#[derive(Debug)]
pub(super) struct Word {
    pub text: String,
    pub kind: Kind,
    /// Whether a gap comes before it.
    pub spaced: bool,
}

impl Word {
    pub fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Word(Shape::Piece | Shape::Terse))
    }

    /// Whether it is a piece with a side, as the reference of a move in Standard is.
    pub fn has_direction(&self) -> bool {
        has_color(&self.text) && self.text.contains(['-', '/', '\\'])
    }

    pub fn is(&self, shape: Shape) -> bool {
        self.kind == Kind::Word(shape)
    }

    pub fn number(&self) -> Option<usize> {
        if let Kind::Number { value, .. } = self.kind { Some(value) } else { None }
    }
}
