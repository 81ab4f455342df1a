//! Distances and counts from tables, for the hottest loops.

use hive_rules::fast::{Sides, Spot};

/// Every distance from here up counts as this one.
pub(super) const FAR: usize = 5;

/// By the difference of two spots, each `q + 32 r`.
static DISTANCES: [u8; Spot::COUNT] = {
    let mut table = [FAR as u8; Spot::COUNT];
    let width = 2 * FAR as i32 + 1;
    let mut entry = 0;
    while entry < width * width {
        let (q, r) = (entry % width - FAR as i32, entry / width - FAR as i32);
        let distance = (q.abs() + r.abs() + (q + r).abs()) / 2;
        if distance < FAR as i32 {
            table[(q + 32 * r).rem_euclid(Spot::COUNT as i32) as usize] = distance as u8;
        }
        entry += 1;
    }
    table
};

/// The steps from a spot to a Queen, who is far while in hand.
#[inline]
pub(super) fn distance(spot: Spot, queen: Option<Spot>) -> usize {
    let steps = |queen: Spot| DISTANCES[spot.index().wrapping_sub(queen.index()) % Spot::COUNT];
    queen.map_or(FAR, |queen| steps(queen).into())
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
