//! A game of Hive as a tree with tags and comments, and the files and links that hold it.
//!
//! [`Games`] reads any text into [`Record`]s, and a record writes itself as PGN, Boardspace SGF,
//! any notation, or a link. [`FileGames`] hands it a file or an archive of any length.
//!
//! ```
//! use hive_record::{Games, NodeId, Record};
//!
//! let typed = "1. wS1 2. bG1 wS1- {The usual reply.} (2. bA1 wS1/) 3. wQ -wS1";
//! let mut record = Games::in_any_format(typed, None).next().unwrap().complete()?;
//! record.set_tag("White", "Ada");
//! assert_eq!(record.to_game_string()?.text, "Base;InProgress;Black[2];wS1;bG1 wS1-;wQ -wS1");
//!
//! assert_eq!(Record::from_pgn(&record.to_pgn())?, record);
//! assert_eq!(Record::from_link(&record.to_link(NodeId::ROOT))?.0, record);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checks;
mod clock;
mod date;
mod document;
mod ending;
mod error;
mod escape;
mod facts;
mod file;
mod games;
mod json;
pub mod limits;
mod link;
mod mark;
mod name;
mod paste;
pub mod remote;
mod review;
mod sgf;
mod sign;
mod symmetry;
mod tags;
mod text;
mod tree;
mod walk;

pub use clock::Clock;
pub use date::{Date, DateError};
pub use document::Document;
pub use ending::{Ending, Termination};
pub use error::{Flaw, Limit, Note, RecordError, WriteError};
pub use file::{FileGames, Found, Piece, Pieces, is_hidden};
pub use games::{Games, Reading};
pub use link::{LinkError, unwrap_links};
pub use mark::{Mark, MarkColor};
pub use name::fold_name;
pub use review::{JudgedMove, Remark};
pub use sign::Sign;
pub use text::Export;
pub use tree::{NodeId, Record};
pub use walk::Step;
