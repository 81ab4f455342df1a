//! Standard: `wQ \wG1`.

use hive_rules::{Direction, Position};

use crate::Attempt;
use crate::frame::{Extent, Frame, Framing};
use crate::name::Name;
use crate::pattern::{Action, Pattern, Place};
use crate::ply::{Ply, Written, by_standard_order};
use crate::scan::Scanner;
use crate::system::{Family, Label, System};

/// Other systems start from this one and state how they differ.
pub const SYSTEM: System = System {
    id: "standard",
    name: "Standard",
    author: "Dave Dyer",
    label: Label::Published,
    family: Family::OneReference,
    example: "wQ \\wS1",
    framing: Framing::Table,
    numbers_twins: true,
    numbers_turns: false,
    uses_comma: false,
    uses_semicolon: false,
    uses_case: false,
    most_words: 2,
    whole_record: false,
    may_clash: false,
    marks: Some(&["·/", "·-", "·\\", "/·", "-·", "\\·"]),
    grid: None,
    count_by: None,
    write,
    parse,
};

/// Opposite sides share a sign, which goes after the reference on the first three.
pub const SIGNS: [&str; 6] = ["/", "-", "\\", "/", "-", "\\"];

/// An attempt whose cells are in the frame.
pub fn written(position: &Position, frame: Frame, attempt: Attempt) -> Written {
    let scene = SYSTEM.scene(position, frame, &Extent::default());
    let mut ply = Ply::new(&scene, attempt);
    write(&mut ply);
    ply.out
}

pub fn write(ply: &mut Ply) -> Option<()> {
    ply.push_piece(ply.piece);
    if let Some((reference, side)) = ply.reference(by_standard_order) {
        let sign = side.map_or("", |side| SIGNS[side.index()]);
        let is_before = side >= Some(Direction::SouthWest);
        ply.push(" ");
        ply.push_if(is_before, sign);
        ply.push_piece(reference);
        ply.push_if(!is_before, sign);
    }
    Some(())
}

fn parse(mut text: Scanner, _: &System, readings: &mut Vec<Pattern>) -> Option<()> {
    let (mover, to) = mover_and_place(&mut text, &SIGNS, Direction::opposite)?;
    Pattern::new(mover, Action::Any, to).finish(text, readings)
}

/// `if_before` gives the side that a mark means when it comes before the reference.
pub fn mover_and_place(
    text: &mut Scanner,
    marks: &[&str; 6],
    if_before: fn(Direction) -> Direction,
) -> Option<(Name, Place)> {
    let mover = text.piece()?;
    if text.sign(".") || text.at_end() {
        return Some((mover, Place::Opening));
    }
    let before = text.side(marks).map(if_before);
    text.space();
    let reference = text.piece()?;
    text.space();
    Some((mover, Place::by(reference, before.or_else(|| text.side(marks)))))
}
