//! Vector-Based: `Q g1S1>`.

use hive_rules::Piece;

use super::standard;
use crate::chain::angle;
use crate::frame::Framing;
use crate::name::Name;
use crate::pattern::{Action, Pattern, Place};
use crate::ply::{Ply, by_rank};
use crate::scan::Scanner;
use crate::system::{Family, Label, System};

pub const SYSTEM: System = System {
    id: "vector",
    name: "Vector-Based",
    author: "veme",
    label: Label::Completed,
    family: Family::SeveralReferences,
    example: "Q g1S1>",
    framing: Framing::Axis,
    uses_case: true,
    marks: None,
    write,
    parse,
    ..standard::SYSTEM
};

fn write(ply: &mut Ply) -> Option<()> {
    push_name(ply, ply.piece);
    if ply.scene.is_opening_cell(ply.to) {
        return Some(());
    }
    ply.push(" ");
    if let Some(under) = ply.under {
        ply.refer_to(ply.to);
        push_name(ply, under);
        return Some(());
    }
    let head = ply.choose(ply.to, by_rank)?;
    let tail = ply.choose(head.cell, by_rank)?;
    let (first, between, second, after) = match angle(tail.side, head.side) {
        0 => (tail, "", head, ""),
        1 => (tail, "", head, ">"),
        2 => (tail, ">", head, ""),
        4 => (head, ">", tail, ""),
        _ => (tail, "", head, "<"),
    };
    push_name(ply, first.piece);
    ply.push(between);
    push_name(ply, second.piece);
    ply.push(after);
    Some(())
}

fn push_name(ply: &mut Ply, piece: Piece) {
    ply.push_cased(piece);
    ply.push_twin_number(piece.bug().count() > 1, piece);
}

fn parse(mut text: Scanner, _: &System, readings: &mut Vec<Pattern>) -> Option<()> {
    let mover = name(&mut text)?;
    let to = if text.at_end() { Place::Opening } else { place(&mut text)? };
    Pattern::new(mover, Action::Any, to).finish(text, readings)
}

fn place(text: &mut Scanner) -> Option<Place> {
    text.expect(" ")?;
    let first = name(text)?;
    if text.at_end() {
        return Some(Place::On(first));
    }
    let between = bend(text);
    let second = name(text)?;
    Some(Place::Bend(first, second, if between == 0 { bend(text) } else { 2 * between }))
}

fn bend(text: &mut Scanner) -> i32 {
    if text.eat(">") { 1 } else { -i32::from(text.eat("<")) }
}

fn name(text: &mut Scanner) -> Option<Name> {
    let name = text.cased()?;
    Some(text.numbered(name))
}
