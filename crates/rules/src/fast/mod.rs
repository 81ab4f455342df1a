//! The fast path: a board that lists and plays moves without allocating.
//!
//! It is public only for this workspace's engine. It may change in any version.

mod action;
mod board;
mod generate;
mod pins;
mod reach;
mod sets;
mod spot;

pub use action::{Action, MoveList};
pub use board::{Board, Undo};
pub use reach::{Reach, Shore};
pub use sets::{EdgeSet, PieceSet};
pub use spot::{Sides, Spot};
