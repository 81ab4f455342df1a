//! Distances, counts and patterns from tables, for the hottest loops.

use hive_rules::Color;
use hive_rules::fast::{Board, Sides, Spot};

/// The number of values of [`offset`].
pub(super) const OFFSETS: usize = 8;
/// The offset of a tile that touches.
pub(super) const BESIDE: usize = 1;
const FAR: usize = OFFSETS - 1;

/// By the difference of two spots, each `q + 32 r`.
static OFFSET_TABLE: [u8; Spot::COUNT] = {
    const REACH: i32 = 4;
    let mut table = [FAR as u8; Spot::COUNT];
    let width = 2 * REACH + 1;
    let mut entry = 0;
    while entry < width * width {
        let (q, r) = (entry % width - REACH, entry / width - REACH);
        let askew = (q != 0 && r != 0 && q + r != 0) as u8;
        table[(q + 32 * r).rem_euclid(Spot::COUNT as i32) as usize] =
            match (q.abs() + r.abs() + (q + r).abs()) / 2 {
                steps @ (0 | 1) => steps as u8,
                2 => 3 - askew,
                3 => 5 - askew,
                4 => 6,
                _ => FAR as u8,
            };
        entry += 1;
    }
    table
};

/// How a spot lies from a tile: on it, beside it, two steps away askew or in line, three steps
/// likewise, four steps, or further. A tile in hand is far.
#[inline]
pub(super) fn offset(spot: Spot, tile: Option<Spot>) -> usize {
    let from = |tile: Spot| OFFSET_TABLE[spot.index().wrapping_sub(tile.index()) % Spot::COUNT];
    tile.map_or(FAR, |tile| usize::from(from(tile)) % OFFSETS)
}

/// The steps from a spot to a tile, up to five.
#[inline]
pub(super) fn distance(spot: Spot, tile: Option<Spot>) -> usize {
    [0, 1, 2, 2, 3, 3, 4, 5][offset(spot, tile)]
}

/// [`Sides::size`], which is slow on processors that a plain build must suit.
#[inline]
pub(super) fn count(sides: Sides) -> usize {
    static COUNTS: [u8; 64] = {
        let mut table = [0; 64];
        let mut sides = 0;
        while sides < 64 {
            table[sides] = sides.count_ones() as u8;
            sides += 1;
        }
        table
    };
    COUNTS[usize::from(sides.0) % 64].into()
}

/// The ways to fill six sides with friends, enemies and gaps, when turns and mirrors are alike.
pub(super) const RINGS: usize = 92;

/// By the sides with a friend, then those with an enemy.
static RING_TABLE: [[u8; 64]; 64] = {
    const UNSET: u8 = u8::MAX;
    const fn mirrored(sides: u8) -> u8 {
        sides.reverse_bits() >> 2
    }
    let mut table = [[UNSET; 64]; 64];
    let (mut entry, mut rings) = (0, 0);
    while entry < 64 * 64 {
        let (friends, enemies) = (Sides((entry / 64) as u8), Sides((entry % 64) as u8));
        if !friends.meets(enemies) && table[entry / 64][entry % 64] == UNSET {
            let mut turn = 0;
            while turn < 6 {
                let (friends, enemies) = (friends.turned(turn).0, enemies.turned(turn).0);
                table[friends as usize][enemies as usize] = rings;
                table[mirrored(friends) as usize][mirrored(enemies) as usize] = rings;
                turn += 1;
            }
            rings += 1;
        }
        entry += 1;
    }
    assert!(rings as usize == RINGS);
    table
};

/// The pattern of `viewer`'s tiles and the enemy's round a spot, below [`RINGS`].
#[inline]
pub(super) fn ring(board: &Board, spot: Spot, viewer: Color) -> usize {
    let sides = |color| usize::from(board.touching(spot, color).0) % 64;
    RING_TABLE[sides(viewer)][sides(!viewer)].into()
}

/// The empty spots that a Grasshopper's jump joins to this one.
#[inline]
pub(super) fn hops(board: &Board, from: Spot) -> impl Iterator<Item = Spot> {
    board.occupied(from).map(move |side| {
        let mut spot = from.step(side).step(side);
        while board.height(spot) > 0 {
            spot = spot.step(side);
        }
        spot
    })
}
