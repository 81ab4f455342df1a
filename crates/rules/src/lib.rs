#![doc = include_str!("../README.md")]

mod cell;
mod explain;
#[doc(hidden)]
pub mod fast;
mod game;
mod hash;
mod moves;
mod options;
mod perft;
mod piece;
mod position;
mod refusal;
mod setup;
mod siege;

pub use cell::{Cell, Direction};
pub use game::Game;
pub use moves::{Gait, Move, Path};
pub use options::{Expansions, Opening, Repetition, Rules};
pub use perft::perft;
pub use piece::{Bug, Color, ParsePieceError, Piece};
pub use position::{Outcome, Position, Tile};
pub use refusal::Refusal;
pub use setup::{Problem, Setup};
pub use siege::{Side, Siege};
