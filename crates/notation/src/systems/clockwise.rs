//! Clockwise: `wQ+wS1:6`.

use super::standard;
use crate::pattern::{Action, Pattern, Place};
use crate::ply::Ply;
use crate::scan::Scanner;
use crate::system::{Label, System};

pub const SYSTEM: System = System {
    id: "clockwise",
    name: "Clockwise",
    author: "Miles Brooks",
    label: Label::Completed,
    example: "wQ+wS1:6",
    marks: Some(&SIDES),
    write,
    parse,
    ..standard::SYSTEM
};

pub const SIDES: [&str; 6] = ["1", "2", "3", "4", "5", "6"];

fn write(ply: &mut Ply) -> Option<()> {
    let is_throw = ply.thrower().is_some();
    ply.push_if(is_throw, "(");
    ply.push_piece(ply.piece);
    if let Some((reference, side)) = ply.reference(|_, neighbor| neighbor.side.index() as u8) {
        ply.push(match (ply.from, side) {
            (None, _) => "+",
            (_, Some(_)) => "-",
            (_, None) => "^",
        });
        ply.push_piece(reference);
        ply.push_if(side.is_some(), ":");
        ply.push_mark(side);
    }
    ply.push_if(is_throw, ")");
    Some(())
}

fn parse(mut text: Scanner, _: &System, readings: &mut Vec<Pattern>) -> Option<()> {
    let is_throw = text.eat("(");
    let plus_first = text.eat("+");
    let mut reading = Pattern::new(text.piece()?, Action::Place, Place::Opening);
    let is_placed = plus_first || text.eat("+");
    if !plus_first && !text.at_end() {
        if !is_placed {
            reading.action = if is_throw { Action::Throw } else { Action::Relocate };
            reading.climbs =
                if text.eat("-") { None } else { Some(text.expect("^").map(|()| true)?) };
        }
        let reference = text.piece()?;
        let side = if text.eat(":") { Some(text.side(&SIDES)?) } else { None };
        (side.is_some() || reading.climbs.is_some()).then_some(())?;
        reading.to = Place::by(reference, side);
    }
    (!is_throw || reading.action == Action::Throw && text.eat(")")).then_some(())?;
    reading.finish(text, readings)
}
