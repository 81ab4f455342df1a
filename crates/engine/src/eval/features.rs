//! A position as a short list of facts about each player. The network has a row for each fact.

use hive_rules::fast::{Board, EdgeSet, PieceSet, Shore, Sides, Spot};
use hive_rules::{Bug, Color, Piece};

use super::Group;
use super::geometry::{BESIDE, OFFSETS, RINGS, count, distance, offset, ring};
use super::pins::{BUGS, KINDS, Pins, STATES, State, only_neighbor, tile_kind};

/// From none to five sides of a Queen.
const SIDES: usize = 6;
const TILES_EACH: usize = Piece::COUNT / 2;

const IN_HAND: Group<1> = Group::after(0, [TILES_EACH]);
const NEAR_ENEMY_QUEEN: Group<3> = Group::after(IN_HAND.end(), [STATES, BUGS, OFFSETS]);
const NEAR_OWN_QUEEN: Group<3> = Group::after(NEAR_ENEMY_QUEEN.end(), [STATES, BUGS, 5]);
/// A bug, how many sides of the enemy Queen it can newly reach, and how many moves it has.
const MOBILITY: Group<3> = Group::after(NEAR_OWN_QUEEN.end(), [BUGS, 3, 7]);
/// A free bug, and the only tile that it touches.
const HOLDS: Group<2> = Group::after(MOBILITY.end(), [BUGS, KINDS]);
/// A bug on top, and the tile under it.
const STANDS_ON: Group<2> = Group::after(HOLDS.end(), [2, KINDS]);
/// A covered bug, whether the top of its stack is the enemy's, and whether the stack is a joint.
const UNDER: Group<3> = Group::after(STANDS_ON.end(), [BUGS, 2, 2]);
/// A bug, whether it is pinned, and how many friends and enemies it touches.
const AMONG: Group<4> = Group::after(UNDER.end(), [BUGS, 2, 3, 3]);
const PINNED_IN: Group<1> = Group::after(AMONG.end(), [RINGS]);
const MOSQUITO_COPIES: Group<2> = Group::after(PINNED_IN.end(), [2, BUGS]);
const STUNNED: Group<1> = Group::after(MOSQUITO_COPIES.end(), [BUGS]);
/// Tiles in hand, and cells to place them on.
const ROOM_TO_PLACE: Group<2> = Group::after(STUNNED.end(), [4, 10]);
const FREE_TILES: Group<1> = Group::after(ROOM_TO_PLACE.end(), [9]);
/// Free Ants and Mosquitoes that hold nothing down, and those that do.
const ROAMERS: Group<2> = Group::after(FREE_TILES.end(), [4, 4]);
const QUEEN_RING: Group<1> = Group::after(ROAMERS.end(), [RINGS]);
/// Each of the next groups begins with how many sides of the player's Queen are filled.
const QUEEN_STATE: Group<2> = Group::after(QUEEN_RING.end(), [SIDES, STATES]);
const GUARDS_THAT_CAN_LEAVE: Group<2> = Group::after(QUEEN_STATE.end(), [SIDES, 4]);
/// Open sides that the enemy can reach, and enemy tiles that can reach one.
const UNDER_ATTACK: Group<3> = Group::after(GUARDS_THAT_CAN_LEAVE.end(), [SIDES, 4, 5]);
/// An open side: whether the enemy can reach it, whether no tile can slide in, and whether the
/// player can place there.
const OPEN_SIDE: Group<4> = Group::after(UNDER_ATTACK.end(), [SIDES, 2, 2, 2]);
const OPEN_TO_PLACEMENT: Group<2> = Group::after(OPEN_SIDE.end(), [SIDES, 3]);
/// Enemy tiles in hand, or free and not yet beside her.
const ENEMY_RESERVES: Group<2> = Group::after(OPEN_TO_PLACEMENT.end(), [SIDES, 8]);
/// The fewest filled sides that she could have after a step.
const ESCAPE: Group<2> = Group::after(ENEMY_RESERVES.end(), [SIDES, 4]);
/// Whether she can be lifted, and the most open sides where her own thrower could put her.
const RESCUE: Group<3> = Group::after(ESCAPE.end(), [SIDES, 2, 5]);
const PILLBUG_CAN_JOIN: Group<1> = Group::after(RESCUE.end(), [SIDES]);
/// A tile that the player could throw, and whether the thrower is beside the enemy Queen.
const CAN_THROW: Group<2> = Group::after(PILLBUG_CAN_JOIN.end(), [KINDS, 2]);
/// Whether a climber is on top, and its steps from the enemy Pillbug.
const STALKS_PILLBUG: Group<2> = Group::after(CAN_THROW.end(), [2, 4]);
/// The number of facts.
pub const FEATURES: usize = STALKS_PILLBUG.end();

/// What one player's tiles can do, as far as the other facts need it.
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
    pins: Pins,
    shore: Shore,
    /// By colour, the cells to place on.
    room: [usize; 2],
}

/// Fourteen tiles give at most four facts each, and all else fewer than seventy.
const MOST_FACTS: usize = 128;

/// The facts about one player.
pub struct Facts {
    rows: [u16; MOST_FACTS],
    len: usize,
}

impl Facts {
    const NONE: Facts = Facts { rows: [0; MOST_FACTS], len: 0 };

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
    let mut facts = [Facts::NONE; 2];
    let mut room = [0; 2];
    for &spot in board.edge() {
        room[0] += usize::from(board.touching(spot, Color::Black).is_empty());
        room[1] += usize::from(board.touching(spot, Color::White).is_empty());
    }
    let mut scene = Scene { board, pins: Pins::of(board), shore: Shore::default(), room };
    let white = scene.describe_tiles(Color::White, &mut facts[0]);
    let black = scene.describe_tiles(Color::Black, &mut facts[1]);
    scene.describe_player(Color::White, &white, &black, &mut facts[0]);
    scene.describe_player(Color::Black, &black, &white, &mut facts[1]);
    facts
}

impl Scene<'_> {
    #[inline]
    fn describe_tiles(&mut self, color: Color, facts: &mut Facts) -> Forces {
        let board = self.board;
        let own = PieceSet::of_color(color);
        let (queen, enemy_queen) = (board.queen(color), board.queen(!color));
        let open_sides =
            enemy_queen.map_or(EdgeSet::NONE, |at| board.edge_beside(at, !board.occupied(at)));
        let mut forces = Forces::default();
        let place = |state: State, piece: Piece, more: &[usize], facts: &mut Facts| {
            let (spot, bug) = (board.spot(piece), piece.bug() as usize);
            let near_enemy = NEAR_ENEMY_QUEEN.at([state as usize, bug, offset(spot, enemy_queen)]);
            let near_own = NEAR_OWN_QUEEN.at([state as usize, bug, offset(spot, queen)]);
            [near_enemy, near_own].iter().chain(more).for_each(|&row| facts.note(row));
        };
        let among = |piece: Piece, pinned: bool| {
            let touching = |color| count(board.touching(board.spot(piece), color));
            AMONG.at([piece.bug() as usize, pinned.into(), touching(color), touching(!color)])
        };

        for piece in board.in_hand() & own {
            facts.note(IN_HAND.at([piece.index() % TILES_EACH]));
            forces.reserves += 1;
        }
        for piece in board.placed() & !board.uncovered() & own {
            let spot = board.spot(piece);
            let by_enemy = board.top(spot).color() != color;
            let is_joint = board.occupied(spot).arcs() > 1;
            let under = UNDER.at([piece.bug() as usize, by_enemy.into(), is_joint.into()]);
            place(State::Covered, piece, &[under], facts);
        }
        for piece in self.pins.pinned & own {
            let pinned_in = PINNED_IN.at([ring(board, board.spot(piece), color)]);
            place(self.pins.state(piece), piece, &[pinned_in, among(piece, true)], facts);
        }
        let (mut free_tiles, mut roamers) = (0, [0; 2]);
        for piece in board.uncovered() & !self.pins.pinned & own {
            let (spot, bug) = (board.spot(piece), piece.bug() as usize);
            let reach = board.reach(piece, &mut self.shore);
            let moves = reach.ground.size() as usize + count(reach.climbs);
            if moves == 0 {
                place(State::Blocked, piece, &[among(piece, false)], facts);
                continue;
            }
            let state = self.pins.state(piece);
            let spare = state == State::OnTop || offset(spot, enemy_queen) > BESIDE;
            let targets = if spare { reach.ground & open_sides } else { EdgeSet::NONE };
            let several = targets.0 & targets.0.wrapping_sub(1) != 0;
            let threats = usize::from(!targets.is_empty()) + usize::from(several);
            let contact = if state == State::OnTop {
                let is_beetle = piece.bug() == Bug::Beetle;
                STANDS_ON.at([is_beetle.into(), tile_kind(board.under(piece), color)])
            } else if let Some(held) = only_neighbor(board, spot) {
                HOLDS.at([bug, tile_kind(held, color)])
            } else {
                among(piece, false)
            };
            place(state, piece, &[MOBILITY.at([bug, threats, moves - 1]), contact], facts);
            let is_idle = spare && state != State::Holding;
            forces.free |= PieceSet::one(piece);
            forces.targets |= targets;
            forces.attackers += usize::from(!targets.is_empty());
            forces.reserves += usize::from(spare);
            free_tiles += 1;
            roamers[usize::from(!is_idle)] += usize::from(moves > 8);
        }
        facts.note(FREE_TILES.at([free_tiles]));
        facts.note(ROAMERS.at(roamers));
        forces
    }

    #[inline]
    fn describe_player(&self, color: Color, own: &Forces, enemy: &Forces, facts: &mut Facts) {
        let board = self.board;
        let hand = (board.in_hand() & PieceSet::of_color(color)).size() as usize;
        facts.note(ROOM_TO_PLACE.at([hand.div_ceil(2), self.room[color as usize]]));
        self.describe_queen(color, own, enemy, facts);
        self.describe_powers(color, facts);
        if color == board.turn() {
            (board.last_moved() & PieceSet::of_color(color))
                .for_each(|piece| facts.note(STUNNED.at([piece.bug() as usize])));
        }
        let pillbug = Piece::first(!color, Bug::Pillbug);
        if board.uncovered().has(pillbug) {
            for piece in own.free & (board.raised() | PieceSet::of_bug(Bug::Beetle)) {
                let steps = distance(board.spot(piece), Some(board.spot(pillbug)));
                facts.note(STALKS_PILLBUG.at([board.raised().has(piece).into(), steps]));
            }
        }
    }

    /// What the Mosquito copies, and what can be thrown.
    #[inline]
    fn describe_powers(&self, color: Color, facts: &mut Facts) {
        let board = self.board;
        let mosquito = Piece::first(color, Bug::Mosquito);
        if (board.uncovered() & !board.raised()).has(mosquito) {
            let spot = board.spot(mosquito);
            let pinned = usize::from(self.pins.pinned.has(mosquito));
            let mut neighbors = board.pieces_on(spot, board.occupied(spot));
            while let Some(copied) = neighbors.next() {
                neighbors &= !PieceSet::of_bug(copied.bug());
                facts.note(MOSQUITO_COPIES.at([pinned, copied.bug() as usize]));
            }
        }
        for thrower in board.throwers(color) {
            let spot = board.spot(thrower);
            if board.occupied(spot) != Sides::ALL {
                let attacks = usize::from(offset(spot, board.queen(!color)) == BESIDE);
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
            () if (self.pins.pinned | own.free).has(queen) => self.pins.state(queen),
            () => State::Blocked,
        };
        facts.note(QUEEN_RING.at([ring(board, spot, color)]));
        facts.note(QUEEN_STATE.at([filled, state as usize]));
        let guards = board.pieces_on(spot, occupied) & own.free & !board.raised();
        facts.note(GUARDS_THAT_CAN_LEAVE.at([filled, guards.size() as usize]));
        facts.note(UNDER_ATTACK.at([filled, enemy.targets.size() as usize, enemy.attackers]));
        facts.note(ENEMY_RESERVES.at([filled, enemy.reserves]));

        let can_place = |player: Color, at: Spot| board.touching(at, !player).is_empty();
        let mut placements = [0; 2];
        for open in (!occupied).map(|side| spot.step(side)) {
            let is_target = enemy.targets.meets(board.edge_set(open));
            let is_gated = board.occupied(open).slides().is_empty();
            let is_own = can_place(color, open);
            facts.note(OPEN_SIDE.at([filled, is_target.into(), is_gated.into(), is_own.into()]));
            placements[0] += usize::from(is_own);
            placements[1] += usize::from(can_place(!color, open));
        }
        let enemy_hand = board.in_hand() & PieceSet::of_color(!color);
        if board.top(spot).color() != color && !enemy_hand.is_empty() {
            facts.note(OPEN_TO_PLACEMENT.at([filled, placements[1]]));
        } else if board.in_hand().has(Piece::first(color, Bug::Pillbug)) && placements[0] > 0 {
            facts.note(PILLBUG_CAN_JOIN.at([filled]));
        }
        let filled_at = |to: Spot| count(board.occupied(to) & !to.toward(spot));
        if own.free.has(queen) {
            let fewest = occupied.slides().map(|side| filled_at(spot.step(side))).min();
            facts.note(ESCAPE.at([filled, fewest.unwrap_or(0).saturating_sub(1)]));
        }
        for thrower in board.throwers(color).map(|thrower| board.spot(thrower)) {
            if !thrower.toward(spot).is_empty() {
                let landings = (!board.occupied(thrower)).map(|side| thrower.step(side));
                let open = landings.map(|to| SIDES - filled_at(to)).max().unwrap_or(0);
                facts.note(RESCUE.at([filled, self.liftable().has(queen).into(), open]));
            }
        }
    }

    #[inline]
    fn liftable(&self) -> PieceSet {
        self.board.uncovered() & !self.board.raised() & !self.pins.pinned
    }
}
