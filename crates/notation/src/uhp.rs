//! The pieces of the Universal Hive Protocol: game strings, game types, and Standard moves read
//! strictly.
//!
//! ```
//! use hive_notation::uhp;
//! use hive_rules::{Opening, Position, Repetition, Rules};
//!
//! let expansions = uhp::read_game_type("Base+LM").unwrap();
//! assert_eq!(uhp::write_game_type(expansions), "Base+ML");
//!
//! let mut position = Position::new(Rules::tournament(expansions));
//! position.play(uhp::read_move(&position, "wL")?)?;
//! let reply = uhp::read_move(&position, "bs1 -wl")?;
//! assert_eq!(uhp::write_move(&position, reply), "bS1 -wL");
//!
//! let typed = "Base;NotStarted;White[1];wq";
//! let game = uhp::read_game(typed, Opening::Free, Repetition::Agreement)?;
//! assert_eq!(uhp::write_game(&game), "Base;InProgress;Black[1];wQ");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use hive_rules::{Bug, Cell, Direction, Expansions, Move, Piece, Position, Refusal};

use crate::frame::Frame;
pub use crate::game_string::{GameStringError, join_game, read_game, write_game, write_state};
use crate::pattern::{Name, Owner, Place};
use crate::ply::Ply;
use crate::scan::Scanner;
use crate::systems::standard;
use crate::writer::standard_scene;
use crate::{Attempt, ReadError};

const EXPANSIONS: [Bug; 3] = [Bug::Mosquito, Bug::Ladybug, Bug::Pillbug];

/// `Base`, or `Base+` and the expansions' letters in the order `MLP`.
pub fn write_game_type(expansions: Expansions) -> String {
    let mut text = String::from(if expansions == Expansions::NONE { "Base" } else { "Base+" });
    text.extend(EXPANSIONS.into_iter().filter(|&bug| expansions.has(bug)).map(Bug::letter));
    text
}

/// The expansions of a game type. Its letters may be in any order and case, but appear once.
pub fn read_game_type(text: &str) -> Option<Expansions> {
    let mut text = Scanner(text.as_bytes().trim_ascii());
    text.expect("Base")?;
    let mut expansions = Expansions::NONE;
    let has_plus = text.eat("+");
    while !text.at_end() {
        expansions = expansions.with(text.letter().filter(|name| !expansions.has(name.bug))?.bug);
    }
    (has_plus != (expansions == Expansions::NONE)).then_some(expansions)
}

/// A legal move in Standard, as the table lies. It does not check the move.
pub fn write_move(position: &Position, legal: Move) -> String {
    let Some(attempt) = Attempt::of(legal) else { return "pass".into() };
    let scene = standard_scene(position, Frame::default());
    let mut ply = Ply::new(&scene, attempt);
    standard::write(&mut ply);
    ply.out.text
}

/// The legal move that a Standard text names, as an engine must read it: twins carry their
/// numbers and enter in order, and a direction may not point at an occupied cell. Any letter case
/// will do, and a reference may be covered or be the mover itself.
pub fn read_move(position: &Position, text: &str) -> Result<Move, ReadError> {
    let text = text.as_bytes().trim_ascii();
    let (attempt, is_direction) = if text.eq_ignore_ascii_case(b"pass") {
        (Move::Pass, false)
    } else {
        read_attempt(position, text)?
    };
    let illegal = |refusal| ReadError::Illegal { refusal, attempt: Attempt::of(attempt) };
    position.explain(attempt).map_err(illegal)?;
    match attempt.to() {
        Some(cell) if is_direction && position.height(cell) > 0 => {
            Err(illegal(Refusal::Occupied { cell }))
        }
        _ => Ok(attempt),
    }
}

/// The attempted move, and whether it was written with a direction.
fn read_attempt(position: &Position, text: &[u8]) -> Result<(Move, bool), ReadError> {
    let mut single_spaced = text.to_vec();
    single_spaced.dedup_by(|a, b| (*a, *b) == (b' ', b' '));
    let mut text = Scanner(&single_spaced);
    let parsed = standard::mover_and_place(&mut text, &standard::SIGNS, Direction::opposite);
    let (mover, place) = parsed.filter(|_| text.at_end()).ok_or(ReadError::Unreadable)?;
    let mover = exact_piece(mover)?;
    let cell_of = |name: Name| {
        let piece = exact_piece(name)?;
        let (color, bug) = (Some(piece.color()), piece.bug());
        let number = name.number.filter(|_| bug.count() > 1);
        Ok(position.tile(piece).ok_or(ReadError::NotOnTable { color, bug, number })?.cell)
    };
    let to = match place {
        Place::Beside(name, side) => cell_of(name)?.step(side),
        Place::On(name) => cell_of(name)?,
        _ if position.tiles().next().is_none() => Cell::ORIGIN,
        _ => return Err(ReadError::NoDestination),
    };
    Ok((position.attempt(mover, to), matches!(place, Place::Beside(..))))
}

fn exact_piece(Name { owner, bug, number }: Name) -> Result<Piece, ReadError> {
    let piece = match (owner, number.or((bug.count() == 1).then_some(1))) {
        (Owner::Player(color), Some(number)) => Piece::new(color, bug, number),
        _ => None,
    };
    piece.ok_or(ReadError::Unreadable)
}
