//! The two Welsh grids, with the first bug on `m13`.

use hive_rules::Cell;

use super::grid_moves::{self, GRID};
use crate::Orientation;
use crate::grid::Grid;
use crate::system::System;

pub const FLAT: System = System {
    id: "welsh-flat",
    name: "Welsh flat",
    author: "Paul Welsh",
    example: "wQ @l13",
    grid: Some(&Grid {
        orientation: Orientation::Flat,
        coordinates: |Cell { q, r }| (q.wrapping_add(r).wrapping_add(12), 13i32.wrapping_sub(q)),
        cell: |column, row| {
            Some(Cell::new(13i32.wrapping_sub(row), column.wrapping_add(row).wrapping_sub(25)))
        },
        ..GRID
    }),
    ..grid_moves::SYSTEM
};

pub const POINTY: System = System {
    id: "welsh-pointy",
    name: "Welsh pointy",
    author: "Paul Welsh",
    example: "wQ @m12",
    grid: Some(&Grid {
        coordinates: |Cell { q, r }| (q.wrapping_add(12), r.wrapping_add(13)),
        cell: |column, row| Some(Cell::new(column, row) - Cell::new(12, 13)),
        ..GRID
    }),
    ..grid_moves::SYSTEM
};
