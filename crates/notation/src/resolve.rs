//! From text to the one legal move that it fits.

use hive_rules::{Cell, Move, Piece};

use crate::diagnose::diagnose;
use crate::frame::Frame;
use crate::pattern::{Action, Pattern, Place};
use crate::scan::{Scanner, clean};
use crate::scene::Scene;
use crate::system::System;
use crate::systems::standard;
use crate::{Attempt, Candidate, Notation, ReadError};

/// A ply's text, understood without a position.
pub(crate) struct Parsed {
    /// The system that it is in: Standard, for an escape.
    pub system: &'static System,
    /// Empty for a pass.
    pub readings: Vec<Pattern>,
}

pub(crate) fn parse(mut system: &'static System, text: &str) -> Result<Parsed, ReadError> {
    let cleaned = clean(text).ok_or(ReadError::Unreadable)?;
    let mut text = cleaned.as_bytes();
    let mut readings = Vec::new();
    // A trailing `#` is an operator in Conga Line, so it goes only if the text fails with it.
    loop {
        if let [b'[', b'=', standard @ .., b']'] = text {
            (system, text) = (Notation::STANDARD.0, standard.trim_ascii());
        }
        if text.eq_ignore_ascii_case(b"pass") {
            return Ok(Parsed { system, readings });
        }
        (system.parse)(Scanner(text), system, &mut readings);
        match text {
            _ if !readings.is_empty() => return Ok(Parsed { system, readings }),
            [rest @ .., b'#' | b'!' | b'?' | b' '] => text = rest,
            _ => return Err(ReadError::Unreadable),
        }
    }
}

/// The only move that a text can mean, legal or not, if it names one piece and one reference as
/// engines do. Checking that move is much quicker than listing the legal ones.
pub(crate) fn named(scene: &Scene, readings: &[Pattern]) -> Option<Move> {
    let [reading] = readings else { return None };
    let to = match reading.to {
        Place::Beside(name, side) => only(scene.cells_of(name))?.step(side),
        Place::On(name) => only(scene.cells_of(name))?,
        _ => return None,
    };
    let piece = only(Piece::all().filter(|&piece| reading.fits_piece(scene, piece)))?;
    fits(scene, reading, piece, to).then(|| scene.move_on_table(piece, to))
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

/// The move on the table, and the reading that gave it.
pub(crate) fn resolve<'a>(
    scene: &Scene,
    readings: &'a [Pattern],
) -> Result<(Move, Option<&'a Pattern>), ReadError> {
    if readings.is_empty() {
        let illegal = |refusal| ReadError::Illegal { refusal, attempt: None };
        return scene.position.explain(Move::Pass).map(|_| (Move::Pass, None)).map_err(illegal);
    }
    let (mut fitting, mut source) = (Vec::new(), None);
    for reading in readings {
        if reading.fallback && !fitting.is_empty() {
            break;
        }
        for Attempt { piece, to, .. } in matches(scene, reading) {
            let found = scene.move_on_table(piece, to);
            if !fitting.contains(&found) {
                fitting.push(found);
                source = Some(reading);
            }
        }
    }
    match fitting[..] {
        [] => Err(diagnose(scene, readings)),
        [only] => Ok((only, source)),
        _ => {
            let candidate = |&found| {
                let attempt = Attempt::of(found)?;
                let text = standard::written(scene.position, Frame::default(), attempt).text;
                Some(Candidate { attempt, text })
            };
            Err(ReadError::Ambiguous { candidates: fitting.iter().filter_map(candidate).collect() })
        }
    }
}

fn fits(scene: &Scene, reading: &Pattern, piece: Piece, to: Cell) -> bool {
    piece.bug() == reading.mover.bug
        && reading.fits_piece(scene, piece)
        && reading.fits_destination(scene, piece, to)
        && reading.fits_source(scene, piece)
        && reading.fits_marks(scene, piece, to)
}

fn matches(scene: &Scene, reading: &Pattern) -> Vec<Attempt> {
    let mut found = scene.legal().to_vec();
    found.retain(|&Attempt { piece, to, .. }| fits(scene, reading, piece, to));
    if reading.action == Action::RatherPlace
        && let Some(&placement) = found.iter().find(|attempt| attempt.from.is_none())
    {
        found.retain(|attempt| attempt.piece == placement.piece);
    }
    found
}
