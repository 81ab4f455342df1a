//! What a text says about a move. Every system parses to this, and it filters the legal moves.

use hive_rules::{Bug, Cell, Direction, Piece};

use crate::chain::Chain;
use crate::grid::Square;
use crate::name::Name;
use crate::scan::Scanner;
use crate::scene::Scene;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Action {
    Any,
    /// A placement if one fits, else a relocation.
    RatherPlace,
    Place,
    Relocate,
    /// A relocation with a thrower beside both ends.
    Throw,
}

/// A description of a cell.
#[derive(Clone)]
pub(crate) enum Place {
    Anywhere,
    /// Left unsaid, as only the first tile or two may leave it.
    Opening,
    Beside(Name, Direction),
    On(Name),
    /// One step or one jump from the mover.
    Toward(Direction),
    /// Beside the second bug, so many sides clockwise from straight on.
    Bend(Name, Name, i32),
    Chain(Chain),
    Square(Square),
}

#[derive(Clone)]
pub(crate) struct Pattern {
    pub mover: Name,
    pub action: Action,
    pub from: Place,
    pub to: Place,
    /// Whether the destination is occupied, if the text says.
    pub climbs: Option<bool>,
    /// The top bug that is climbed onto.
    pub onto: Option<Name>,
    pub thrower: Option<(Name, Place)>,
    /// Tried only if the readings before it fit no move.
    pub fallback: bool,
}

impl Pattern {
    pub fn new(mover: Name, action: Action, to: Place) -> Pattern {
        let from = Place::Anywhere;
        Pattern {
            mover,
            action,
            from,
            to,
            climbs: None,
            onto: None,
            thrower: None,
            fallback: false,
        }
    }

    /// Adds this reading, if it has used up the text.
    pub fn finish(self, text: Scanner, readings: &mut Vec<Pattern>) -> Option<()> {
        text.at_end().then(|| readings.push(self))
    }

    /// Whether the text can mean this piece, leaving aside where it stands.
    pub fn fits_piece(&self, scene: &Scene, piece: Piece) -> bool {
        let action_fits = match self.action {
            Action::Any | Action::RatherPlace => true,
            Action::Place => scene.cell(piece).is_none(),
            Action::Relocate | Action::Throw => scene.cell(piece).is_some(),
        };
        action_fits && scene.is_called(piece, self.mover)
    }

    pub fn fits_source(&self, scene: &Scene, piece: Piece) -> bool {
        scene.cell(piece).is_none_or(|from| self.from.fits(scene, piece, from))
    }

    /// Whether the marks for a climb or a throw are true of this move.
    pub fn fits_marks(&self, scene: &Scene, piece: Piece, to: Cell) -> bool {
        self.climbs.is_none_or(|climbs| climbs == scene.top(to, piece).is_some())
            && (self.action != Action::Throw || self.has_thrower(scene, piece, to))
    }

    pub fn fits_destination(&self, scene: &Scene, piece: Piece, to: Cell) -> bool {
        self.onto.is_none_or(|name| scene.top_is_called(to, piece, name))
            && self.to.fits(scene, piece, to)
    }

    fn has_thrower(&self, scene: &Scene, piece: Piece, to: Cell) -> bool {
        scene.throwers(piece, to).any(|(thrower, cell)| {
            self.thrower.as_ref().is_none_or(|(name, place)| {
                scene.is_called(thrower, *name) && place.fits(scene, piece, cell)
            })
        })
    }

    /// The bugs that the text leans on.
    pub fn references(&self) -> Vec<Name> {
        let mut names = Vec::from_iter(self.onto);
        for place in [&self.from, &self.to] {
            match place {
                Place::Beside(name, _) | Place::On(name) => names.push(*name),
                Place::Bend(first, second, _) => names.extend([*first, *second]),
                Place::Chain(chain) => names.extend(chain.names()),
                _ => {}
            }
        }
        names
    }
}

impl Place {
    /// A side of a reference, or its top if there is no side.
    pub fn by(reference: Name, side: Option<Direction>) -> Place {
        side.map_or(Place::On(reference), |side| Place::Beside(reference, side))
    }

    fn fits(&self, scene: &Scene, mover: Piece, cell: Cell) -> bool {
        let holds = |cell, name| {
            scene.tiles.iter().any(|tile| tile.cell == cell && scene.is_called(tile.piece, name))
        };
        match self {
            Place::Anywhere => !scene.awaits_second_bug() || scene.is_opening_cell(cell),
            Place::Opening => scene.is_opening_cell(cell),
            Place::Beside(name, side) => holds(cell.step(side.opposite()), *name),
            Place::On(name) => holds(cell, *name),
            Place::Toward(side) => is_toward(scene, mover, *side, cell),
            Place::Bend(first, second, bend) => scene.cells_of(*second).any(|pivot| {
                let side = pivot.direction_to(cell);
                side.is_some_and(|side| holds(pivot.step(side.turn(3 - bend)), *first))
            }),
            Place::Chain(chain) => chain.fits(scene, mover, cell),
            Place::Square(square) => square.fits(scene, cell),
        }
    }
}

fn is_toward(scene: &Scene, mover: Piece, side: Direction, cell: Cell) -> bool {
    let Some(next) = scene.cell(mover).map(|from| from.step(side)) else { return false };
    let mut landing = next;
    while scene.top(landing, mover).is_some() {
        landing = landing.step(side);
    }
    match mover.bug() {
        Bug::Grasshopper => cell == landing,
        Bug::Mosquito => cell == landing || cell == next,
        _ => cell == next,
    }
}

impl Square {
    fn fits(&self, scene: &Scene, cell: Cell) -> bool {
        let Some(grid) = scene.conventions.grid else { return false };
        let (column, row) = grid.locate(cell - scene.corner);
        (scene.tiles.is_empty() && !grid.anchored)
            || (self.column.is_none_or(|c| c == column) && self.row.is_none_or(|r| r == row))
    }

    /// The cell of this name that is nearest to the hive.
    pub fn nearest(&self, scene: &Scene) -> Option<Cell> {
        let grid = scene.conventions.grid?;
        let mut column = self.column?;
        if let Some(period) = grid.columns.period() {
            let anchor = scene.tiles.first().map_or(Cell::ORIGIN, |tile| tile.cell);
            let (near, _) = (grid.coordinates)(anchor - scene.corner);
            let ahead = (column - near % period + period / 2).rem_euclid(period) - period / 2;
            column = near.wrapping_add(ahead);
        }
        Some((grid.cell)(column, self.row?)? + scene.corner)
    }
}
