//! A notation laid over a game in progress.

use hive_rules::{Cell, Direction, Game, Move, Position};

use crate::frame::{Extent, Frame, Framing, Landmarks};
use crate::resolve::{parse, resolve};
use crate::scene::Scene;
use crate::system::System;
use crate::writer::spell;
use crate::{Notation, ReadError, Reflect, Written};

/// The line through the first two bugs, on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Axis {
    /// Where the first bug was placed.
    pub origin: Cell,
    /// From the first bug to the second.
    pub direction: Direction,
}

impl Notation {
    /// A cell's name in an edited position whose tiles, valid or not, are on `occupied`, if the
    /// system has a grid.
    pub fn cell_name(self, cell: Cell, occupied: &[Cell]) -> Option<String> {
        let grid = self.0.grid?;
        let mut extent = Extent::default();
        occupied.iter().for_each(|&taken| extent.include(Some(taken)));
        grid.name(cell - grid.corner(&extent, Frame::default()))
    }
}

/// A system's view of the next move of a game. Text is in the frame that the move list has now,
/// even for a move that will change it. Cells, directions and moves are on the table.
#[derive(Clone, Debug)]
pub struct Live<'a> {
    notation: Notation,
    framing: Framing,
    position: &'a Position,
    landmarks: Landmarks,
    extent: Extent,
}

impl<'a> Live<'a> {
    /// The view after the game's last move. It takes time linear in the game's length.
    pub fn new(notation: Notation, game: &'a Game, reflect: Reflect) -> Live<'a> {
        Live {
            notation,
            framing: notation.0.framing.reflected(reflect),
            position: game.position(),
            landmarks: Landmarks::of_line(game.start(), game.moves()),
            extent: Extent::of_line(game.start(), game.moves()),
        }
    }

    /// The legal move that a typed text names. Every spelling is accepted, but the game's own
    /// rules hold: no pass is inserted, and no colour or twin is renamed.
    pub fn read(&self, text: &str) -> Result<Move, ReadError> {
        let parsed = parse(self.notation.0, text)?;
        resolve(&self.scene(parsed.system), &parsed.readings).map(|(found, _)| found)
    }

    /// Every legal move with a text that [`Live::read`] takes back to it. Early moves that are
    /// rotations or mirror images of each other, and that the system writes alike, appear once.
    pub fn completions(&self) -> Vec<(Move, Written)> {
        let scene = self.scene(self.notation.0);
        let mut moves = self.position.legal_moves();
        moves.retain(|&legal| {
            let mut after = self.landmarks;
            after.note(legal);
            self.landmarks.has_left_axis() || after.frame(self.framing) == scene.frame
        });
        moves.into_iter().map(|legal| (legal, spell(self.notation.0, &scene, legal))).collect()
    }

    /// A cell's name, if the system has a grid.
    pub fn cell_name(&self, cell: Cell) -> Option<String> {
        let grid = self.notation.0.grid?;
        let scene = self.scene(self.notation.0);
        grid.name(scene.frame.view(cell) - scene.corner)
    }

    /// How a one-reference system marks each side of the reference, in the order of
    /// [`Direction::ALL`]. A `·` stands for the reference where its place matters.
    pub fn side_marks(&self) -> Option<[&'static str; 6]> {
        let (marks, frame) = (self.notation.0.marks?, self.landmarks.frame(self.framing));
        Some(Direction::ALL.map(|side| marks[frame.view_side(side).index()]))
    }

    /// The starting axis, once there is one, if the text depends on it.
    pub fn axis(&self) -> Option<Axis> {
        let frame = self.landmarks.frame(self.framing);
        let direction = Direction::East.turn(i32::from(frame.turns));
        let names_directions = self.notation.0.marks.is_some() || self.notation.0.grid.is_some();
        (names_directions && self.framing != Framing::Table && self.landmarks.has_axis())
            .then_some(Axis { origin: frame.origin, direction })
    }

    fn scene(&self, system: &'static System) -> Scene<'a> {
        system.scene(self.position, self.landmarks.frame(self.framing), &self.extent)
    }
}
