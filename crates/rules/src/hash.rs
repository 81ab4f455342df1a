//! Keys for telling positions apart. They are computed, so no table ships in the download.

use crate::Piece;

/// A well-mixed key for one fact about a position (the SplitMix64 finaliser).
#[inline]
pub(crate) const fn mix(fact: u64) -> u64 {
    let mut key = fact.wrapping_add(0x9e37_79b9_7f4a_7c15);
    key = (key ^ (key >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    key = (key ^ (key >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ (key >> 31)
}

/// Twins share a key, because a position does not depend on their numbers.
#[inline]
pub(crate) const fn tile_key(piece: Piece, level: u8, place: u64) -> u64 {
    mix(place << 8 | (level as u64) << 4 | (piece.color() as u64) << 3 | piece.bug() as u64)
}

/// The piece that moved last is keyed as a tile on a level that no stack reaches.
pub(crate) const LAST_MOVED_LEVEL: u8 = 15;

pub(crate) const BLACK_TO_MOVE: u64 = mix(u64::MAX);
