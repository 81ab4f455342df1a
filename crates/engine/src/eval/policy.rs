//! A move as a short list of traits. Their weights add up to how promising it looks.

use hive_rules::Piece;
use hive_rules::fast::{Action, Board, PieceSet, Spot};

use super::Group;
use super::features::{only_neighbor, tile_kind};
use super::geometry::{count, distance};

/// The number of weights, rounded up so that a masked index needs no bounds check.
pub const TRAITS: usize = 8192;
/// How many traits each move has.
pub const TRAITS_PER_MOVE: usize = 7;
/// The weight that multiplies a move's odds of being best by e.
pub const POLICY_UNIT: i32 = 256;

/// A bug that is placed, that moves, or that is the enemy's and is thrown.
const ACTORS: usize = 3 * 8;
/// Distances from the enemy Queen and from the player's own.
const REGIONS: Group<2> = Group::after(0, [5, 4]);

/// What a spot touches: one tile, and whether that is pinned; or so many friends and enemies, in
/// one run or more; or it is on top of a tile.
const TOUCHES_ONE: Group<2> = Group::after(0, [16, 2]);
const TOUCHES_SEVERAL: Group<3> = Group::after(TOUCHES_ONE.end(), [4, 4, 2]);
const ON_TOP_OF: Group<1> = Group::after(TOUCHES_SEVERAL.end(), [16]);
const CONTACTS: usize = ON_TOP_OF.end();

const FROM_REGION: Group<2> = Group::after(0, [ACTORS, REGIONS.end()]);
const FROM_CONTACT: Group<2> = Group::after(FROM_REGION.end(), [ACTORS, CONTACTS]);
const TO_REGION: Group<2> = Group::after(FROM_CONTACT.end(), [ACTORS, REGIONS.end()]);
const TO_CONTACT: Group<2> = Group::after(TO_REGION.end(), [ACTORS, CONTACTS]);
/// A Queen's filled sides, and whether the tile is beside her before and after.
const ATTACK: Group<4> = Group::after(TO_CONTACT.end(), [ACTORS, 6, 2, 2]);
const DEFENCE: Group<4> = Group::after(ATTACK.end(), [ACTORS, 6, 2, 2]);
/// How many of the enemy's cells for placing, and of the player's own, the destination touches.
const CROWDING: Group<3> = Group::after(DEFENCE.end(), [ACTORS, 4, 3]);
/// The number of weights in use.
pub(super) const USED: usize = CROWDING.end();
const _: () = assert!(USED <= TRAITS);

/// What matters about one end of a move.
#[derive(Clone, Copy, Default)]
struct Site {
    region: u8,
    contact: u8,
    beside_enemy_queen: u8,
    beside_own_queen: u8,
    crowding: u8,
}

struct Scene<'a> {
    board: &'a Board,
    pinned: PieceSet,
    queen: Option<Spot>,
    enemy_queen: Option<Spot>,
}

/// Tells `note` the traits of each move in turn, as indices below [`TRAITS`].
#[inline]
pub fn describe_moves(
    board: &Board,
    moves: &[Action],
    mut note: impl FnMut(Action, [usize; TRAITS_PER_MOVE]),
) {
    let color = board.turn();
    let (queen, enemy_queen) = (board.queen(color), board.queen(!color));
    let scene = Scene { board, pinned: board.pinned(board.uncovered()), queen, enemy_queen };
    let filled = |queen: Option<Spot>| queen.map_or(0, |queen| count(board.occupied(queen)));
    let (attack, defence) = (filled(enemy_queen), filled(queen));
    let edge = scene.edge_sites();

    let piece_of = |action: &Action| action.parts().map(|(piece, _)| piece);
    for run in moves.chunk_by(|a, b| piece_of(a) == piece_of(b)) {
        let Some(piece) = piece_of(&run[0]) else {
            note(Action::PASS, [0; TRAITS_PER_MOVE]);
            continue;
        };
        let (actor, from) = scene.origin(piece);
        let from_region = FROM_REGION.at([actor, from.region.into()]);
        let from_contact = FROM_CONTACT.at([actor, from.contact.into()]);
        let (to_region, to_contact) = (TO_REGION.at([actor, 0]), TO_CONTACT.at([actor, 0]));
        let attack = ATTACK.at([actor, attack, from.beside_enemy_queen.into(), 0]);
        let defence = DEFENCE.at([actor, defence, from.beside_own_queen.into(), 0]);
        let crowding = CROWDING.at([actor, 0, 0]);
        for &action in run {
            let Some((_, spot)) = action.parts() else { continue };
            let to = if board.height(spot) == 0 {
                edge[place_on_edge(board, spot)]
            } else {
                scene.site(spot, Some(board.top(spot)))
            };
            let traits = [
                from_region,
                from_contact,
                to_region + usize::from(to.region),
                to_contact + usize::from(to.contact),
                attack + usize::from(to.beside_enemy_queen),
                defence + usize::from(to.beside_own_queen),
                crowding + usize::from(to.crowding),
            ];
            note(action, traits);
        }
    }
}

#[inline]
fn place_on_edge(board: &Board, spot: Spot) -> usize {
    board.edge_set(spot).0.trailing_zeros() as usize % 64
}

impl Scene<'_> {
    #[inline]
    fn edge_sites(&self) -> [Site; 64] {
        let board = self.board;
        let mut sites = [Site::default(); 64];
        for (site, &spot) in sites.iter_mut().zip(board.edge()) {
            *site = self.site(spot, None);
            let (mut theirs, mut ours) = (0, 0);
            for side in board.occupied(spot).slides() {
                let is_open = |to| usize::from(board.touching(spot.step(side), to).is_empty());
                theirs += is_open(board.turn());
                ours += is_open(!board.turn());
            }
            theirs += usize::from(board.touching(spot, board.turn()).is_empty());
            site.crowding = (CROWDING.at([0, theirs, ours]) - CROWDING.start) as u8;
        }
        sites
    }

    /// The actor, and where it starts. For a tile in hand the "region" is how many tiles are down.
    #[inline]
    fn origin(&self, piece: Piece) -> (usize, Site) {
        let board = self.board;
        let bug = piece.bug() as usize;
        if !board.placed().has(piece) {
            let down = (board.placed() & PieceSet::of_color(board.turn())).size() as u8;
            return (bug, Site { region: down, contact: piece.number(), ..Site::default() });
        }
        let spot = board.spot(piece);
        let under = board.raised().has(piece).then(|| board.under(piece));
        (bug + if piece.color() == board.turn() { 8 } else { 16 }, self.site(spot, under))
    }

    #[inline]
    fn site(&self, spot: Spot, under: Option<Piece>) -> Site {
        let (board, color) = (self.board, self.board.turn());
        let contact = if let Some(under) = under {
            ON_TOP_OF.at([tile_kind(under, color)])
        } else if let Some(tile) = only_neighbor(board, spot) {
            TOUCHES_ONE.at([tile_kind(tile, color), self.pinned.has(tile).into()])
        } else {
            let touching = |color| count(board.touching(spot, color));
            let bridges = board.occupied(spot).arcs() > 1;
            TOUCHES_SEVERAL.at([touching(color), touching(!color), bridges.into()])
        };
        let distances = [distance(spot, self.enemy_queen), distance(spot, self.queen)];
        Site {
            region: REGIONS.at(distances) as u8,
            contact: contact as u8,
            beside_enemy_queen: u8::from(distances[0] == 1 && under.is_none()),
            beside_own_queen: u8::from(distances[1] == 1 && under.is_none()),
            crowding: 0,
        }
    }
}
