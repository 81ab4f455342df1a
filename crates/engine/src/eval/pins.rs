//! Which tiles are pinned, and by whom.

use hive_rules::fast::{Board, PieceSet, Sides, Spot};
use hive_rules::{Color, Piece};

/// What a tile on the table can do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    Free,
    /// Free, but its move would free an enemy.
    Holding,
    /// Pinned, and no one tile frees it by leaving.
    Pinned,
    /// Pinned by just one tile of its own colour.
    HeldByFriend,
    HeldByEnemy,
    OnTop,
    Blocked,
    Covered,
}

pub(super) const STATES: usize = 8;

pub(super) struct Pins {
    pub pinned: PieceSet,
    /// As far as pins decide it, so none is [`State::Blocked`]. Meaningful for uncovered pieces.
    states: [State; 32],
}

impl Pins {
    #[inline]
    pub fn of(board: &Board) -> Pins {
        let pinned = board.pinned(board.uncovered());
        let mut states = [State::Free; 32];
        pinned.for_each(|piece| states[piece.index()] = State::Pinned);
        board.raised().for_each(|piece| states[piece.index()] = State::OnTop);
        for piece in board.uncovered() & !board.raised() & !pinned {
            let spot = board.spot(piece);
            let mut occupied = board.occupied(spot);
            let (Some(side), None) = (occupied.next(), occupied.next()) else { continue };
            let held = board.top(spot.step(side));
            let others = board.occupied(spot.step(side)) & !Sides::facing(side);
            if pinned.has(held) && others.arcs() == 1 {
                let is_enemy = held.color() != piece.color();
                states[held.index()] =
                    if is_enemy { State::HeldByEnemy } else { State::HeldByFriend };
                states[piece.index()] = if is_enemy { State::Holding } else { State::Free };
            }
        }
        Pins { pinned, states }
    }

    #[inline]
    pub fn state(&self, uncovered: Piece) -> State {
        self.states[uncovered.index()]
    }
}

pub(super) const BUGS: usize = 8;
/// The number of values of [`tile_kind`].
pub(super) const KINDS: usize = 2 * BUGS;

/// A bug, and whether it is the enemy of `viewer`.
#[inline]
pub(super) fn tile_kind(piece: Piece, viewer: Color) -> usize {
    piece.bug() as usize * 2 + usize::from(piece.color() != viewer)
}

/// The tile beside a spot, if there is just one.
#[inline]
pub(super) fn only_neighbor(board: &Board, spot: Spot) -> Option<Piece> {
    let mut occupied = board.occupied(spot);
    let side = occupied.next()?;
    occupied.is_empty().then(|| board.top(spot.step(side)))
}
