//! Randall's grid, whose `a1` follows the hive south and west.

use hive_rules::Cell;

use super::grid_moves::{self, GRID};
use crate::grid::Grid;
use crate::system::{Label, System};

pub const SYSTEM: System = System {
    id: "randall",
    name: "Randall",
    author: "Roger Randall",
    label: Label::Completed,
    example: "wQ @zz2",
    grid: Some(&Grid {
        coordinates: |Cell { q, r }| (q.wrapping_add(r), 1i32.wrapping_sub(r)),
        cell: |column, row| {
            Some(Cell::new(column.wrapping_add(row).wrapping_sub(1), 1i32.wrapping_sub(row)))
        },
        drifts: true,
        ..GRID
    }),
    ..grid_moves::SYSTEM
};
