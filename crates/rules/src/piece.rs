//! Colours, bugs and the 28 pieces.

use std::{fmt, ops::Not, str::FromStr};

/// A player. `!color` is the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(
    feature = "js",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
#[allow(missing_docs)]
pub enum Color {
    White,
    Black,
}

impl Color {
    /// White, then Black.
    pub const ALL: [Color; 2] = [Color::White, Color::Black];

    /// `w` or `b`.
    pub const fn letter(self) -> char {
        match self {
            Color::White => 'w',
            Color::Black => 'b',
        }
    }

    /// `White` or `Black`.
    pub const fn name(self) -> &'static str {
        match self {
            Color::White => "White",
            Color::Black => "Black",
        }
    }
}

impl Not for Color {
    type Output = Color;

    #[inline]
    fn not(self) -> Color {
        match self {
            Color::White => Color::Black,
            Color::Black => Color::White,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A kind of tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(
    feature = "js",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
#[allow(missing_docs)]
pub enum Bug {
    Queen,
    Spider,
    Beetle,
    Grasshopper,
    Ant,
    Mosquito,
    Ladybug,
    Pillbug,
}

impl Bug {
    /// The five base bugs, then the three expansions.
    pub const ALL: [Bug; 8] = [
        Bug::Queen,
        Bug::Spider,
        Bug::Beetle,
        Bug::Grasshopper,
        Bug::Ant,
        Bug::Mosquito,
        Bug::Ladybug,
        Bug::Pillbug,
    ];

    /// How many of this bug each player has.
    #[inline]
    pub const fn count(self) -> u8 {
        [1, 2, 2, 3, 3, 1, 1, 1][self as usize]
    }

    /// The capital initial that every notation uses.
    pub const fn letter(self) -> char {
        b"QSBGAMLP"[self as usize] as char
    }

    /// The bug with this initial, in either case.
    pub fn from_letter(letter: char) -> Option<Bug> {
        Bug::ALL.into_iter().find(|bug| bug.letter() == letter.to_ascii_uppercase())
    }

    #[inline]
    const fn first_slot(self) -> u8 {
        [0, 1, 3, 5, 8, 11, 12, 13][self as usize]
    }
}

impl fmt::Display for Bug {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMES: [&str; 8] =
            ["Queen", "Spider", "Beetle", "Grasshopper", "Ant", "Mosquito", "Ladybug", "Pillbug"];
        f.write_str(NAMES[*self as usize])
    }
}

/// One of the 28 tiles. It prints and parses as its standard name, such as `wQ` or `bA2`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Piece(u8);

const PER_COLOR: u8 = 14;

/// Padded to a power of two, so that a masked index needs no bounds check.
const BUGS: [Bug; 32] = {
    let mut bugs = [Bug::Queen; 32];
    let (mut index, mut kind) = (0, 0);
    while index < PER_COLOR {
        if index == Bug::ALL[kind].first_slot() + Bug::ALL[kind].count() {
            kind += 1;
        }
        bugs[index as usize] = Bug::ALL[kind];
        bugs[(index + PER_COLOR) as usize] = Bug::ALL[kind];
        index += 1;
    }
    bugs
};

impl Piece {
    /// The number of pieces with every expansion.
    pub const COUNT: usize = 2 * PER_COLOR as usize;

    /// The piece with this number, counted from 1, if the set has one.
    pub const fn new(color: Color, bug: Bug, number: u8) -> Option<Piece> {
        if number == 0 || number > bug.count() {
            return None;
        }
        Some(Piece(Piece::first(color, bug).0 + number - 1))
    }

    /// The only piece of this kind, or the first of its twins.
    #[inline]
    pub const fn first(color: Color, bug: Bug) -> Piece {
        Piece(color as u8 * PER_COLOR + bug.first_slot())
    }

    /// Every piece: White's then Black's, in the order of [`Bug::ALL`], twins by number.
    pub fn all() -> impl Iterator<Item = Piece> + Clone {
        (0..Piece::COUNT as u8).map(Piece)
    }

    /// The pieces of one colour and bug, by number.
    pub fn twins(color: Color, bug: Bug) -> impl Iterator<Item = Piece> + Clone {
        let first = Piece::first(color, bug).0;
        (first..first + bug.count()).map(Piece)
    }

    /// The place in [`Piece::all`].
    #[inline]
    pub const fn index(self) -> usize {
        // The mask changes no value. It lets tables of 32 go without bounds checks.
        (self.0 & 31) as usize
    }

    /// The owner.
    #[inline]
    pub const fn color(self) -> Color {
        if self.0 < PER_COLOR { Color::White } else { Color::Black }
    }

    /// The kind.
    #[inline]
    pub const fn bug(self) -> Bug {
        BUGS[self.index()]
    }

    /// The order of entry among twins, from 1. A bug without twins is number 1.
    pub const fn number(self) -> u8 {
        self.0 % PER_COLOR - self.bug().first_slot() + 1
    }

    /// The standard name, such as `wQ` or `bA2`.
    pub fn name(self) -> &'static str {
        const NAMES: &str = "wQ wS1wS2wB1wB2wG1wG2wG3wA1wA2wA3wM wL wP \
                             bQ bS1bS2bB1bB2bG1bG2bG3bA1bA2bA3bM bL bP ";
        NAMES[self.index() * 3..][..3].trim_ascii_end()
    }

    #[inline]
    pub(crate) const fn from_index(index: u8) -> Piece {
        Piece(index)
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not the standard name of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a piece: expected a name such as wQ or bA2")]
#[non_exhaustive]
pub struct ParsePieceError;

impl FromStr for Piece {
    type Err = ParsePieceError;

    fn from_str(name: &str) -> Result<Piece, ParsePieceError> {
        let parse = || {
            let [color, bug, number @ ..] = name.as_bytes() else { return None };
            let color = Color::ALL.into_iter().find(|c| c.letter() == char::from(*color))?;
            let bug = Bug::ALL.into_iter().find(|b| b.letter() == char::from(*bug))?;
            match (number, bug.count()) {
                ([], 1) => Some(Piece::first(color, bug)),
                ([digit], 2..) => Piece::new(color, bug, digit.wrapping_sub(b'0')),
                _ => None,
            }
        };
        parse().ok_or(ParsePieceError)
    }
}

#[cfg(feature = "js")]
mod js {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen(typescript_custom_section)]
    const PIECE: &str =
        "/** A standard name, such as `wQ` or `bA2`. */\nexport type Piece = string;";

    impl serde::Serialize for super::Piece {
        fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.serialize_str(self.name())
        }
    }

    impl<'de> serde::Deserialize<'de> for super::Piece {
        fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
        }
    }
}
