//! A game of Hive as a tree with tags and comments, and the files and links that hold it.

mod ending;
pub mod limits;
mod link;
mod mark;
mod tags;
mod tree;
mod walk;

pub use ending::{Ending, Termination};
pub use link::LinkError;
pub use mark::{Mark, MarkColor};
pub use tree::{NodeId, Record};
pub use walk::Step;
