//! The systems: one file each, and one entry in [`SYSTEMS`].

mod algebraic;
mod arrows;
mod boom;
mod clockwise;
mod clockwise_conga;
mod conga;
mod direction_based;
mod dudders;
mod entomologist;
mod grid_moves;
mod lima;
mod point_of_contact;
mod randall;
pub mod shoe;
pub mod standard;
mod standard_position;
mod stepanzo;
pub mod uhp;
mod vector;
mod welsh;
mod west_clockwise;
mod words;

use crate::system::System;

pub static SYSTEMS: &[&System] = &[
    &standard::SYSTEM,
    &words::COMPASS,
    &words::LEFT_RIGHT,
    &arrows::SYSTEM,
    &standard_position::SYSTEM,
    &point_of_contact::SYSTEM,
    &clockwise::SYSTEM,
    &west_clockwise::SYSTEM,
    &boom::SYSTEM,
    &direction_based::SYSTEM,
    &conga::SYSTEM,
    &clockwise_conga::SYSTEM,
    &vector::SYSTEM,
    &shoe::SYSTEM,
    &welsh::FLAT,
    &welsh::POINTY,
    &stepanzo::SYSTEM,
    &randall::SYSTEM,
    &lima::SYSTEM,
    &entomologist::SYSTEM,
    &dudders::SYSTEM,
    &algebraic::LONG,
    &algebraic::SHORT,
    &algebraic::COMPRESSED,
    &uhp::SYSTEM,
];
