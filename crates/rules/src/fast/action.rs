//! Moves packed in sixteen bits, and a list of them.

use std::ops::{Deref, DerefMut};

use super::board::EDGE_CAPACITY;
use super::{EdgeSet, Spot};
use crate::{Cell, Move, Piece, Position};

/// A piece and its destination, or a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action(u16);

const PIECE_SHIFT: u32 = Spot::COUNT.trailing_zeros();

impl Action {
    /// No tile moves.
    pub const PASS: Action = Action((Piece::COUNT as u16) << PIECE_SHIFT);

    /// Places, moves or throws a piece to a spot.
    #[inline]
    pub const fn new(piece: Piece, to: Spot) -> Action {
        Action((piece.index() as u16) << PIECE_SHIFT | to.0)
    }

    /// The piece and its destination, unless this is a pass.
    #[inline]
    pub const fn parts(self) -> Option<(Piece, Spot)> {
        if self.0 >= Action::PASS.0 {
            return None;
        }
        Some((Piece::from_index((self.0 >> PIECE_SHIFT) as u8), Spot(self.0 % Spot::COUNT as u16)))
    }

    /// The packed form, for tables.
    #[inline]
    pub const fn to_bits(self) -> u16 {
        self.0
    }

    /// The reverse of [`Action::to_bits`].
    #[inline]
    pub const fn from_bits(bits: u16) -> Action {
        Action(bits)
    }

    /// The packed form of a move.
    pub fn of(unpacked: Move) -> Action {
        let parts = unpacked.piece().zip(unpacked.to());
        parts.map_or(Action::PASS, |(piece, to)| Action::new(piece, Spot::of(to)))
    }

    /// The move on true cells, in the position for which it was generated.
    pub fn to_move(self, position: &Position) -> Move {
        let Some((piece, to)) = self.parts() else { return Move::Pass };
        let cell = position.tiles().find_map(|tile| to.cell_beside(tile.cell));
        position.attempt(piece, cell.unwrap_or(Cell::ORIGIN))
    }
}

/// Four Ant-like tiles have at most 232 moves, placements 128 and the other tiles about 120. The
/// rest is room to write a whole edge at once.
const CAPACITY: usize = 1024;

/// The moves of one position. It is large, so keep it and let `generate` refill it.
#[derive(Clone)]
pub struct MoveList {
    actions: [Action; CAPACITY + EDGE_CAPACITY],
    len: usize,
}

impl MoveList {
    /// An empty list.
    pub const fn new() -> MoveList {
        MoveList { actions: [Action(0); CAPACITY + EDGE_CAPACITY], len: 0 }
    }

    /// Empties the list.
    #[inline]
    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Adds one move.
    #[inline]
    pub fn push(&mut self, action: Action) {
        self.actions[self.len % CAPACITY] = action;
        self.len += 1;
    }

    /// Adds a move of `piece` to each of the first `count` spots. Copying whole blocks and
    /// dropping the excess is faster than stopping exactly.
    #[inline]
    pub(super) fn push_each(&mut self, piece: Piece, spots: &[Spot; EDGE_CAPACITY], count: usize) {
        const BLOCK: usize = 16;
        let room = &mut self.actions[self.len % CAPACITY..][..EDGE_CAPACITY];
        let blocks = room.as_chunks_mut::<BLOCK>().0.iter_mut().zip(spots.as_chunks::<BLOCK>().0);
        for (actions, spots) in blocks.take(count.div_ceil(BLOCK)) {
            *actions = spots.map(|spot| Action::new(piece, spot));
        }
        self.len += count;
    }

    /// Like `push_each`, but leaves out the spots whose places are in `except`.
    #[inline]
    pub(super) fn push_each_except(
        &mut self,
        piece: Piece,
        spots: &[Spot; EDGE_CAPACITY],
        count: usize,
        mut except: EdgeSet,
    ) {
        let start = self.len;
        self.push_each(piece, spots, count);
        // From the highest place down, so that the entry moved into a hole is always wanted.
        while let Some(place) = except.0.checked_ilog2() {
            except.0 ^= 1 << place;
            self.len -= 1;
            self.actions[(start + place as usize) % CAPACITY] = self.actions[self.len % CAPACITY];
        }
    }
}

impl Default for MoveList {
    fn default() -> MoveList {
        MoveList::new()
    }
}

impl Deref for MoveList {
    type Target = [Action];

    #[inline]
    fn deref(&self) -> &[Action] {
        &self.actions[..self.len]
    }
}

impl DerefMut for MoveList {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Action] {
        &mut self.actions[..self.len]
    }
}
