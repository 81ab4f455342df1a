//! The Entomologist's axial grid: `+0-1`.

use super::grid_moves::{self, GRID};
use crate::grid::{Columns, Grid};
use crate::system::{Label, System};

pub const SYSTEM: System = System {
    id: "entomologist",
    name: "Entomologist axial",
    author: "The Entomologist",
    label: Label::Completed,
    uses_comma: true,
    most_words: 8,
    example: "wQ @+0-1",
    grid: Some(&Grid { columns: Columns::Signed, ..GRID }),
    ..grid_moves::SYSTEM
};
