//! Standard as it is spoken: `wQ NW of wS1`, `wQ upper left of wS1`.

use super::standard;
use crate::pattern::{Action, Pattern, Place};
use crate::ply::{Ply, by_standard_order};
use crate::scan::Scanner;
use crate::system::{Label, System};

pub const COMPASS: System = System {
    id: "compass",
    name: "Compass words",
    author: "Players' usage",
    label: Label::Completed,
    example: "wQ NW of wS1",
    most_words: 4,
    marks: Some(&["NE", "E", "SE", "SW", "W", "NW"]),
    write,
    parse,
    ..standard::SYSTEM
};

pub const LEFT_RIGHT: System = System {
    id: "left-right",
    name: "Left and right words",
    example: "wQ upper left of wS1",
    most_words: 5,
    marks: Some(&["upper right", "right", "lower right", "lower left", "left", "upper left"]),
    ..COMPASS
};

fn write(ply: &mut Ply) -> Option<()> {
    ply.push_piece(ply.piece);
    if let Some((reference, side)) = ply.reference(by_standard_order) {
        ply.push(" ");
        ply.push_mark(side);
        ply.push(if side.is_some() { " of " } else { "on " });
        ply.push_piece(reference);
    }
    Some(())
}

fn parse(mut text: Scanner, system: &System, readings: &mut Vec<Pattern>) -> Option<()> {
    let mover = text.piece()?;
    if text.at_end() {
        return Pattern::new(mover, Action::Any, Place::Opening).finish(text, readings);
    }
    text.expect(" ")?;
    let side = if text.eat("on") { None } else { Some(text.side(system.marks?)?) };
    text.expect(" ")?;
    text.eat("of ");
    Pattern::new(mover, Action::Any, Place::by(text.piece()?, side)).finish(text, readings)
}
