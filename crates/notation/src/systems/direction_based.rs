//! Direction-Based: `Q+Sa`.

use hive_rules::{Cell, Piece};

use super::standard;
use crate::frame::Framing;
use crate::name::{Name, Owner};
use crate::pattern::{Action, Pattern, Place};
use crate::ply::{Ply, by_count_then_rank};
use crate::scan::Scanner;
use crate::system::{Label, System};

pub const SYSTEM: System = System {
    id: "direction-based",
    name: "Direction-Based",
    author: "Pavel Soukenik",
    label: Label::Completed,
    example: "Q+Sa",
    framing: Framing::North,
    numbers_twins: false,
    numbers_turns: true,
    uses_case: true,
    marks: Some(&HOURS),
    count_by: Some(|Cell { q, r }| (2 * i64::from(q) + i64::from(r), i64::from(r))),
    write,
    parse,
    ..standard::SYSTEM
};

/// Sunset, midnight, sunrise, forenoon, noon, afternoon.
const HOURS: [&str; 6] = ["s", "m", "r", "f", "n", "a"];

fn write(ply: &mut Ply) -> Option<()> {
    let is_placed = ply.from.is_none();
    ply.push_if(!ply.is_own(ply.piece), "×");
    push_name(ply, ply.piece, !is_placed);
    let reference = ply.reference(by_count_then_rank);
    ply.push(match (is_placed, reference.is_some_and(|(piece, _)| !ply.is_own(piece))) {
        (true, true) => "*",
        (true, false) => "+",
        (false, true) => "×",
        (false, false) => "",
    });
    if let Some((reference, side)) = reference {
        push_name(ply, reference, true);
        ply.push_mark(side);
    }
    Some(())
}

fn push_name(ply: &mut Ply, piece: Piece, is_down: bool) {
    ply.push_letter(piece);
    ply.push_twin_number(is_down && ply.scene.has_twin(piece), piece);
}

fn parse(mut text: Scanner, _: &System, readings: &mut Vec<Pattern>) -> Option<()> {
    let is_thrown = text.eat("x");
    let mover = name(&mut text, is_thrown)?;
    let has_star = text.eat("*");
    let is_placed = has_star || text.eat("+");
    let is_opponents = has_star || text.eat("x");
    let to = match name(&mut text, is_opponents) {
        Some(reference) => Place::by(reference, text.side(&HOURS)),
        None if is_opponents => return None,
        None if text.at_end() => Place::Opening,
        None => Place::Toward(text.side(&HOURS).filter(|_| !is_placed)?),
    };
    let action = match to {
        _ if is_placed => Action::Place,
        Place::Opening => Action::Any,
        _ => Action::Relocate,
    };
    Pattern::new(mover, action, to).finish(text, readings)
}

fn name(text: &mut Scanner, is_opponents: bool) -> Option<Name> {
    text.peek().filter(u8::is_ascii_uppercase)?;
    let owner = if is_opponents { Owner::Opponent } else { Owner::SideToMove };
    let name = text.letter()?.owned_by(owner);
    Some(text.numbered(name))
}
