//! A study is a named row of [`Chapter`]s. Its file is PGN, and its [`Repertoire`] is what a
//! player drills.

mod chapter;
mod repertoire;

pub use chapter::{Chapter, Heading, starts_study};
pub use repertoire::{Line, Repertoire};
