//! Bringing a tile from the hand.

use crate::{Bug, Cell, Opening, Piece, Position, Refusal};

pub(super) fn check_piece(position: &Position, piece: Piece) -> Result<(), Refusal> {
    let (color, bug) = (piece.color(), piece.bug());
    if !position.rules().expansions.has(bug) {
        return Err(Refusal::NotInGame { bug });
    }
    if color != position.turn() {
        return Err(Refusal::NotYourTile { piece });
    }
    if position.tile(piece).is_some() {
        return Err(Refusal::NotThere { piece });
    }
    if bug != Bug::Queen && position.queen_due() {
        return Err(Refusal::QueenDue);
    }
    let tournament = position.rules().opening == Opening::Tournament;
    if bug == Bug::Queen && tournament && position.placed(color) == 0 {
        return Err(Refusal::QueenMayNotOpen);
    }
    match position.next_in_hand(color, bug) {
        Some(next) if next != piece => Err(Refusal::OutOfOrder { next }),
        _ => Ok(()),
    }
}

pub(super) fn check_cell(position: &Position, cell: Cell) -> Result<(), Refusal> {
    if position.tiles().next().is_none() {
        return Ok(());
    }
    if position.height(cell) > 0 {
        return Err(Refusal::Occupied { cell });
    }
    if cell.neighbors().iter().all(|&next| position.height(next) == 0) {
        return Err(Refusal::Detached { cell });
    }
    let hostile = |next: &Cell| position.top(*next).is_some_and(|p| p.color() != position.turn());
    let enemies: Vec<Cell> = cell.neighbors().into_iter().filter(hostile).collect();
    let first_tile = position.placed(position.turn()) == 0;
    if first_tile || enemies.is_empty() { Ok(()) } else { Err(Refusal::TouchesEnemy { enemies }) }
}
