#![doc = include_str!("../README.md")]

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
