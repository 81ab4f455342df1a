//! Dudders's grid, with the first bug on `A0` and letters that wrap.

use hive_rules::Cell;

use super::grid_moves::{self, GRID};
use crate::grid::{Columns, Grid};
use crate::system::{Label, System};

pub const SYSTEM: System = System {
    id: "dudders",
    name: "Dudders",
    author: "Dudders",
    label: Label::Completed,
    may_clash: true,
    example: "wQ @A-1",
    grid: Some(&Grid {
        columns: Columns::Capitals,
        coordinates: |Cell { q, r }| (q, q.wrapping_add(r)),
        cell: |column, row| Some(Cell::new(column, row.wrapping_sub(column))),
        ..GRID
    }),
    ..grid_moves::SYSTEM
};
