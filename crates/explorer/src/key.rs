//! One number for a position, however it is turned, mirrored, shifted or numbered.
//!
//! Cells are measured from the hive's centre, which takes out shifts. A weighted sum of them turns
//! with the hive, so it picks the symmetry to hash in: nearly always one of the twelve.

use hive_record::{NodeId, Record};
use hive_rules::{Cell, Color, Move, Piece, Position, Tile};

/// The top bits hold the number of tiles, which never falls during a game.
const HASH_BITS: u32 = 59;

/// A position's bugs, stacks, side to move and stunned tile. The bugs in hand are no part of it, so
/// games with different bug sets meet. Keys may be stored: their values do not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Key(u64);

impl Key {
    /// The key of a position.
    pub fn of(position: &Position) -> Key {
        Key::of_parts(position, position.turn(), position.stunned())
    }

    /// The key after a legal move. A pass has one even where it is not legal, since it may be with
    /// fewer bugs in hand.
    pub fn after(position: &Position, played: Move) -> Option<Key> {
        if played == Move::Pass {
            return Some(Key::of_parts(position, !position.turn(), None));
        }
        let mut next = position.clone();
        next.play(played).ok().map(|_| Key::of(&next))
    }

    /// The keys of a record's start, and of the position after each move of its main line.
    pub fn of_main_line(record: &Record) -> impl Iterator<Item = Key> + '_ {
        std::iter::successors(Some(NodeId::ROOT), |&node| record.children(node).first().copied())
            .map(|node| Key::of(record.position(node)))
    }

    pub(crate) fn tiles(self) -> u64 {
        self.0 >> HASH_BITS
    }

    fn of_parts(position: &Position, turn: Color, stunned: Option<Piece>) -> Key {
        let mut tiles = [(0, Cell::ORIGIN); Piece::COUNT];
        let (mut count, mut sum) = (0, Cell::ORIGIN);
        for Tile { piece, cell, level } in position.tiles() {
            let kind = piece.bug() as u64 * 2 + piece.color() as u64;
            let is_stunned = u64::from(stunned == Some(piece));
            tiles[count] = (1 + kind + 16 * u64::from(level) + 128 * is_stunned, cell);
            (count, sum) = (count + 1, sum + cell);
        }
        let tiles = &mut tiles[..count];
        let mut moment = Cell::ORIGIN;
        for (face, cell) in tiles.iter_mut() {
            *cell = scaled(*cell, count as i32) - sum;
            moment = moment + scaled(*cell, (mix(*face) >> 54) as i32);
        }
        let moments: [Cell; 12] = std::array::from_fn(|symmetry| image(moment, symmetry));
        let greatest = moments.iter().max();
        let hash_in = |symmetry| {
            tiles.iter().fold(mix(1 + turn as u64), |hash, &(face, cell)| {
                let Cell { q, r } = image(cell, symmetry);
                hash.wrapping_add(mix(face << 32 | u64::from(q as u16) << 16 | u64::from(r as u16)))
            })
        };
        let chosen = (0..12).filter(|&symmetry| Some(&moments[symmetry]) == greatest);
        let hash = mix(chosen.map(hash_in).min().unwrap_or(0));
        Key((count as u64) << HASH_BITS | hash >> (64 - HASH_BITS))
    }
}

impl From<Key> for u64 {
    fn from(key: Key) -> u64 {
        key.0
    }
}

impl From<u64> for Key {
    fn from(stored: u64) -> Key {
        Key(stored)
    }
}

fn scaled(cell: Cell, factor: i32) -> Cell {
    Cell::new(cell.q.wrapping_mul(factor), cell.r.wrapping_mul(factor))
}

/// A hexagon's symmetries are the six orders of its three axes, each with or without a half turn.
fn image(Cell { q, r }: Cell, symmetry: usize) -> Cell {
    let s = q.wrapping_add(r).wrapping_neg();
    let (q, r) = [(q, r), (r, s), (s, q), (r, q), (s, r), (q, s)][symmetry / 2];
    scaled(Cell::new(q, r), [1, -1][symmetry % 2])
}

/// The finaliser of SplitMix64.
pub(crate) fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}

/// Adds a number to a hash of those before it.
pub(crate) fn chain(hash: u64, part: u64) -> u64 {
    mix(hash ^ part).wrapping_add(1)
}

/// Zero for no bytes. Unlike the standard hasher's, its values may be stored.
pub fn hash_bytes(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |hash, &byte| chain(hash, byte.into()))
}

pub(crate) fn hash_text(text: &str) -> u64 {
    hash_bytes(text.as_bytes())
}
