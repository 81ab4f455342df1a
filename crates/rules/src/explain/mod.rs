//! The explaining path: judges one attempted move by the letter of the rules, on true cells.
//! It shares no code with the fast generator, and a property test holds the two equal.

mod bugs;
mod lifted;
mod placing;
mod throwing;

use lifted::Lifted;
pub(crate) use lifted::cut_off;

use crate::{Cell, Gait, Move, Path, Piece, Position, Refusal, Tile};

pub(crate) fn explain(position: &Position, attempt: Move) -> Result<Path, Refusal> {
    if position.outcome().is_some() {
        return Err(Refusal::GameOver);
    }
    match attempt {
        Move::Pass if position.must_pass() => Ok(Path::new(Gait::Pass, Vec::new())),
        Move::Pass => Err(Refusal::MustMove),
        Move::Place { piece, to } => {
            placing::check_piece(position, piece)?;
            placing::check_cell(position, to)?;
            Ok(Path::new(Gait::Place, vec![to]))
        }
        Move::Relocate { piece, from, to } => {
            let tile = position.tile(piece).filter(|tile| tile.cell == from);
            relocate(&lift(position, tile.ok_or(Refusal::NotThere { piece })?)?, to)
        }
    }
}

pub(crate) fn why_immobile(position: &Position, piece: Piece) -> Option<Refusal> {
    if position.outcome().is_some() {
        return Some(Refusal::GameOver);
    }
    if position.legal_moves().iter().any(|legal| legal.piece() == Some(piece)) {
        return None;
    }
    let Some(tile) = position.tile(piece) else {
        return Some(placing::check_piece(position, piece).err().unwrap_or(Refusal::NoRoomToPlace));
    };
    Some(lift(position, tile).map_or_else(|refusal| refusal, |lifted| why_boxed_in(&lifted)))
}

/// The rules that hold a tile in place, wherever it might go.
fn lift(position: &Position, tile: Tile) -> Result<Lifted<'_>, Refusal> {
    let Tile { piece, cell, level } = tile;
    let lifted = Lifted::new(position, tile);
    let own = piece.color() == position.turn();
    if let Some(by) = position.top(cell).filter(|&top| top != piece) {
        return Err(Refusal::Covered { cell, by });
    }
    if !own && throwing::throwers(&lifted).next().is_none() {
        return Err(Refusal::NotYourTile { piece });
    }
    if position.queen(position.turn()).is_none() {
        return Err(Refusal::QueenNotPlaced);
    }
    if position.last_moved() == Some(piece) {
        return Err(if own { Refusal::Stunned { cell } } else { Refusal::JustMoved { cell } });
    }
    if !own && level > 0 {
        return Err(Refusal::ThrowFromStack { cell });
    }
    if !lifted.may_split() {
        return Ok(lifted);
    }
    let cut_off = cut_off(lifted.occupied().collect());
    if cut_off.is_empty() { Ok(lifted) } else { Err(Refusal::SplitsHive { cell, cut_off }) }
}

fn relocate(lifted: &Lifted, to: Cell) -> Result<Path, Refusal> {
    if to == lifted.tile.cell {
        return Err(Refusal::SameCell);
    }
    if lifted.tile.piece.color() != lifted.position.turn() {
        return throwing::throw(lifted, to);
    }
    bugs::walk(lifted, to).or_else(|unaided| {
        throwing::throw(lifted, to).map_err(|thrown| match thrown {
            // Only these show that a throw was meant, and they yield to a gate on foot.
            Refusal::ThrowerStunned { .. } | Refusal::Gate { .. }
                if !matches!(unaided, Refusal::Gate { .. }) =>
            {
                thrown
            }
            _ => unaided,
        })
    })
}

/// The most telling refusal among the cells next to a tile that may be lifted but has no move.
fn why_boxed_in(lifted: &Lifted) -> Refusal {
    let cell = lifted.tile.cell;
    let near = cell.neighbors().into_iter().flat_map(Cell::neighbors);
    let refusals = near.filter_map(|to| relocate(lifted, to).err());
    let telling = refusals.filter(|refusal| {
        matches!(
            refusal,
            Refusal::Gate { .. } | Refusal::NothingToCopy { .. } | Refusal::ThrowerStunned { .. }
        )
    });
    let nearest_first = |refusal: &Refusal| match refusal {
        Refusal::Gate { from, .. } => from.distance(cell),
        _ => 0,
    };
    telling.min_by_key(nearest_first).unwrap_or(Refusal::Stuck { cell })
}
