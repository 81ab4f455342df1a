//! One move being written: the parts that systems build their spellings from.

use hive_rules::{Bug, Cell, Color, Direction, Piece};

use crate::Attempt;
use crate::name::cased;
use crate::scene::Scene;

/// One move as text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The move, without a number.
    pub text: String,
    /// Where the bugs that the text leans on stand, on the table.
    pub references: Vec<Cell>,
    /// This move mirrored the frame, so the earlier plies are stale: get them again from
    /// [`write_line`](crate::write_line). The [`Writer`](crate::Writer) itself goes on in the new
    /// frame.
    pub reframed: bool,
}

/// A top bug beside a cell.
#[derive(Clone, Copy)]
pub(crate) struct Neighbor {
    pub piece: Piece,
    pub cell: Cell,
    /// The side of this bug on which the cell lies.
    pub side: Direction,
}

/// Sides in the order in which hivegame.com looks for a reference, by [`Direction::index`].
const STANDARD_ORDER: [u8; 6] = [3, 4, 0, 2, 5, 1];

/// Kinds from the best reference to the worst.
const RANKED: [Bug; 8] = {
    use Bug::*;
    [Queen, Mosquito, Ladybug, Pillbug, Beetle, Spider, Grasshopper, Ant]
};

pub(crate) struct Ply<'a> {
    pub scene: &'a Scene<'a>,
    pub piece: Piece,
    pub from: Option<Cell>,
    pub to: Cell,
    /// The bug that is climbed onto.
    pub under: Option<Piece>,
    pub out: Written,
}

impl<'a> Ply<'a> {
    pub fn new(scene: &'a Scene<'a>, Attempt { piece, from, to }: Attempt) -> Ply<'a> {
        Ply { scene, piece, from, to, under: scene.top(to, piece), out: Written::default() }
    }

    pub fn is_own(&self, piece: Piece) -> bool {
        piece.color() == self.scene.position.turn()
    }

    /// Who throws the bug, if it could not make the move unaided.
    pub fn thrower(&self) -> Option<Piece> {
        self.scene.throwers(self.piece, self.to).next()?;
        self.scene.position.explain(self.scene.move_on_table(self.piece, self.to)).ok()?.thrower
    }

    /// Whether the move surrounds a Queen.
    pub fn ends_game(&self) -> bool {
        let is_filled =
            |&cell: &Cell| cell == self.to || self.scene.top(cell, self.piece).is_some();
        Color::ALL.into_iter().any(|color| {
            let queen = Piece::first(color, Bug::Queen);
            let cell = if queen == self.piece { Some(self.to) } else { self.scene.cell(queen) };
            cell.is_some_and(|cell| cell.neighbors().iter().all(is_filled))
        })
    }

    /// The neighbour of a cell with the lowest cost, once the mover is lifted. It is noted as a
    /// reference.
    pub fn choose(&mut self, around: Cell, cost: fn(&Ply, Neighbor) -> u8) -> Option<Neighbor> {
        let neighbors = Direction::ALL.into_iter().filter_map(|side| {
            let cell = around.step(side.opposite());
            Some(Neighbor { piece: self.scene.top(cell, self.piece)?, cell, side })
        });
        let best = neighbors.min_by_key(|&neighbor| cost(self, neighbor))?;
        self.refer_to(best.cell);
        Some(best)
    }

    /// The one reference of a move: the bug underneath, which has no side, or the best neighbour.
    pub fn reference(
        &mut self,
        cost: fn(&Ply, Neighbor) -> u8,
    ) -> Option<(Piece, Option<Direction>)> {
        if let Some(under) = self.under {
            self.refer_to(self.to);
            return Some((under, None));
        }
        self.choose(self.to, cost).map(|neighbor| (neighbor.piece, Some(neighbor.side)))
    }

    pub fn refer_to(&mut self, cell: Cell) {
        let on_table = self.scene.frame.on_table(cell);
        if !self.out.references.contains(&on_table) {
            self.out.references.push(on_table);
        }
    }

    pub fn push(&mut self, text: &str) {
        self.out.text.push_str(text);
    }

    pub fn push_if(&mut self, condition: bool, text: &str) {
        self.push(if condition { text } else { "" });
    }

    /// The system's mark for a side, if there is a side.
    pub fn push_mark(&mut self, side: Option<Direction>) {
        self.push(
            self.scene.conventions.marks.zip(side).map_or("", |(marks, side)| marks[side.index()]),
        );
    }

    /// `A`
    pub fn push_letter(&mut self, piece: Piece) {
        self.out.text.push(piece.bug().letter());
    }

    /// `A` or `a`
    pub fn push_cased(&mut self, piece: Piece) {
        self.out.text.push(cased(piece.color(), piece.bug()));
    }

    /// `wA`
    pub fn push_colored(&mut self, piece: Piece) {
        self.out.text.push(piece.color().letter());
        self.push_letter(piece);
    }

    /// `wA1` or `wQ`
    pub fn push_piece(&mut self, piece: Piece) {
        self.push_colored(piece);
        self.push_twin_number(piece.bug().count() > 1, piece);
    }

    /// The count or the entry number, as the system has it.
    pub fn push_twin_number(&mut self, needed: bool, piece: Piece) {
        if needed {
            self.out.text.push(char::from(b'0' + self.scene.number(piece)));
        }
    }
}

pub(crate) fn by_standard_order(_: &Ply, neighbor: Neighbor) -> u8 {
    STANDARD_ORDER[neighbor.side.index()]
}

/// By kind, then the side to move before the opponent, then number. It is below 64.
pub(crate) fn by_rank(ply: &Ply, Neighbor { piece, .. }: Neighbor) -> u8 {
    let kind = RANKED.iter().take_while(|&&bug| bug != piece.bug()).count() as u8;
    kind * 8 + u8::from(!ply.is_own(piece)) * 4 + ply.scene.number(piece)
}

/// Bugs that need no count come first.
pub(crate) fn by_count_then_rank(ply: &Ply, neighbor: Neighbor) -> u8 {
    u8::from(ply.scene.has_twin(neighbor.piece)) * 64 + by_rank(ply, neighbor)
}
