//! Arrows: `wQ wS1↖`.

use super::standard;
use crate::pattern::{Action, Pattern};
use crate::ply::{Ply, by_standard_order};
use crate::system::{Label, System};

pub const SYSTEM: System = System {
    id: "arrows",
    name: "Arrows",
    author: "shinuito",
    label: Label::Completed,
    example: "wQ wS1↖",
    most_words: 3,
    marks: Some(&["↗", "→", "↘", "↙", "←", "↖"]),
    write,
    parse: |mut text, system, readings| {
        let (mover, to) = standard::mover_and_place(&mut text, system.marks?, |side| side)?;
        Pattern::new(mover, Action::Any, to).finish(text, readings)
    },
    ..standard::SYSTEM
};

fn write(ply: &mut Ply) -> Option<()> {
    ply.push_piece(ply.piece);
    if let Some((reference, side)) = ply.reference(by_standard_order) {
        ply.push(" ");
        ply.push_piece(reference);
        ply.push_mark(side);
    }
    Some(())
}
