//! The shape of an opening, after Randy Ingersoll, and our card for it.

use std::fmt;

use hive_rules::{Bug, Cell, Color, Move, Position, Refusal};

use crate::frame::Landmarks;
use crate::scan::{Scanner, clean};
use crate::{Notation, ReadError, ReadOptions, Reader, Reflect, write_line};

/// Where the Queens were placed: *inline* with the first two bugs, or at an *elbow* beside their
/// own side's first bug. It prints as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
pub enum Shape {
    /// Both inline.
    I,
    /// White inline, Black at an elbow.
    J,
    /// White at an elbow, Black inline.
    F,
    /// Elbows on the same side of the axis.
    C,
    /// Elbows on opposite sides.
    Z,
    /// Anything else.
    X,
}

impl Shape {
    /// The six shapes.
    pub const ALL: [Shape; 6] = [Shape::I, Shape::J, Shape::F, Shape::C, Shape::Z, Shape::X];

    fn letter(self) -> &'static str {
        ["I", "J", "F", "C", "Z", "X"][self as usize]
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.letter())
    }
}

/// Why an opening card cannot be written or read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "js",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "error", rename_all = "camelCase")
)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum CardError {
    QueensNotDown,
    NoShape,
    /// `ply` counts from 1.
    Ply {
        ply: usize,
        text: String,
        cause: ReadError,
    },
    WrongShape {
        written: Shape,
        actual: Shape,
    },
    PastOpening,
    /// The moves given to [`write_card`] are not legal.
    Illegal {
        refusal: Refusal,
    },
}

impl CardError {
    /// The message, unless a move is to blame. Unlike `to_string`, it does not bring the words of
    /// every refusal into a program that must be small.
    pub fn about_card(&self) -> Option<String> {
        let words: &[&str] = match self {
            CardError::QueensNotDown => {
                &["an opening card needs both Queens placed, in a game from an empty table"]
            }
            CardError::NoShape => {
                &["an opening card starts with its shape (I, J, F, C, Z or X) and a colon"]
            }
            CardError::WrongShape { written, actual } => &[
                "the card says ",
                written.letter(),
                ", but its moves make the shape ",
                actual.letter(),
            ],
            CardError::PastOpening => &["an opening card ends when the second Queen is placed"],
            CardError::Ply { .. } | CardError::Illegal { .. } => return None,
        };
        Some(words.iter().copied().collect())
    }
}

impl fmt::Display for CardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            CardError::Ply { ply, text, cause } => write!(f, "ply {ply}, {text}: {cause}"),
            CardError::Illegal { refusal } => write!(f, "{refusal}"),
            _ => f.write_str(&self.about_card().unwrap_or_default()),
        }
    }
}

impl std::error::Error for CardError {}

/// The opening's shape, once both Queens have been placed in a game from an empty table.
pub fn opening_shape(start: &Position, moves: &[Move]) -> Option<Shape> {
    let landmarks = Landmarks::of_line(start, moves);
    let (white, black) = (landmarks.queen(Color::White)?, landmarks.queen(Color::Black)?);
    let (first, second) = (Cell::ORIGIN, Cell::new(1, 0));
    let (whites, blacks) =
        if start.turn() == Color::White { (first, second) } else { (second, first) };
    let is_behind =
        |queen: Cell, own, other| queen.distance(own) == 1 && queen.distance(other) == 2;
    Some(match (white.r, black.r) {
        _ if !is_behind(white, whites, blacks) || !is_behind(black, blacks, whites) => Shape::X,
        (0, 0) => Shape::I,
        (0, _) => Shape::J,
        (_, 0) => Shape::F,
        _ if white.r == black.r => Shape::C,
        _ => Shape::Z,
    })
}

/// The card of a game's opening, such as `I: wSm0 bGn0 wQl0 bQo0`: the [`Notation::SHOE`] form.
pub fn write_card(start: &Position, moves: &[Move]) -> Result<String, CardError> {
    let shape = opening_shape(start, moves).ok_or(CardError::QueensNotDown)?;
    let is_queen =
        |played: &Move| matches!(played, Move::Place { piece, .. } if piece.bug() == Bug::Queen);
    let opening = &moves[..moves.iter().rposition(is_queen).map_or(0, |last| last + 1)];
    let plies = write_line(Notation::SHOE, start, opening, Reflect::None);
    let mut card = String::from(shape.letter()) + ":";
    for ply in plies.map_err(|refusal| CardError::Illegal { refusal })? {
        card.push(' ');
        card.push_str(&ply.text);
    }
    Ok(card)
}

/// The moves of an opening card, checked against its letter. `start` is an empty table.
pub fn read_card(start: &Position, card: &str) -> Result<Vec<Move>, CardError> {
    let card = clean(card).ok_or(CardError::PastOpening)?;
    let (letter, plies) = card.split_once(':').ok_or(CardError::NoShape)?;
    let names = |shape: &Shape| {
        let mut letter = Scanner(letter.as_bytes());
        letter.eat(shape.letter()) && letter.at_end()
    };
    let written = Shape::ALL.into_iter().find(names).ok_or(CardError::NoShape)?;
    let mut reader = Reader::new(Notation::SHOE, start, ReadOptions::default());
    let mut moves = Vec::new();
    for text in plies.split([' ', ',', ';']).filter(|text| !text.is_empty()) {
        if opening_shape(start, &moves).is_some() {
            return Err(CardError::PastOpening);
        }
        let ply = moves.len() + 1;
        let read = reader.read(text);
        moves.extend(
            read.map_err(|cause| CardError::Ply { ply, text: text.into(), cause })?.moves(),
        );
    }
    match opening_shape(start, &moves).ok_or(CardError::QueensNotDown)? {
        actual if actual == written => Ok(moves),
        actual => Err(CardError::WrongShape { written, actual }),
    }
}
