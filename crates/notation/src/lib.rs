//! Hive moves and positions as text, in every notation that players have invented.
//!
//! A [`Reader`] turns a record's plies into moves, and a [`Writer`] or [`write_line`] turns moves
//! into text. [`Live`] serves a game in progress, and [`uhp`] the engine protocol.
//!
//! ```
//! use hive_notation::{Notation, ReadOptions, Reader, Reflect, write_line};
//! use hive_rules::{Position, Rules};
//!
//! let start = Position::new(Rules::CLASSIC);
//! let mut reader = Reader::new(Notation::STANDARD, &start, ReadOptions::default());
//! let mut moves = Vec::new();
//! for text in ["wS1", "bG1 wS1-", "wQ -wS1"] {
//!     moves.extend(reader.read(text)?.moves());
//! }
//!
//! let compass = Notation::by_id("compass").unwrap();
//! let written = write_line(compass, &start, &moves, Reflect::None)?;
//! assert_eq!(written[2].text, "wQ W of wS1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chain;
mod diagnose;
mod error;
mod frame;
mod grid;
mod live;
mod locate;
mod name;
mod opening;
mod pattern;
mod ply;
mod reader;
mod registry;
mod resolve;
mod scan;
mod scene;
mod setup;
mod system;
mod systems;
pub mod uhp;
mod writer;

pub use error::{Attempt, Candidate, ReadError};
pub use frame::Reflect;
pub use grid::Orientation;
pub use live::{Axis, Live};
pub use opening::{CardError, Shape, opening_shape, read_card, write_card};
pub use ply::Written;
pub use reader::{Read, ReadOptions, Reader};
pub use registry::Notation;
pub use setup::{SetupError, SetupFault, read_setup, write_setup};
pub use system::{Family, Label};
pub use writer::{Writer, write_line};
