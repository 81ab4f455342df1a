//! Algebraic, in its three lengths: `wA m-1 n2`, `wA m n2`, `wAmn2`. One reader takes any mix.

use hive_rules::Cell;

use super::grid_moves::{self, finish_with_thrower, push_cell};
use crate::frame::Framing;
use crate::grid::{Grid, Square};
use crate::name::Name;
use crate::pattern::{Action, Pattern, Place};
use crate::ply::Ply;
use crate::scan::Scanner;
use crate::system::{Label, System};

pub const LONG: System = System {
    id: "algebraic-long",
    name: "Algebraic, long",
    author: "m. c. de marco",
    label: Label::Published,
    example: "wQ m-1",
    framing: Framing::Axis,
    grid: Some(&GRID),
    write: |ply| write(ply, " ", true),
    parse,
    ..grid_moves::SYSTEM
};

pub const SHORT: System = System {
    id: "algebraic-short",
    name: "Algebraic, short",
    write: |ply| write(ply, " ", false),
    ..LONG
};

pub const COMPRESSED: System = System {
    id: "algebraic-compressed",
    name: "Algebraic, compressed",
    example: "wQm-1",
    may_clash: true,
    write: |ply| write(ply, "", false),
    ..LONG
};

const GRID: Grid = Grid {
    coordinates: |Cell { q, r }| (q.wrapping_add(12), r),
    cell: |column, row| Some(Cell::new(column.wrapping_sub(12), row)),
    anchored: true,
    ..grid_moves::GRID
};

fn write(ply: &mut Ply, space: &str, is_long: bool) -> Option<()> {
    ply.push_colored(ply.piece);
    ply.push(space);
    match ply.from {
        None => ply.push_if(ply.scene.has_twin(ply.piece), "@"),
        Some(_) if !is_long && ply.piece.bug().count() == 1 => {}
        Some(from) => {
            push_source(ply, from, is_long)?;
            ply.push(space);
        }
    }
    push_cell(ply, ply.to)?;
    if let Some(thrower) = ply.thrower() {
        let cell = ply.scene.cell(thrower)?;
        ply.refer_to(cell);
        ply.push(space);
        ply.push("(");
        ply.push_colored(thrower);
        if is_long {
            ply.push(" ");
            push_cell(ply, cell)?;
        }
        ply.push(")");
    }
    Some(())
}

fn push_source(ply: &mut Ply, from: Cell, is_long: bool) -> Option<()> {
    let (mut shares_column, mut shares_row) = (is_long, is_long);
    for twin in ply.scene.twins(ply.piece).filter(|twin| twin.cell != from) {
        shares_column |= twin.cell.q == from.q;
        shares_row |= twin.cell.r == from.r;
    }
    let (column, row) = GRID.locate(from);
    if shares_row || !shares_column {
        GRID.push_column(&mut ply.out.text, column)?;
    }
    if shares_column {
        ply.push(&row.to_string());
    }
    Some(())
}

fn parse(text: Scanner, _: &System, readings: &mut Vec<Pattern>) -> Option<()> {
    // `Bl0` is a Beetle and `bL` a Ladybug. In one case throughout, a colour is likelier.
    let is_beetle = matches!(text.0, [b'B', b'a'..=b'z', ..]);
    let mut rest = text;
    if !is_beetle && let Some(mover) = rest.colored() {
        parse_cells(rest, mover, readings);
    }
    rest = text;
    let mover = rest.letter().filter(|_| readings.is_empty())?;
    parse_cells(rest, mover, readings);
    Some(())
}

/// Tries every way of splitting the source from the destination.
fn parse_cells(mut text: Scanner, mover: Name, readings: &mut Vec<Pattern>) {
    let is_spaced = text.space();
    let is_placed = text.sign("@");
    for letters in 0..=if is_placed { 0 } else { 2 } {
        let mut rest = text;
        let column = if letters > 0 { GRID.columns.read(&mut rest, letters) } else { None };
        if text.0.len() - rest.0.len() != letters {
            continue;
        }
        let row = if is_placed { None } else { rest.integer() };
        rest.space();
        let Some(to) = GRID.read(&mut rest) else { continue };
        let action = match (column, row) {
            _ if is_placed => Action::Place,
            (None, None) => Action::RatherPlace,
            _ => Action::Relocate,
        };
        let mut reading = Pattern::new(mover, action, Place::Square(to));
        reading.from = Place::Square(Square { column, row });
        // A text with spaces would have had one here, had it meant this split.
        reading.fallback = is_spaced;
        finish_with_thrower(reading, rest, &GRID, readings);
    }
}
