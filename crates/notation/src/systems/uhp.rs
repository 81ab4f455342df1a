//! A game string of the Universal Hive Protocol. Its moves are Standard.

use super::standard;
use crate::system::{Family, System};

pub const SYSTEM: System = System {
    id: "uhp",
    name: "UHP game string",
    author: "Jon Thysell",
    family: Family::Protocol,
    example: "Base;InProgress;Black[2];wS1;bG1 wS1-;wQ \\wS1",
    whole_record: true,
    ..standard::SYSTEM
};
