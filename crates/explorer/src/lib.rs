#![doc = include_str!("../README.md")]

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
