//! stepanzo's grid, with the first bug on `o12`.

use hive_rules::Cell;

use super::grid_moves::{self, GRID};
use crate::grid::Grid;
use crate::system::System;

pub const SYSTEM: System = System {
    id: "stepanzo",
    name: "stepanzo",
    author: "stepanzo",
    example: "wQ @o11",
    grid: Some(&Grid {
        coordinates: |Cell { q, r }| (q.wrapping_add(14), r.wrapping_add(12)),
        cell: |column, row| Some(Cell::new(column, row) - Cell::new(14, 12)),
        ..GRID
    }),
    ..grid_moves::SYSTEM
};
