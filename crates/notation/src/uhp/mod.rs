//! The pieces of the Universal Hive Protocol: game strings, game types, and Standard moves read
//! strictly.
//!
//! ```
//! use hive_notation::uhp;
//! use hive_rules::{Opening, Position, Repetition, Rules};
//!
//! let expansions = uhp::read_game_type("Base+LM").unwrap();
//! assert_eq!(uhp::write_game_type(expansions), "Base+ML");
//!
//! let mut position = Position::new(Rules::tournament(expansions));
//! position.play(uhp::read_move(&position, "wL")?)?;
//! let reply = uhp::read_move(&position, "bs1 -wl")?;
//! assert_eq!(uhp::write_move(&position, reply), "bS1 -wL");
//!
//! let typed = "Base;NotStarted;White[1];wq";
//! let game = uhp::read_game(typed, Opening::Free, Repetition::Agreement)?;
//! assert_eq!(uhp::write_game(&game), "Base;InProgress;Black[1];wQ");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod game_string;
mod moves;

pub use game_string::{
    GameStringError, join_game, read_game, read_game_type, read_turn, write_game, write_game_type,
    write_state,
};
pub use moves::{read_move, write_move};
