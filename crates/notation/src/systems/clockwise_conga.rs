//! Clockwise Conga Line: `+QSg4`.

use super::standard;
use crate::chain::{Chain, Link};
use crate::frame::Framing;
use crate::locate::locate;
use crate::pattern::{Action, Pattern, Place};
use crate::ply::Ply;
use crate::scan::Scanner;
use crate::system::{Family, System};

pub const SYSTEM: System = System {
    id: "clockwise-conga",
    name: "Clockwise Conga Line",
    author: "Michael Young",
    family: Family::SeveralReferences,
    example: "+QSg4",
    framing: Framing::Axis,
    numbers_twins: false,
    numbers_turns: true,
    uses_semicolon: true,
    uses_case: true,
    marks: None,
    write,
    parse,
    ..standard::SYSTEM
};

fn write(ply: &mut Ply) -> Option<()> {
    let (source, destination) = locate(ply)?;
    ply.push_if(ply.from.is_none(), "+");
    ply.push_cased(ply.piece);
    if let Some(under) = ply.under {
        ply.refer_to(ply.to);
        ply.push("x");
        ply.push_cased(under);
    }
    ply.push(&source.nested());
    ply.push_if(!source.links.is_empty(), "-");
    ply.push(&destination.nested());
    ply.push_if(ply.ends_game(), "#");
    Some(())
}

fn parse(mut text: Scanner, _: &System, readings: &mut Vec<Pattern>) -> Option<()> {
    let action = if text.eat("+") { Action::Place } else { Action::Relocate };
    let mut reading = Pattern::new(text.cased()?, action, Place::Anywhere);
    if text.eat("x") {
        reading.onto = Some(text.cased()?);
    }
    reading.climbs = Some(reading.onto.is_some());
    reading.to = location(&mut text)?;
    if action == Action::Relocate && matches!(reading.to, Place::Chain(_)) && text.eat("-") {
        reading.from = std::mem::replace(&mut reading.to, location(&mut text)?);
    }
    reading.finish(text, readings)
}

fn location(text: &mut Scanner) -> Option<Place> {
    let mut links = Vec::new();
    while links.len() < 2 || text.eat("(") {
        match text.cased() {
            Some(name) => links.push(Link { name, angle: None }),
            None if links.is_empty() => return Some(Place::Anywhere),
            None if links.len() == 1 => break,
            None => return None,
        }
    }
    for (index, link) in links.iter_mut().enumerate().skip(1).rev() {
        link.angle = text.digit(1, 5);
        (index == 1 || text.eat(")")).then_some(())?;
    }
    Some(Place::Chain(Chain { links, also: Vec::new() }))
}
