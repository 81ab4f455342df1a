//! Standard moves, read strictly.

use hive_rules::{Cell, Direction, Move, Piece, Position, Refusal};

use crate::frame::Frame;
use crate::name::{Name, Owner};
use crate::pattern::Place;
use crate::scan::Scanner;
use crate::systems::standard;
use crate::{Attempt, ReadError};

/// A legal move in Standard, as the table lies. It does not check the move.
pub fn write_move(position: &Position, legal: Move) -> String {
    let Some(attempt) = Attempt::of(legal) else { return "pass".into() };
    standard::written(position, Frame::default(), attempt).text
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
