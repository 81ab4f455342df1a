//! West Clockwise: `QS-6`.

use hive_rules::Piece;

use super::{clockwise, standard};
use crate::frame::Framing;
use crate::name::{Name, Owner};
use crate::pattern::{Action, Pattern, Place};
use crate::ply::{Ply, by_rank};
use crate::scan::Scanner;
use crate::system::{Label, System};

pub const SYSTEM: System = System {
    id: "west-clockwise",
    name: "West Clockwise",
    author: "ypaul",
    label: Label::Completed,
    example: "QS-6",
    framing: Framing::North,
    numbers_turns: true,
    marks: Some(&clockwise::SIDES),
    write,
    parse,
    ..standard::SYSTEM
};

fn write(ply: &mut Ply) -> Option<()> {
    push_name(ply, ply.piece);
    if let Some((reference, side)) = ply.reference(by_rank) {
        ply.push_if(side.is_none(), "*");
        push_name(ply, reference);
        ply.push_if(side.is_some(), "-");
        ply.push_mark(side);
    }
    Some(())
}

fn push_name(ply: &mut Ply, piece: Piece) {
    if ply.is_own(piece) {
        ply.push_letter(piece)
    } else {
        ply.push_colored(piece)
    }
    ply.push_twin_number(piece.number() > 1, piece);
}

/// Case tells a black prefix from a Beetle. Where it fails to, every reading is tried.
fn parse(text: Scanner, _: &System, readings: &mut Vec<Pattern>) -> Option<()> {
    let mut found = Vec::new();
    for heeds_case in [true, false] {
        if found.is_empty() {
            for prefixes in [[true, true], [true, false], [false, true], [false, false]] {
                found.extend(parse_one(text, prefixes, heeds_case));
            }
        }
    }
    // An unprefixed bug is the player's own, unless no move fits.
    let (own, other) = (Owner::SideToMove, Owner::Opponent);
    for (tier, owners) in
        [[own, own], [own, other], [other, own], [other, other]].iter().enumerate()
    {
        let owned = |name: Name, owner| match name.owner {
            Owner::Either => name.owned_by(owner),
            _ => name,
        };
        for (index, (mover, to)) in found.iter().enumerate() {
            let mut reading = Pattern::new(owned(*mover, owners[0]), Action::Any, to.clone());
            if let Place::On(name) | Place::Beside(name, _) = &mut reading.to {
                *name = owned(*name, owners[1]);
            }
            reading.fallback = tier > 0 && index == 0;
            readings.push(reading);
        }
    }
    Some(())
}

fn parse_one(mut text: Scanner, prefixes: [bool; 2], heeds_case: bool) -> Option<(Name, Place)> {
    let mover = name(&mut text, prefixes[0], heeds_case)?;
    if text.at_end() {
        return Some((mover, Place::Opening));
    }
    let climbs = text.eat("*");
    let reference = name(&mut text, prefixes[1], heeds_case)?;
    let side =
        if climbs { None } else { Some(text.expect("-").and(text.side(&clockwise::SIDES))?) };
    text.at_end().then_some((mover, Place::by(reference, side)))
}

fn name(text: &mut Scanner, has_prefix: bool, heeds_case: bool) -> Option<Name> {
    let is_cased = match text.0 {
        [b'a'..=b'z', b'A'..=b'Z', ..] => has_prefix,
        [b'A'..=b'Z', ..] => !has_prefix,
        _ => false,
    };
    (is_cased || !heeds_case).then_some(())?;
    let name = if has_prefix { text.colored() } else { text.letter() }?;
    Some(Name { number: text.numbered(name).number.or(Some(1)), ..name })
}
