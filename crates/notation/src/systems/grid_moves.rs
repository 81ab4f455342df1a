//! The move syntax that we give to grids whose authors name only cells: `wA @m13`, `wA l13 p12`.

use hive_rules::{Bug, Cell};

use super::standard;
use crate::Orientation;
use crate::grid::{Columns, Grid};
use crate::name::Name;
use crate::pattern::{Action, Pattern, Place};
use crate::ply::Ply;
use crate::scan::Scanner;
use crate::system::{Family, Label, System};

/// What such systems have in common.
pub const SYSTEM: System = System {
    label: Label::Reconstructed,
    family: Family::Grid,
    numbers_twins: false,
    most_words: 5,
    marks: None,
    write,
    parse,
    ..standard::SYSTEM
};

/// Columns are `q`, and rows are `r`.
pub const GRID: Grid = Grid {
    orientation: Orientation::Pointy,
    columns: Columns::Doubled,
    coordinates: |Cell { q, r }| (q, r),
    cell: |q, r| Some(Cell::new(q, r)),
    drifts: false,
    anchored: false,
};

fn write(ply: &mut Ply) -> Option<()> {
    ply.push_colored(ply.piece);
    ply.push(" ");
    if let Some(from) = ply.from {
        push_cell(ply, from)?;
    }
    ply.push(if ply.from.is_some() { " " } else { "@" });
    push_cell(ply, ply.to)
}

pub fn push_cell(ply: &mut Ply, cell: Cell) -> Option<()> {
    let name = ply.scene.conventions.grid?.name(cell - ply.scene.corner)?;
    ply.push(&name);
    Some(())
}

fn parse(mut text: Scanner, system: &System, readings: &mut Vec<Pattern>) -> Option<()> {
    let grid = system.grid?;
    let mover = loose_piece(&mut text)?;
    text.expect(" ")?;
    let is_placed = text.sign("@");
    let action = if is_placed { Action::Place } else { Action::RatherPlace };
    let mut reading = Pattern::new(mover, action, Place::Square(grid.read(&mut text)?));
    if !is_placed
        && text.space()
        && let Some(to) = grid.read(&mut text)
    {
        reading.from = std::mem::replace(&mut reading.to, Place::Square(to));
        reading.action = Action::Relocate;
    }
    finish_with_thrower(reading, text, grid, readings)
}

fn loose_piece(text: &mut Scanner) -> Option<Name> {
    let name = text.colored().or_else(|| text.letter())?;
    Some(text.numbered(name))
}

/// Adds a reading whose text may end with `(wP)` or `(wP k2)`.
pub fn finish_with_thrower(
    mut reading: Pattern,
    mut text: Scanner,
    grid: &Grid,
    readings: &mut Vec<Pattern>,
) -> Option<()> {
    if text.sign("(") {
        let can_throw = |name: &Name| matches!(name.bug, Bug::Pillbug | Bug::Mosquito);
        let name = loose_piece(&mut text).filter(can_throw)?;
        text.space();
        let place = grid.read(&mut text).map_or(Place::Anywhere, Place::Square);
        (text.sign(")") && reading.action != Action::Place).then_some(())?;
        reading.thrower = Some((name, place));
        reading.action = Action::Throw;
    }
    reading.finish(text, readings)
}
