//! Writing a line of moves.

use hive_rules::{Cell, Move, Position, Refusal};

use crate::frame::{Extent, Framing, Landmarks};
use crate::ply::Ply;
use crate::resolve::{parse, resolve};
use crate::scene::Scene;
use crate::system::System;
use crate::systems::standard;
use crate::{Notation, Reflect, Written};

/// Writes a whole line in the frame that it ends in, in linear time.
///
/// A start that has tiles on the table is its own frame in every system: its cells are used as
/// they are, with no turn or mirror.
pub fn write_line(
    notation: Notation,
    start: &Position,
    moves: &[Move],
    reflect: Reflect,
) -> Result<Vec<Written>, Refusal> {
    let mut writer = Writer::new(notation, start, reflect);
    writer.landmarks = Landmarks::of_line(start, moves);
    let mut line = Vec::with_capacity(moves.len());
    for &played in moves {
        line.push(writer.write(played)?);
    }
    Ok(line)
}

/// Writes a line as it is played. It is small: clone it to branch.
#[derive(Clone, Debug)]
pub struct Writer {
    notation: Notation,
    framing: Framing,
    position: Position,
    landmarks: Landmarks,
    extent: Extent,
}

impl Writer {
    /// A writer before the first move. See [`write_line`] for edited starts.
    pub fn new(notation: Notation, start: &Position, reflect: Reflect) -> Writer {
        Writer {
            notation,
            framing: notation.0.framing.reflected(reflect),
            position: start.clone(),
            landmarks: Landmarks::of_line(start, &[]),
            extent: Extent::of_line(start, &[]),
        }
    }

    /// Writes a move and plays it. An illegal move changes nothing.
    pub fn write(&mut self, played: Move) -> Result<Written, Refusal> {
        let before = self.position.clone();
        self.position.play(played)?;
        let old_frame = self.landmarks.has_left_axis().then(|| self.landmarks.frame(self.framing));
        self.landmarks.note(played);
        let frame = self.landmarks.frame(self.framing);
        let system = self.notation.0;
        let written = spell(system, &system.scene(&before, frame, &self.extent), played);
        self.extent.include(played.to());
        Ok(Written { reframed: old_frame.is_some_and(|old| old != frame), ..written })
    }

    /// Where the text puts each cell of the table, in a line that goes on with these moves.
    pub fn view_after<I: Iterator<Item = Move>>(
        &self,
        onward: I,
    ) -> impl Fn(Cell) -> Cell + Copy + use<I> {
        let mut landmarks = self.landmarks;
        onward.for_each(|played| landmarks.note(played));
        let frame = landmarks.frame(self.framing);
        move |cell| frame.view(cell)
    }

    /// The position after the moves written so far, on the table.
    pub fn position(&self) -> &Position {
        &self.position
    }
}

/// A legal move in the scene's system, or as an escape if no spelling singles it out.
pub(crate) fn spell(system: &'static System, scene: &Scene, played: Move) -> Written {
    let Some(attempt) = scene.view(played) else {
        return Written { text: "pass".into(), ..Written::default() };
    };
    let mut ply = Ply::new(scene, attempt);
    if (system.write)(&mut ply).is_some() && !clashes(system, scene, &ply.out.text, played) {
        return ply.out;
    }
    let standard = standard::written(scene.position, scene.frame, attempt);
    Written { text: format!("[={}]", standard.text), ..standard }
}

fn clashes(system: &'static System, scene: &Scene, text: &str, played: Move) -> bool {
    let read_back = || Some(resolve(scene, &parse(system, text).ok()?.readings).ok()?.0);
    system.may_clash && !scene.tiles.is_empty() && read_back() != Some(played)
}
