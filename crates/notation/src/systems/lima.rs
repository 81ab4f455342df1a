//! Lima's polar grid: lettered rings, numbered clockwise from the east.

use hive_rules::{Cell, Direction};

use super::grid_moves::{self, GRID};
use crate::grid::{Columns, Grid};
use crate::system::System;

pub const SYSTEM: System = System {
    id: "lima",
    name: "Lima polar",
    author: "William Lima",
    example: "wQ @b5",
    grid: Some(&Grid { columns: Columns::Repeated, coordinates, cell, ..GRID }),
    ..grid_moves::SYSTEM
};

/// No ring this far out has a name, and below it nothing overflows.
const TOO_FAR: u32 = 1 << 20;

fn coordinates(cell: Cell) -> (i32, i32) {
    let ring = cell.distance(Cell::ORIGIN).min(TOO_FAR) as i32;
    let number = (0..6).find_map(|leg| {
        let steps = cell.distance(on_ring(ring, leg, 0)).min(TOO_FAR) as i32;
        (steps < ring && on_ring(ring, leg, steps) == cell).then_some(leg * ring + steps + 1)
    });
    (ring, number.unwrap_or(1))
}

fn cell(ring: i32, number: i32) -> Option<Cell> {
    if ring == 0 {
        return (number == 1).then_some(Cell::ORIGIN);
    }
    (1..=6 * ring)
        .contains(&number)
        .then(|| on_ring(ring, (number - 1) / ring, (number - 1) % ring))
}

/// So many steps along one of a ring's six straight legs.
fn on_ring(ring: i32, leg: i32, steps: i32) -> Cell {
    let (out, along) =
        (Direction::East.turn(leg).offset(), Direction::SouthWest.turn(leg).offset());
    Cell::new(ring * out.q + steps * along.q, ring * out.r + steps * along.r)
}
