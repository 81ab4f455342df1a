//! The rules of Hive, with all three expansions.
//!
//! A [`Position`] lists its legal moves, and explains any attempted move with a [`Path`] or a
//! [`Refusal`]. A [`Game`] adds history: undo and repetition.
//!
//! ```
//! use hive_rules::{Cell, Direction, Game, Refusal, Rules};
//!
//! let mut game = Game::new(Rules::CLASSIC);
//! let east = Cell::ORIGIN.step(Direction::East);
//! game.play(game.position().attempt("wS1".parse()?, Cell::ORIGIN))?;
//! game.play(game.position().attempt("bG1".parse()?, east))?;
//! assert_eq!(game.position().legal_moves().len(), 15);
//!
//! let beside_black = game.position().attempt("wQ".parse()?, east.step(Direction::East));
//! assert_eq!(game.play(beside_black), Err(Refusal::TouchesEnemy { enemies: vec![east] }));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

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
