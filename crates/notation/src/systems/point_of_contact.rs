//! Point-of-Contact: `wQ1/*wS1`.

use super::standard;
use crate::pattern::{Action, Pattern, Place};
use crate::ply::{Ply, by_standard_order};
use crate::scan::Scanner;
use crate::system::System;

pub const SYSTEM: System = System {
    id: "point-of-contact",
    name: "Point-of-Contact",
    author: "João Lopes",
    example: "wQ1/*wS1",
    most_words: 4,
    marks: Some(&["*\\", "*|", "*/", "\\*", "|*", "/*"]),
    write,
    parse,
    ..standard::SYSTEM
};

fn write(ply: &mut Ply) -> Option<()> {
    ply.push_colored(ply.piece);
    ply.push_twin_number(true, ply.piece);
    if let Some((reference, side)) = ply.reference(by_standard_order) {
        ply.push_mark(side);
        ply.push_if(side.is_none(), "=*");
        ply.push_colored(reference);
        ply.push_twin_number(true, reference);
    }
    Some(())
}

fn parse(text: Scanner, system: &System, readings: &mut Vec<Pattern>) -> Option<()> {
    let mut unspaced = text.0.to_vec();
    unspaced.retain(|&byte| byte != b' ');
    let mut text = Scanner(&unspaced);
    let mover = text.piece()?;
    let to = if text.at_end() {
        Place::Opening
    } else {
        let side = if text.eat("=*") { None } else { Some(text.side(system.marks?)?) };
        Place::by(text.piece()?, side)
    };
    Pattern::new(mover, Action::Any, to).finish(text, readings)
}
