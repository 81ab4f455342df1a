//! The moves of an opening card. `opening.rs` adds the shape.

use super::algebraic;
use crate::frame::Framing;
use crate::system::{Family, Label, System};

pub const SYSTEM: System = System {
    id: "shoe",
    name: "Opening shape, after Ingersoll; not the SHOE book's code",
    author: "Randy Ingersoll",
    label: Label::Reconstructed,
    family: Family::SeveralReferences,
    example: "F: wSm0 bGn0 wQm-1 bQo0",
    framing: Framing::Queens,
    whole_record: true,
    ..algebraic::COMPRESSED
};
