//! BOOM, "bug-ordered & oriented moves": `QS6`.

use hive_rules::Cell;

use super::{clockwise, standard};
use crate::pattern::{Action, Pattern, Place};
use crate::ply::{Ply, by_count_then_rank};
use crate::scan::Scanner;
use crate::scene::are_twins;
use crate::system::{Label, System};

pub const SYSTEM: System = System {
    id: "boom",
    name: "BOOM",
    author: "Niels",
    label: Label::Completed,
    example: "QS6",
    numbers_twins: false,
    uses_case: true,
    marks: Some(&clockwise::SIDES),
    count_by: Some(|Cell { q, r }| (i64::from(q) + i64::from(r), i64::from(q))),
    write,
    parse,
    ..standard::SYSTEM
};

fn write(ply: &mut Ply) -> Option<()> {
    let piece = ply.piece;
    let twin_could_too = || {
        let mut there = ply.scene.legal().iter().filter(|legal| legal.to == ply.to);
        there.any(|legal| are_twins(legal.piece, piece))
    };
    let needs_count = ply.from.is_some() && piece.bug().count() > 1 && twin_could_too();
    ply.push_cased(piece);
    ply.push_twin_number(needs_count, piece);
    if let Some((reference, side)) = ply.reference(by_count_then_rank) {
        ply.push_cased(reference);
        ply.push_twin_number(ply.scene.has_twin(reference), reference);
        ply.push_mark(side);
        ply.push_if(side.is_none(), "0");
    }
    Some(())
}

fn parse(mut text: Scanner, _: &System, readings: &mut Vec<Pattern>) -> Option<()> {
    let mover = text.cased()?;
    let mover = text.numbered(mover);
    let mut to = Place::Opening;
    if let Some(mut reference) = text.cased() {
        if matches!(text.0, [_, b'0'..=b'6', ..]) {
            reference = text.numbered(reference);
        }
        let side = if text.eat("0") { None } else { Some(text.side(&clockwise::SIDES)?) };
        to = Place::by(reference, side);
    }
    Pattern::new(mover, Action::RatherPlace, to).finish(text, readings)
}
