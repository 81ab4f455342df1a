//! A position as a short list of facts about each player. The network has a row for each fact.

use hive_rules::fast::{Board, EdgeSet, PieceSet, Shore, Sides, Spot};
use hive_rules::{Bug, Color, Piece};

use super::Group;
use super::geometry::{count, distance};

/// The number of rows, rounded up so that a masked index needs no bounds check.
pub const FEATURES: usize = 2048;

/// What a tile on the table can do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    Covered,
    Pinned,
    Blocked,
    Free,
    OnTop,
}

const STATES: usize = 5;
const BUGS: usize = 8;
/// A bug, and whether it is the enemy's.
const TILES: usize = 2 * BUGS;
/// From none to five sides of a Queen.
const SIDES: usize = 6;

const ALWAYS: usize = 0;
const IN_HAND: Group<1> = Group::after(1, [Piece::COUNT / 2]);
pub(super) const NEAR_ENEMY_QUEEN: Group<3> = Group::after(IN_HAND.end(), [STATES, BUGS, 6]);
const NEAR_OWN_QUEEN: Group<3> = Group::after(NEAR_ENEMY_QUEEN.end(), [STATES, BUGS, 4]);
/// A bug, whether it can newly reach the enemy Queen, and how many moves it has.
const MOBILITY: Group<3> = Group::after(NEAR_OWN_QUEEN.end(), [BUGS, 2, 7]);
/// A bug, and the only tile that it touches.
const HOLDS: Group<2> = Group::after(MOBILITY.end(), [BUGS, TILES]);
/// A covered bug, and whether the top of its stack is the enemy's.
const UNDER: Group<2> = Group::after(HOLDS.end(), [BUGS, 2]);
/// A pinned bug, and how many friends and enemies it touches.
const PINNED_AMONG: Group<3> = Group::after(UNDER.end(), [BUGS, 3, 3]);
const MOSQUITO_COPIES: Group<2> = Group::after(PINNED_AMONG.end(), [2, BUGS]);
const STUNNED: Group<1> = Group::after(MOSQUITO_COPIES.end(), [BUGS]);
/// Tiles in hand, and cells to place them on.
const ROOM_TO_PLACE: Group<2> = Group::after(STUNNED.end(), [4, 10]);
const FREE_TILES: Group<1> = Group::after(ROOM_TO_PLACE.end(), [9]);
/// Free Ants and Mosquitoes that hold nothing down.
const ROAMERS: Group<1> = Group::after(FREE_TILES.end(), [4]);
/// Each of the next groups begins with how many sides of the player's Queen are filled.
pub(super) const QUEEN_STATE: Group<2> = Group::after(ROAMERS.end(), [SIDES, STATES]);
const QUEEN_GAPS: Group<2> = Group::after(QUEEN_STATE.end(), [SIDES, 4]);
const GUARDS_THAT_CAN_LEAVE: Group<2> = Group::after(QUEEN_GAPS.end(), [SIDES, 4]);
/// Open sides that the enemy can reach, and enemy tiles that can reach one.
const UNDER_ATTACK: Group<3> = Group::after(GUARDS_THAT_CAN_LEAVE.end(), [SIDES, 4, 5]);
const OPEN_TO_PLACEMENT: Group<2> = Group::after(UNDER_ATTACK.end(), [SIDES, 3]);
/// Enemy tiles in hand, or free and not yet beside her.
const ENEMY_RESERVES: Group<2> = Group::after(OPEN_TO_PLACEMENT.end(), [SIDES, 8]);
/// Whether she can be lifted, and the most open sides where her own thrower could put her.
const RESCUE: Group<3> = Group::after(ENEMY_RESERVES.end(), [SIDES, 2, 5]);
const PILLBUG_CAN_JOIN: Group<1> = Group::after(RESCUE.end(), [SIDES]);
/// A tile that the player could throw, and whether the thrower is beside the enemy Queen.
const CAN_THROW: Group<2> = Group::after(PILLBUG_CAN_JOIN.end(), [TILES, 2]);
/// The number of rows in use.
pub(super) const USED: usize = CAN_THROW.end();
const _: () = assert!(USED <= FEATURES);

/// A bug as `viewer` sees it, below [`TILES`].
#[inline]
pub(super) fn tile_kind(piece: Piece, viewer: Color) -> usize {
    piece.bug() as usize * 2 + usize::from(piece.color() != viewer)
}

/// What one player's tiles can do, as far as the Queens' facts need it.
#[derive(Default)]
struct Forces {
    free: PieceSet,
    /// Open sides of the enemy Queen that a tile can newly fill.
    targets: EdgeSet,
    attackers: usize,
    reserves: usize,
}

struct Scene<'a> {
    board: &'a Board,
    pinned: PieceSet,
    shore: Shore,
}

/// Fourteen tiles give at most four facts each, and all else fewer than forty.
const MOST_FACTS: usize = 128;

/// The facts about one player.
pub struct Facts {
    rows: [u16; MOST_FACTS],
    len: usize,
}

impl Facts {
    /// Each is below [`FEATURES`].
    #[inline]
    pub fn rows(&self) -> &[u16] {
        &self.rows[..self.len]
    }

    #[inline(always)]
    fn note(&mut self, row: usize) {
        self.rows[self.len % MOST_FACTS] = row as u16;
        self.len += 1;
    }
}

/// The facts about White, and those about Black.
#[inline]
pub fn describe(board: &Board) -> [Facts; 2] {
    let mut facts = [const { Facts { rows: [0; MOST_FACTS], len: 0 } }; 2];
    let mut scene =
        Scene { board, pinned: board.pinned(board.uncovered()), shore: Shore::default() };
    let mut room = [0; 2];
    for &spot in board.edge() {
        room[0] += usize::from(board.touching(spot, Color::Black).is_empty());
        room[1] += usize::from(board.touching(spot, Color::White).is_empty());
    }
    let white = scene.describe_tiles(Color::White, room[0], &mut facts[0]);
    let black = scene.describe_tiles(Color::Black, room[1], &mut facts[1]);
    scene.describe_queen(Color::White, &white, &black, &mut facts[0]);
    scene.describe_queen(Color::Black, &black, &white, &mut facts[1]);
    facts
}

impl Scene<'_> {
    #[inline]
    fn describe_tiles(&mut self, color: Color, room: usize, facts: &mut Facts) -> Forces {
        let board = self.board;
        let own = PieceSet::of_color(color);
        let (queen, enemy_queen) = (board.queen(color), board.queen(!color));
        let open_sides =
            enemy_queen.map_or(EdgeSet::NONE, |at| board.edge_beside(at, !board.occupied(at)));
        let mut forces = Forces::default();
        let place = |state: State, piece: Piece, facts: &mut Facts| {
            let (spot, bug) = (board.spot(piece), piece.bug() as usize);
            facts.note(NEAR_ENEMY_QUEEN.at([state as usize, bug, distance(spot, enemy_queen)]));
            facts.note(NEAR_OWN_QUEEN.at([state as usize, bug, distance(spot, queen)]));
        };

        facts.note(ALWAYS);
        for piece in board.in_hand() & own {
            facts.note(IN_HAND.at([piece.index() % (Piece::COUNT / 2)]));
            forces.reserves += 1;
        }
        facts.note(ROOM_TO_PLACE.at([forces.reserves.div_ceil(2), room]));
        for piece in board.placed() & !board.uncovered() & own {
            place(State::Covered, piece, facts);
            let by_enemy = board.top(board.spot(piece)).color() != color;
            facts.note(UNDER.at([piece.bug() as usize, by_enemy.into()]));
        }
        for piece in self.pinned & own {
            place(State::Pinned, piece, facts);
            let touching = |color| count(board.touching(board.spot(piece), color));
            facts.note(PINNED_AMONG.at([piece.bug() as usize, touching(color), touching(!color)]));
        }
        let (mut free_tiles, mut roamers) = (0, 0);
        for piece in board.uncovered() & !self.pinned & own {
            let (spot, bug) = (board.spot(piece), piece.bug() as usize);
            let reach = board.reach(piece, &mut self.shore);
            let moves = reach.ground.size() as usize + count(reach.climbs);
            let on_top = board.raised().has(piece);
            let state = match moves {
                0 => State::Blocked,
                _ if on_top => State::OnTop,
                _ => State::Free,
            };
            place(state, piece, facts);
            if moves == 0 {
                continue;
            }
            let spare = on_top || distance(spot, enemy_queen) > 1;
            let targets = if spare { reach.ground & open_sides } else { EdgeSet::NONE };
            facts.note(MOBILITY.at([bug, usize::from(!targets.is_empty()), moves - 1]));
            forces.free |= PieceSet::one(piece);
            forces.targets |= targets;
            forces.attackers += usize::from(!targets.is_empty());
            forces.reserves += usize::from(spare);
            free_tiles += 1;
            let held = only_neighbor(board, spot).filter(|_| !on_top);
            if let Some(held) = held {
                facts.note(HOLDS.at([bug, tile_kind(held, color)]));
            }
            roamers += usize::from(moves > 8 && spare && held.is_none_or(|held| own.has(held)));
        }
        facts.note(FREE_TILES.at([free_tiles]));
        facts.note(ROAMERS.at([roamers]));
        if color == board.turn() {
            (board.last_moved() & own)
                .for_each(|piece| facts.note(STUNNED.at([piece.bug() as usize])));
        }
        self.describe_powers(color, facts);
        forces
    }

    /// What the Mosquito copies, and what can be thrown.
    #[inline]
    fn describe_powers(&self, color: Color, facts: &mut Facts) {
        let board = self.board;
        let mosquito = Piece::first(color, Bug::Mosquito);
        if (board.uncovered() & !board.raised()).has(mosquito) {
            let spot = board.spot(mosquito);
            let pinned = usize::from(self.pinned.has(mosquito));
            let mut neighbors = board.pieces_on(spot, board.occupied(spot));
            while let Some(copied) = neighbors.next() {
                neighbors &= !PieceSet::of_bug(copied.bug());
                facts.note(MOSQUITO_COPIES.at([pinned, copied.bug() as usize]));
            }
        }
        for thrower in board.throwers(color) {
            let spot = board.spot(thrower);
            if board.occupied(spot) != Sides::ALL {
                let attacks = usize::from(distance(spot, board.queen(!color)) == 1);
                for target in board.pieces_on(spot, board.occupied(spot)) & self.liftable() {
                    facts.note(CAN_THROW.at([tile_kind(target, color), attacks]));
                }
            }
        }
    }

    #[inline]
    fn describe_queen(&self, color: Color, own: &Forces, enemy: &Forces, facts: &mut Facts) {
        let board = self.board;
        let Some(spot) = board.queen(color) else { return };
        let queen = Piece::first(color, Bug::Queen);
        let occupied = board.occupied(spot);
        let filled = count(occupied);
        let state = match () {
            () if !board.uncovered().has(queen) => State::Covered,
            () if self.pinned.has(queen) => State::Pinned,
            () if own.free.has(queen) => State::Free,
            () => State::Blocked,
        };
        facts.note(QUEEN_STATE.at([filled, state as usize]));
        facts.note(QUEEN_GAPS.at([filled, occupied.arcs().into()]));
        let guards = board.pieces_on(spot, occupied) & own.free & !board.raised();
        facts.note(GUARDS_THAT_CAN_LEAVE.at([filled, guards.size() as usize]));
        facts.note(UNDER_ATTACK.at([filled, enemy.targets.size() as usize, enemy.attackers]));
        facts.note(ENEMY_RESERVES.at([filled, enemy.reserves]));

        let placements = |player: Color| {
            (!occupied).filter(|&side| board.touching(spot.step(side), !player).is_empty()).count()
        };
        if board.top(spot).color() != color && board.in_hand().meets(PieceSet::of_color(!color)) {
            facts.note(OPEN_TO_PLACEMENT.at([filled, placements(!color)]));
        } else if board.in_hand().has(Piece::first(color, Bug::Pillbug)) && placements(color) > 0 {
            facts.note(PILLBUG_CAN_JOIN.at([filled]));
        }
        for thrower in board.throwers(color).map(|thrower| board.spot(thrower)) {
            if !thrower.toward(spot).is_empty() {
                let landings = (!board.occupied(thrower)).map(|side| thrower.step(side));
                let open = landings.map(|to| count(!board.occupied(to) | to.toward(spot))).max();
                facts.note(RESCUE.at([
                    filled,
                    self.liftable().has(queen).into(),
                    open.unwrap_or(0),
                ]));
            }
        }
    }

    #[inline]
    fn liftable(&self) -> PieceSet {
        self.board.uncovered() & !self.board.raised() & !self.pinned
    }
}

/// The tile beside a spot, if there is just one.
#[inline]
pub(super) fn only_neighbor(board: &Board, spot: Spot) -> Option<Piece> {
    let mut occupied = board.occupied(spot);
    let side = occupied.next()?;
    occupied.is_empty().then(|| board.top(spot.step(side)))
}
