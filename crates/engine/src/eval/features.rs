//! A position as a short list of facts about each player.

use hive_rules::fast::{Board, EdgeSet, PieceSet, Shore, Sides, Spot};
use hive_rules::{Bug, Color, Piece};

use super::edge::Edge;
use super::facts::*;
use super::geometry::{BESIDE, OFFSETS, count, distance, hops, offset, ring};
use super::pins::{Pins, State, only_neighbor, tile_kind};
use crate::tactics::filled_sides;

/// What one player's tiles can do, as far as the other facts need it.
#[derive(Default)]
struct Forces {
    free: PieceSet,
    /// Open sides of the enemy Queen that a tile can newly fill.
    targets: EdgeSet,
    attackers: usize,
    reserves: usize,
    /// Where each class of [`PINNERS`] can go.
    reach: [EdgeSet; PINNERS],
    climbs: PieceSet,
}

struct Scene<'a> {
    board: &'a Board,
    pins: Pins,
    shore: Shore,
    edge: Edge,
}

/// The facts about White, and those about Black.
#[inline]
pub fn describe(board: &Board) -> [Facts; 2] {
    let mut facts = [Facts::NONE; 2];
    let mut scene =
        Scene { board, pins: Pins::of(board), shore: Shore::default(), edge: Edge::of(board) };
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
        let [own_open_sides, open_sides] = [queen, enemy_queen]
            .map(|at| at.map_or(EdgeSet::NONE, |at| board.edge_beside(at, !board.occupied(at))));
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
            if spare {
                let class = if state == State::Holding { 0 } else { 1 + usize::from(moves <= 8) };
                forces.reach[class] |= reach.ground;
            }
            forces.climbs |= board.pieces_on(spot, reach.climbs);
            let is_guard = matches!(piece.bug(), Bug::Pillbug | Bug::Mosquito);
            if is_guard && offset(spot, queen) > BESIDE && reach.ground.meets(own_open_sides) {
                let is_pillbug = piece.bug() == Bug::Pillbug;
                facts.note(CAN_GUARD.at([filled_sides(board, color), is_pillbug.into()]));
            }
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
        let hand = board.in_hand() & PieceSet::of_color(color);
        let room = self.edge.room[color as usize];
        if !hand.is_empty() {
            let queen = board.queen(!color);
            let nearest = room.map(|place| offset(board.edge()[place], queen)).min();
            let climbers = PieceSet::of_bug(Bug::Beetle) | PieceSet::of_bug(Bug::Mosquito);
            facts.note(ENTRY.at([hand.meets(climbers).into(), nearest.unwrap_or(OFFSETS)]));
        }
        let hand = hand.size() as usize;
        facts.note(ROOM_TO_PLACE.at([hand.div_ceil(2), room.size() as usize]));
        self.describe_threats(color, own, enemy, facts);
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

    /// What one more move could pin, cover or free.
    #[inline]
    fn describe_threats(&self, color: Color, own: &Forces, enemy: &Forces, facts: &mut Facts) {
        let board = self.board;
        for piece in own.free & !board.raised() {
            let cells = self.edge.touching_only[piece.index()];
            let [holder, idle, slow] = enemy.reach.map(|reach| usize::from(reach.meets(cells)));
            let is_holding = self.pins.state(piece) == State::Holding;
            let pinner = holder.max(2 * idle).max(3 * slow);
            facts.note(EXPOSED.at([piece.bug() as usize, is_holding.into(), pinner]));
        }
        for piece in own.climbs & PieceSet::of_color(!color) {
            facts.note(CAN_COVER.at([piece.bug() as usize, self.pins.state(piece) as usize]));
        }
        let mut bridged = PieceSet::NONE;
        for place in
            self.edge.bridges & (own.reach[1] | own.reach[2] | self.edge.room[color as usize])
        {
            let spot = board.edge()[place];
            bridged |= board.pieces_on(spot, board.occupied(spot));
        }
        for piece in bridged & self.pins.pinned {
            facts.note(CAN_BRIDGE.at([tile_kind(piece, color)]));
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
        if enemy_hand.meets(PieceSet::of_bug(Bug::Grasshopper)) {
            let is_in_line =
                |&side: &usize| hops(board, spot.step(side)).any(|at| can_place(!color, at));
            facts.note(IN_LINE.at([filled, (!occupied).filter(is_in_line).count()]));
        }
        let filled_at = |to: Spot| count(board.occupied(to) & !to.toward(spot));
        if own.free.has(queen) {
            let fewest = occupied.slides().map(|side| filled_at(spot.step(side))).min();
            facts.note(ESCAPE.at([filled, fewest.unwrap_or(0).saturating_sub(1)]));
        }
        for thrower in board.throwers(color).map(|thrower| board.spot(thrower)) {
            if !thrower.toward(spot).is_empty() {
                let landings = (!board.occupied(thrower)).map(|side| thrower.step(side));
                let away = landings.clone().filter(|to| to.toward(spot).is_empty()).count();
                facts.note(LANDINGS.at([filled, away]));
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
