//! The systems: one file each, and one entry in [`SYSTEMS`].

mod algebraic;
mod grid_moves;
pub mod shoe;
pub mod standard;
pub mod uhp;

use crate::system::System;

pub static SYSTEMS: &[&System] = &[
    &standard::SYSTEM,
    &shoe::SYSTEM,
    &algebraic::LONG,
    &algebraic::SHORT,
    &algebraic::COMPRESSED,
    &uhp::SYSTEM,
];
