//! What was played from a position, in any number of games.
//!
//! A [`Key`] names a position however it lies on the table. A [`Table`] counts the games that
//! reached one, and a [`Filter`] chooses them by their [`Facts`]. [`best_copies`] finds the records
//! that are one game, so that it counts once.
//!
//! ```
//! use hive_explorer::{Key, Table};
//! use hive_record::{Games, Record};
//!
//! let games = "Base;WhiteWins;White[2];wS1;bG1 wS1-\nBase;Draw;White[2];wS1;bG1 /wS1";
//! let asked = Record::from_pgn("1. wS1")?;
//! let mut table = Table::new(asked.position(asked.main_line()[0]));
//! for reading in Games::in_any_format(games, None) {
//!     let game = reading.complete()?;
//!     table.count(Key::of_main_line(&game), game.ending().into());
//! }
//! let best = &table.rows()[0];
//! assert_eq!((best.tally.games, best.tally.white, best.tally.draws), (2, 1, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod block;
mod facts;
mod filter;
mod formation;
mod identity;
mod key;
mod list;
mod name;
mod players;
mod positions;
mod table;

pub use facts::{Facts, Habit, Verdict};
pub use filter::Filter;
pub use formation::Formation;
pub use hive_record::Date;
pub use identity::best_copies;
pub use key::Key;
pub use name::{Name, Words};
pub use table::{Row, Table, Tally, Visit};

/// How the page stores and searches its library. The items may change in any version.
#[doc(hidden)]
pub mod stored {
    pub use crate::block::{Block, VERSION, read_facts, write_facts};
    pub use crate::key::hash_bytes;
    pub use crate::list::{Arrival, Exploration, List, Order, Place};
    pub use crate::players::Players;
    pub use crate::positions::Positions;
}
