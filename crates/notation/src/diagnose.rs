//! The cause, when a text fits no legal move.

use hive_rules::{Cell, Move, Piece, Refusal};

use crate::name::{Name, Owner};
use crate::pattern::{Action, Pattern, Place};
use crate::scene::Scene;
use crate::{Attempt, ReadError};

/// The first reading that a rule refuses decides, unless a later one at least touches the hive.
pub(crate) fn diagnose(scene: &Scene, readings: &[Pattern]) -> ReadError {
    let vagueness = |error: &ReadError| match error {
        ReadError::Illegal { attempt: Some(Attempt { to, .. }), .. } => {
            u8::from(scene.position.tiles().all(|tile| tile.cell.distance(*to) > 1))
        }
        _ => 1,
    };
    let causes = readings.iter().map(|reading| cause(scene, reading));
    match causes.min_by_key(vagueness) {
        Some(error @ ReadError::Illegal { .. }) => error,
        _ if scene.position.outcome().is_some() => {
            ReadError::Illegal { refusal: Refusal::GameOver, attempt: None }
        }
        other => other.unwrap_or(ReadError::NoMatch),
    }
}

fn cause(scene: &Scene, reading: &Pattern) -> ReadError {
    let bug = reading.mover.bug;
    let mut movers = Vec::from_iter(Piece::all().filter(|&p| reading.fits_piece(scene, p)));
    if movers.is_empty() {
        let placed = reading.action == Action::Place;
        return if placed { ReadError::NotInHand { bug } } else { absent(scene, reading.mover) };
    }
    let is_absent = |name: &Name| scene.cells_of(*name).next().is_none();
    if let Some(name) = reading.references().into_iter().find(is_absent) {
        return absent(scene, name);
    }
    movers.retain(|&piece| reading.fits_source(scene, piece));
    if movers.iter().any(|piece| piece.color() == scene.position.turn()) {
        movers.retain(|piece| piece.color() == scene.position.turn());
    }
    let Some(&first_mover) = movers.first() else { return ReadError::NotAtSource { bug } };

    let attempts = attempts(scene, reading, &movers);
    if attempts.is_empty() && matches!(reading.to, Place::Opening) {
        return ReadError::NoDestination;
    }
    if attempts.iter().all(|attempt| attempt.to() == attempts[0].to())
        && let Some(error) = refuse_likeliest(scene, &attempts)
    {
        return error;
    }
    let immobile = movers.iter().all(|&piece| scene.legal().iter().all(|m| m.piece != piece));
    match scene.position.why_immobile(first_mover).filter(|_| immobile) {
        Some(refusal) => ReadError::Illegal { refusal, attempt: None },
        None => ReadError::NoMatch,
    }
}

fn absent(scene: &Scene, Name { owner, bug, number }: Name) -> ReadError {
    let color = if let Owner::Player(written) = owner { Some(written) } else { scene.color(owner) };
    ReadError::NotOnTable { color, bug, number: number.filter(|_| bug.count() > 1) }
}

/// The moves on the table, legal or not, that the text describes.
fn attempts(scene: &Scene, reading: &Pattern, movers: &[Piece]) -> Vec<Move> {
    let mut cells = Vec::new();
    for tile in &scene.tiles {
        for cell in [tile.cell].into_iter().chain(tile.cell.neighbors()) {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
    }
    if cells.is_empty() {
        cells.push(Cell::ORIGIN);
    }
    let (mut marked, mut unmarked) = (Vec::new(), Vec::new());
    for &piece in movers {
        for &to in cells.iter().filter(|&&to| reading.fits_destination(scene, piece, to)) {
            let list =
                if reading.fits_marks(scene, piece, to) { &mut marked } else { &mut unmarked };
            list.push(scene.move_on_table(piece, to));
        }
    }
    if unmarked.is_empty()
        && let Place::Square(square) = &reading.to
        && let Some(far) = square.nearest(scene)
    {
        unmarked.extend(movers.iter().map(|&piece| scene.move_on_table(piece, far)));
    }
    if marked.is_empty() { unmarked } else { marked }
}

/// Among twins sent to one cell, blames the one that comes nearest to making the move.
fn refuse_likeliest(scene: &Scene, attempts: &[Move]) -> Option<ReadError> {
    let refused = attempts.iter().filter_map(|&attempt| {
        let refusal = scene.position.explain(attempt).err()?;
        Some((refusal, attempt))
    });
    let (refusal, attempt) = refused.min_by_key(|(refusal, _)| match refusal {
        Refusal::TouchesEnemy { .. } | Refusal::Occupied { .. } => 2,
        Refusal::Covered { .. } | Refusal::SplitsHive { .. } | Refusal::SameCell => 1,
        Refusal::QueenNotPlaced => 3,
        _ => 0,
    })?;
    Some(ReadError::Illegal { refusal, attempt: Attempt::of(attempt) })
}
