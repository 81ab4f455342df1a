//! The Pillbug's throw, which a Mosquito can copy.

use super::Lifted;
use crate::{Bug, Cell, Gait, Path, Piece, Refusal, Tile};

/// The tiles of the side to move that are placed to throw the lifted tile, stunned or not.
pub(super) fn throwers<'a>(lifted: &'a Lifted) -> impl Iterator<Item = Tile> + 'a {
    let position = lifted.position;
    let is_pillbug = move |cell| position.top(cell).is_some_and(|top| top.bug() == Bug::Pillbug);
    [Bug::Pillbug, Bug::Mosquito]
        .into_iter()
        .filter_map(move |bug| position.tile(Piece::first(position.turn(), bug)))
        .filter(move |tile| position.height(tile.cell) == 1)
        .filter(move |tile| tile.cell.distance(lifted.tile.cell) == 1)
        .filter(move |t| is_pillbug(t.cell) || t.cell.neighbors().into_iter().any(is_pillbug))
}

pub(super) fn throw(lifted: &Lifted, to: Cell) -> Result<Path, Refusal> {
    let mut verdict = Err(Refusal::NotYourTile { piece: lifted.tile.piece });
    for thrower in throwers(lifted) {
        if matches!(verdict, Err(Refusal::NotYourTile { .. } | Refusal::ThrowOutOfReach { .. })) {
            verdict = throw_by(thrower, lifted, to);
        } else {
            verdict = verdict.or_else(|first| throw_by(thrower, lifted, to).map_err(|_| first));
        }
    }
    verdict
}

fn throw_by(thrower: Tile, lifted: &Lifted, to: Cell) -> Result<Path, Refusal> {
    let from = lifted.tile.cell;
    if lifted.tile.level > 0 {
        return Err(Refusal::ThrowFromStack { cell: from });
    }
    if thrower.cell.distance(to) != 1 || lifted.height(to) > 0 {
        return Err(Refusal::ThrowOutOfReach { thrower: thrower.cell });
    }
    if lifted.position.last_moved() == Some(thrower.piece) {
        return Err(Refusal::ThrowerStunned { thrower: thrower.cell });
    }
    let route = vec![from, thrower.cell, to];
    lifted.check_route(&route)?;
    Ok(Path { thrower: Some(thrower.piece), ..Path::new(Gait::Throw, route) })
}
