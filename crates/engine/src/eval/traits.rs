//! What the policy knows of a move: traits of the position, of the tile, and of its destination.

use hive_rules::fast::{Board, PieceSet, Spot};
use hive_rules::{Bug, Color, Piece};

use super::Group;
use super::geometry::{BESIDE, OFFSETS, RINGS, count, distance, hops, offset, ring};
use super::pins::{BUGS, KINDS, Pins, STATES, State, tile_kind};

/// A bug that is placed, that moves, or that is the enemy's and is thrown.
pub const ACTORS: usize = 3 * BUGS;

/// An uncovered tile's kind and state, after zero for no tile.
const TILE: Group<2> = Group::after(1, [KINDS, State::OnTop as usize + 1]);
const TILES: usize = TILE.end();

/// A tile, and whether it touches the enemy Queen, the player's own or neither.
const ON_TABLE: Group<2> = Group::after(0, [TILES, 3]);
const IN_HAND: Group<1> = Group::after(ON_TABLE.end(), [KINDS]);
/// Whose Queen, her filled sides and her state.
const QUEEN: Group<3> = Group::after(IN_HAND.end(), [2, 6, STATES]);
const LAST_MOVED: Group<1> = Group::after(QUEEN.end(), [TILES]);

/// The actor, and its state or for a tile in hand its number.
const ACTOR: Group<2> = Group::after(LAST_MOVED.end(), [ACTORS, State::OnTop as usize + 1]);
/// The next groups begin with the end of the move: where it starts, or where it goes.
const REGION: Group<3> = Group::after(ACTOR.end(), [2, OFFSETS, 5]);
const RING: Group<2> = Group::after(REGION.end(), [2, RINGS]);
/// A tile that the spot touches alone, touches among others, or is on top of.
const CONTACT: Group<3> = Group::after(RING.end(), [2, 3, TILES]);
/// Steps from the tile that moved last, and whether a hop from here fills a side of the enemy Queen.
const BEARING: Group<3> = Group::after(CONTACT.end(), [2, 4, 2]);
/// How many of the enemy's cells for placing, and of the player's own, the spot touches or is.
const CROWDING: Group<3> = Group::after(BEARING.end(), [2, 5, 5]);
/// The actor, when it goes to a cell beside the one that it leaves.
const ONE_STEP: Group<1> = Group::after(CROWDING.end(), [ACTORS]);
/// The number of traits.
pub const TRAITS: usize = ONE_STEP.end();

/// The traits of one end of a move.
pub type Site = [usize; 7];

const ORIGIN: usize = 0;
const DESTINATION: usize = 1;

/// A tile that is about to be placed, moved or thrown.
#[derive(Clone, Copy)]
pub struct Mover {
    /// Below [`ACTORS`].
    pub actor: usize,
    /// The trait for what it is.
    pub role: usize,
    /// Where it stands, unless it is in hand.
    pub origin: Option<(Spot, Site)>,
    /// The trait of a move to the next cell.
    pub one_step: usize,
}

/// Bits of a mark: the enemy can place here; the player can; a hop from here attacks.
const THEIRS: u8 = 1;
const OURS: u8 = 1 << 3;
const HOP: u8 = 1 << 7;

/// A position, as the side to move sees it. All traits are below [`TRAITS`].
pub struct Outlook<'a> {
    board: &'a Board,
    pins: Pins,
    queen: Option<Spot>,
    enemy_queen: Option<Spot>,
    last_moved: Option<Spot>,
    /// By spot, as numbered in [`TILE`].
    tiles: [u8; Spot::COUNT],
    marks: [u8; Spot::COUNT],
}

impl<'a> Outlook<'a> {
    /// Surveys a board.
    #[inline]
    pub fn of(board: &'a Board) -> Outlook<'a> {
        let color = board.turn();
        let mut outlook = Outlook {
            board,
            pins: Pins::of(board),
            queen: board.queen(color),
            enemy_queen: board.queen(!color),
            last_moved: board.last_moved().next().map(|piece| board.spot(piece)),
            tiles: [0; Spot::COUNT],
            marks: [0; Spot::COUNT],
        };
        for piece in board.uncovered() {
            let tile = TILE.at([tile_kind(piece, color), outlook.pins.state(piece) as usize]);
            outlook.tiles[board.spot(piece).index()] = tile as u8;
        }
        for &spot in board.edge() {
            let is_clear_of = |color| u8::from(board.touching(spot, color).is_empty());
            outlook.marks[spot.index()] = THEIRS * is_clear_of(color) + OURS * is_clear_of(!color);
        }
        if let Some(queen) = outlook.enemy_queen {
            for side in !board.occupied(queen) {
                hops(board, queen.step(side)).for_each(|spot| outlook.marks[spot.index()] |= HOP);
            }
        }
        outlook
    }

    /// Tells `note` the traits that every move shares.
    #[inline]
    pub fn context(&self, mut note: impl FnMut(usize)) {
        let (board, color) = (self.board, self.board.turn());
        for spot in board.uncovered().map(|piece| board.spot(piece)) {
            let is_beside = |queen| usize::from(offset(spot, queen) == BESIDE);
            note(
                ON_TABLE
                    .at([self.tile(spot), is_beside(self.enemy_queen) + 2 * is_beside(self.queen)]),
            );
        }
        board
            .in_hand()
            .lowest_twins()
            .for_each(|piece| note(IN_HAND.at([tile_kind(piece, color)])));
        for owner in Color::ALL {
            let Some(spot) = board.queen(owner) else { continue };
            let queen = Piece::first(owner, Bug::Queen);
            let is_covered = !board.uncovered().has(queen);
            let state = if is_covered { State::Covered } else { self.pins.state(queen) };
            note(QUEEN.at([(owner == color).into(), count(board.occupied(spot)), state as usize]));
        }
        note(LAST_MOVED.at([self.last_moved.map_or(0, |spot| self.tile(spot))]));
    }

    /// The traits that every move of one tile shares.
    #[inline]
    pub fn mover(&self, piece: Piece) -> Mover {
        let (board, bug) = (self.board, piece.bug() as usize);
        if !board.placed().has(piece) {
            let role = ACTOR.at([bug, piece.number().into()]);
            return Mover { actor: bug, role, origin: None, one_step: ONE_STEP.at([bug]) };
        }
        let is_own = PieceSet::of_color(board.turn()).has(piece);
        let (actor, spot) = (bug + if is_own { BUGS } else { 2 * BUGS }, board.spot(piece));
        let under = board
            .raised()
            .has(piece)
            .then(|| TILE.at([tile_kind(board.under(piece), board.turn()), State::Free as usize]));
        Mover {
            actor,
            role: ACTOR.at([actor, self.pins.state(piece) as usize]),
            origin: Some((spot, self.site(ORIGIN, spot, under))),
            one_step: ONE_STEP.at([actor]),
        }
    }

    /// The traits that every move to one spot shares.
    #[inline(always)]
    pub fn destination(&self, spot: Spot) -> Site {
        self.site(DESTINATION, spot, (self.board.height(spot) > 0).then(|| self.tile(spot)))
    }

    #[inline(always)]
    fn site(&self, end: usize, spot: Spot, under: Option<usize>) -> Site {
        let occupied = self.board.occupied(spot);
        let mut sides = occupied;
        let mut neighbor = || sides.next().map_or(0, |side| self.tile(spot.step(side)));
        let contact = match under {
            Some(under) => CONTACT.at([end, 2, under]),
            None => CONTACT.at([end, (count(occupied) > 1).into(), neighbor()]),
        };
        let mark = self.marks[spot.index()];
        let around = (0..6).map(|side| self.marks[spot.step(side).index()] & !HOP);
        let crowding = usize::from(around.sum::<u8>() + (mark & !HOP));
        [
            REGION.at([end, offset(spot, self.enemy_queen), offset(spot, self.queen)]),
            RING.at([end, ring(self.board, spot, self.board.turn())]),
            contact,
            CONTACT.at([end, 1, neighbor()]),
            CONTACT.at([end, 1, neighbor()]),
            BEARING.at([end, distance(spot, self.last_moved), (mark & HOP != 0).into()]),
            CROWDING.at([end, crowding % usize::from(OURS), crowding / usize::from(OURS)]),
        ]
    }

    #[inline(always)]
    fn tile(&self, spot: Spot) -> usize {
        self.tiles[spot.index()].into()
    }
}
