//! The twelve ways to turn and mirror a game.

use std::borrow::Cow;

use hive_notation::{Notation, ReadOptions, Reader, Reflect, write_line};
use hive_rules::{Cell, Move};

use crate::{Mark, NodeId, Record};

/// Both Queens are placed by then, which settles Standard Position.
const OPENING_PLIES: usize = 8;

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Symmetry {
    turns: u8,
    mirrored: bool,
}

impl Symmetry {
    /// The one that takes each move to its partner, preferring no change.
    pub fn between(ours: &[Move], theirs: &[Move]) -> Option<Symmetry> {
        let mut all = (0..12).map(|index| Symmetry { turns: index % 6, mirrored: index >= 6 });
        all.find(|symmetry| {
            ours.iter().map(|&played| symmetry.of_move(played)).eq(theirs.iter().copied())
        })
    }

    fn of_cell(self, mut cell: Cell) -> Cell {
        for _ in 0..self.turns {
            cell = Cell::new(cell.r.wrapping_neg(), cell.q.wrapping_add(cell.r));
        }
        if self.mirrored {
            Cell::new(cell.q.wrapping_add(cell.r), cell.r.wrapping_neg())
        } else {
            cell
        }
    }

    fn of_move(self, played: Move) -> Move {
        match played {
            Move::Place { piece, to } => Move::Place { piece, to: self.of_cell(to) },
            Move::Relocate { piece, from, to } => {
                Move::Relocate { piece, from: self.of_cell(from), to: self.of_cell(to) }
            }
            Move::Pass => Move::Pass,
        }
    }
}

impl Record {
    /// The record turned and mirrored as its main line asks, with its variations and marks. Its
    /// nodes may have other numbers.
    pub fn reflected(&self, reflect: Reflect) -> Cow<'_, Record> {
        self.framed(Notation::STANDARD, reflect)
    }

    /// The record as a reader of this notation will see it.
    pub(crate) fn framed(&self, notation: Notation, reflect: Reflect) -> Cow<'_, Record> {
        let symmetry = self.frame(notation, reflect);
        if symmetry == Symmetry::default() {
            return Cow::Borrowed(self);
        }
        let mut framed = self.clone();
        framed.delete(NodeId::ROOT);
        let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((node, copy)) = pairs.pop() {
            let turned = |mark: &Mark| mark.moved(&|cell| symmetry.of_cell(cell));
            framed.set_comment(copy, self.comment(node));
            framed.set_sign(copy, self.sign(node));
            framed.set_clock(copy, self.clock(node));
            framed.set_marks(copy, self.marks(node).iter().map(turned).collect());
            pairs.extend(self.children(node).iter().filter_map(|&child| {
                Some((child, framed.play(copy, symmetry.of_move(self.played(child)?)).ok()?))
            }));
        }
        Cow::Owned(framed)
    }

    /// How a notation turns and mirrors the main line, found by reading its opening back.
    fn frame(&self, notation: Notation, reflect: Reflect) -> Symmetry {
        if reflect == Reflect::None && !notation.is_rotation_free() {
            return Symmetry::default();
        }
        let mut moves = self.main_moves();
        let axis = moves.get(1).and_then(|second| second.to()).unwrap_or(Cell::ORIGIN);
        let leaves_axis = |played: &Move| {
            played.to().is_some_and(|to| to.q.wrapping_mul(axis.r) != to.r.wrapping_mul(axis.q))
        };
        moves.truncate(moves.iter().position(leaves_axis).unwrap_or(0).max(OPENING_PLIES) + 1);
        let mut reader = Reader::new(notation, self.start(), ReadOptions::default());
        let plies = write_line(notation, self.start(), &moves, reflect).unwrap_or_default();
        let seen: Vec<Move> =
            plies.iter().filter_map(|ply| Some(reader.read(&ply.text).ok()?.played)).collect();
        Symmetry::between(&moves, &seen).unwrap_or_default()
    }
}
