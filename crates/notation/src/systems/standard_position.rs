//! Standard, with the game turned and mirrored by where the Queens were placed.

use super::standard;
use crate::frame::Framing;
use crate::system::{Label, System};

pub const SYSTEM: System = System {
    id: "standard-position",
    name: "Standard Position",
    author: "Randy Ingersoll",
    label: Label::Completed,
    framing: Framing::Queens,
    ..standard::SYSTEM
};
