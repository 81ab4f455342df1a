//! Conga Line, as Clockwise Conga Line laid flat: `wQ+wS\bG`.

use super::clockwise_conga;
use crate::chain::{Chain, Link};
use crate::locate::locate;
use crate::name::Name;
use crate::pattern::{Action, Pattern, Place};
use crate::ply::Ply;
use crate::scan::Scanner;
use crate::system::{Label, System};

pub const SYSTEM: System = System {
    id: "conga",
    name: "Conga Line",
    author: "Randy Ingersoll",
    label: Label::Reconstructed,
    example: "wQ+wS\\bG",
    numbers_turns: false,
    uses_semicolon: false,
    uses_case: false,
    most_words: 16,
    write,
    parse,
    ..clockwise_conga::SYSTEM
};

/// Joints and their angles, each before any that it starts with.
const JOINTS: [(&str, Option<u8>); 6] = [
    ("//", Some(1)),
    ("/", Some(2)),
    ("-", Some(3)),
    ("\\\\", Some(5)),
    ("\\", Some(4)),
    (":", None),
];

fn write(ply: &mut Ply) -> Option<()> {
    let (source, destination) = locate(ply)?;
    ply.push_colored(ply.piece);
    push_chain(ply, &source, true);
    match (ply.from, ply.under) {
        (None, _) => ply.push("+"),
        (_, None) => ply.push(if ply.thrower().is_some() { "#" } else { "*" }),
        (_, Some(under)) => {
            ply.refer_to(ply.to);
            ply.push("^");
            ply.push_colored(under);
        }
    }
    push_chain(ply, &destination, ply.under.is_some());
    Some(())
}

fn push_chain(ply: &mut Ply, chain: &Chain, follows_bug: bool) {
    for (index, Link { name, angle }) in chain.links.iter().enumerate() {
        let joint = JOINTS.iter().find(|joint| joint.1 == *angle).map_or("", |joint| joint.0);
        ply.push_if(follows_bug || index > 0, joint);
        ply.out.text.extend([name.color().letter(), name.bug.letter()]);
    }
}

fn parse(mut text: Scanner, _: &System, readings: &mut Vec<Pattern>) -> Option<()> {
    let mover = text.colored().or_else(|| text.letter())?;
    let mut reading = Pattern::new(mover, Action::Relocate, Place::Anywhere);
    if text.sign(":") {
        reading.from = chain(&mut text)?;
    }
    let climbs = text.sign("^");
    if climbs {
        reading.onto = Some(text.colored().or_else(|| text.letter())?);
    } else if matches!(reading.from, Place::Anywhere) && text.sign("+") {
        reading.action = Action::Place;
    } else if text.sign("#") {
        reading.action = Action::Throw;
    } else if !text.sign("*") {
        return None;
    }
    reading.climbs = Some(climbs);
    let has_chain = if climbs { text.sign(":") } else { !text.at_end() };
    if has_chain {
        reading.to = chain(&mut text)?;
    }
    reading.finish(text, readings)
}

fn chain(text: &mut Scanner) -> Option<Place> {
    let mut chain =
        Chain { links: vec![Link { name: name(text)?, angle: None }], also: Vec::new() };
    loop {
        chain.also.extend(std::iter::from_fn(|| name(text)));
        match JOINTS.iter().find(|(joint, _)| chain.also.is_empty() && text.sign(joint)) {
            Some(&(_, angle)) => chain.links.push(Link { name: name(text)?, angle }),
            None => return Some(Place::Chain(chain)),
        }
    }
}

/// Bugs can be run together here, so a capital `B` is always a Beetle.
fn name(text: &mut Scanner) -> Option<Name> {
    if text.peek() == Some(b'B') { text.letter() } else { text.colored().or_else(|| text.letter()) }
}
