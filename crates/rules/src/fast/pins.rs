//! One Hive: which tiles hold the hive together.
//!
//! A tile whose neighbours form one arc is never a joint. In a hive without holes, every other
//! tile is one. With holes, a tile is a joint exactly when the outline of one empty region, the
//! outside included, passes it twice.

use super::{Board, PieceSet, Sides, Spot};

impl Board {
    /// Those of some uncovered pieces that cannot be lifted without splitting the hive.
    #[inline]
    pub fn pinned(&self, candidates: PieceSet) -> PieceSet {
        let mut suspects = PieceSet::NONE;
        for piece in candidates & !self.raised() {
            suspects.0 |= u32::from(self.occupied(self.spot(piece)).arcs() > 1) << piece.index();
        }
        if self.holes == 0 || suspects.is_empty() { suspects } else { self.joints(suspects) }
    }

    fn joints(&self, suspects: PieceSet) -> PieceSet {
        let mut traced = [Sides::NONE; 32];
        let mut joints = PieceSet::NONE;
        for piece in suspects {
            let spot = self.spot(piece);
            while !joints.has(piece) {
                let mut gaps = self.occupied(spot).arc_ends() & !traced[piece.index()];
                // An outline that passes twice uses two gaps.
                let (Some(side), Some(_)) = (gaps.next(), gaps.next()) else { break };
                joints |= self.trace_outline(spot, side, &mut traced);
            }
        }
        joints & suspects
    }

    /// Walks round the region in the gap that follows `start_side`. Marks each gap that it passes,
    /// by the side before it, and returns the tiles passed twice.
    fn trace_outline(&self, start: Spot, start_side: usize, traced: &mut [Sides; 32]) -> PieceSet {
        let (mut seen, mut twice) = (PieceSet::NONE, PieceSet::NONE);
        let (mut spot, mut side) = (start, start_side);
        loop {
            let piece = self.top(spot);
            twice |= seen & PieceSet::one(piece);
            seen |= PieceSet::one(piece);
            traced[piece.index()] |= Sides::one(side);
            let onward =
                usize::from(NEXT_OCCUPIED[side % 8][usize::from(self.occupied(spot).0) % 64]);
            (spot, side) = (spot.step(onward), OPPOSITE_SIDE[onward % 8]);
            if (spot, side) == (start, start_side) {
                return twice;
            }
        }
    }
}

/// The side by which a step arrives, for the side by which it leaves. Two spare entries save a
/// bounds check.
const OPPOSITE_SIDE: [usize; 8] = [3, 4, 5, 0, 1, 2, 0, 0];

/// For a side and a set of occupied sides, the next occupied one clockwise.
static NEXT_OCCUPIED: [[u8; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut entry = 0;
    while entry < 6 * 64 {
        let (side, occupied) = (entry / 64, entry % 64);
        let ahead = (occupied | occupied << 6) >> (side + 1);
        table[side][occupied] = ((side + 1 + ahead.trailing_zeros() as usize) % 6) as u8;
        entry += 1;
    }
    table
};
