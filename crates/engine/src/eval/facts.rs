//! Every fact that the evaluation can know about a player. New ones go at the end.

use hive_rules::Piece;

use super::Group;
use super::geometry::{OFFSETS, RINGS};
use super::pins::{BUGS, KINDS, STATES};

/// From none to five sides of a Queen.
pub(super) const SIDES: usize = 6;
pub(super) const TILES_EACH: usize = Piece::COUNT / 2;

pub(super) const IN_HAND: Group<1> = Group::after(0, [TILES_EACH]);
pub(super) const NEAR_ENEMY_QUEEN: Group<3> = Group::after(IN_HAND.end(), [STATES, BUGS, OFFSETS]);
pub(super) const NEAR_OWN_QUEEN: Group<3> = Group::after(NEAR_ENEMY_QUEEN.end(), [STATES, BUGS, 5]);
/// A bug, how many sides of the enemy Queen it can newly reach, and how many moves it has.
pub(super) const MOBILITY: Group<3> = Group::after(NEAR_OWN_QUEEN.end(), [BUGS, 3, 7]);
/// A free bug, and the only tile that it touches.
pub(super) const HOLDS: Group<2> = Group::after(MOBILITY.end(), [BUGS, KINDS]);
/// A bug on top, and the tile under it.
pub(super) const STANDS_ON: Group<2> = Group::after(HOLDS.end(), [2, KINDS]);
/// A covered bug, whether the top of its stack is the enemy's, and whether the stack is a joint.
pub(super) const UNDER: Group<3> = Group::after(STANDS_ON.end(), [BUGS, 2, 2]);
/// A bug, whether it is pinned, and how many friends and enemies it touches.
pub(super) const AMONG: Group<4> = Group::after(UNDER.end(), [BUGS, 2, 3, 3]);
pub(super) const PINNED_IN: Group<1> = Group::after(AMONG.end(), [RINGS]);
pub(super) const MOSQUITO_COPIES: Group<2> = Group::after(PINNED_IN.end(), [2, BUGS]);
pub(super) const STUNNED: Group<1> = Group::after(MOSQUITO_COPIES.end(), [BUGS]);
/// Tiles in hand, and cells to place them on.
pub(super) const ROOM_TO_PLACE: Group<2> = Group::after(STUNNED.end(), [4, 10]);
pub(super) const FREE_TILES: Group<1> = Group::after(ROOM_TO_PLACE.end(), [9]);
/// Free Ants and Mosquitoes that hold nothing down, and those that do.
pub(super) const ROAMERS: Group<2> = Group::after(FREE_TILES.end(), [4, 4]);
pub(super) const QUEEN_RING: Group<1> = Group::after(ROAMERS.end(), [RINGS]);
/// Each of the next groups begins with how many sides of the player's Queen are filled.
pub(super) const QUEEN_STATE: Group<2> = Group::after(QUEEN_RING.end(), [SIDES, STATES]);
pub(super) const GUARDS_THAT_CAN_LEAVE: Group<2> = Group::after(QUEEN_STATE.end(), [SIDES, 4]);
/// Open sides that the enemy can reach, and enemy tiles that can reach one.
pub(super) const UNDER_ATTACK: Group<3> = Group::after(GUARDS_THAT_CAN_LEAVE.end(), [SIDES, 4, 5]);
/// An open side: whether the enemy can reach it, whether no tile can slide in, and whether the
/// player can place there.
pub(super) const OPEN_SIDE: Group<4> = Group::after(UNDER_ATTACK.end(), [SIDES, 2, 2, 2]);
pub(super) const OPEN_TO_PLACEMENT: Group<2> = Group::after(OPEN_SIDE.end(), [SIDES, 3]);
/// Enemy tiles in hand, or free and not yet beside her.
pub(super) const ENEMY_RESERVES: Group<2> = Group::after(OPEN_TO_PLACEMENT.end(), [SIDES, 8]);
/// The fewest filled sides that she could have after a step.
pub(super) const ESCAPE: Group<2> = Group::after(ENEMY_RESERVES.end(), [SIDES, 4]);
/// Whether she can be lifted, and the most open sides where her own thrower could put her.
pub(super) const RESCUE: Group<3> = Group::after(ESCAPE.end(), [SIDES, 2, 5]);
pub(super) const PILLBUG_CAN_JOIN: Group<1> = Group::after(RESCUE.end(), [SIDES]);
/// A tile that the player could throw, and whether the thrower is beside the enemy Queen.
pub(super) const CAN_THROW: Group<2> = Group::after(PILLBUG_CAN_JOIN.end(), [KINDS, 2]);
/// Whether a climber is on top, and its steps from the enemy Pillbug.
pub(super) const STALKS_PILLBUG: Group<2> = Group::after(CAN_THROW.end(), [2, 4]);
/// A free bug on the ground, whether it holds an enemy down, and the cheapest of the enemy's
/// [`PINNERS`] that could pin it.
pub(super) const EXPOSED: Group<3> = Group::after(STALKS_PILLBUG.end(), [BUGS, 2, 1 + PINNERS]);
/// An enemy bug that the player could climb on, and its state.
pub(super) const CAN_COVER: Group<2> = Group::after(EXPOSED.end(), [BUGS, STATES]);
/// A pinned tile beside a cell where the player could close a ring.
pub(super) const CAN_BRIDGE: Group<1> = Group::after(CAN_COVER.end(), [KINDS]);
/// Whether a Beetle or the Mosquito is in hand, and how near the enemy Queen it could be placed.
pub(super) const ENTRY: Group<2> = Group::after(CAN_BRIDGE.end(), [2, OFFSETS]);
/// Filled sides of the Queen, and open ones that an enemy Grasshopper could be placed in line with.
pub(super) const IN_LINE: Group<2> = Group::after(ENTRY.end(), [SIDES, 3]);
/// Filled sides of the Queen, and how many cells beside her thrower are empty and not beside her.
pub(super) const LANDINGS: Group<2> = Group::after(IN_LINE.end(), [SIDES, 4]);
/// Filled sides of the Queen, and a Pillbug or Mosquito of her own that can come beside her.
pub(super) const CAN_GUARD: Group<2> = Group::after(LANDINGS.end(), [SIDES, 2]);
/// The number of facts.
pub const FEATURES: usize = CAN_GUARD.end();

/// Roamers that hold an enemy down, those that do not, and slower tiles.
pub(super) const PINNERS: usize = 3;

/// Fourteen tiles give at most five facts each, and all else fewer than 120.
const MOST_FACTS: usize = 256;

/// The facts about one player.
pub struct Facts {
    rows: [u16; MOST_FACTS],
    len: usize,
}

impl Facts {
    pub(super) const NONE: Facts = Facts { rows: [0; MOST_FACTS], len: 0 };

    /// Each is below [`FEATURES`].
    #[inline]
    pub fn rows(&self) -> &[u16] {
        &self.rows[..self.len]
    }

    #[inline(always)]
    pub(super) fn note(&mut self, row: usize) {
        self.rows[self.len % MOST_FACTS] = row as u16;
        self.len += 1;
    }
}
