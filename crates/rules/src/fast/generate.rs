//! Listing the legal moves.

use super::board::EDGE_CAPACITY;
use super::{Action, Board, EdgeSet, MoveList, PieceSet, Shore, Spot};
use crate::{Bug, Color, Opening, Piece};

impl Board {
    /// Refills the list with every legal move, once: a pass if there is no other, and none if a
    /// Queen is surrounded.
    pub fn generate(&self, list: &mut MoveList) {
        list.clear();
        if self.outcome().is_some() {
            return;
        }
        self.list_placements(list);
        if self.queen(self.turn()).is_some() {
            self.list_relocations(list);
        }
        if list.is_empty() {
            list.push(Action::PASS);
        }
    }

    /// Whether a placement, or a move that a tile makes unaided, is legal in a game that is not
    /// over. It is much quicker than listing the moves. A pass or a throw gives `false`.
    #[inline]
    pub fn allows_unaided(&self, action: Action) -> bool {
        let Some((piece, to)) = action.parts() else { return false };
        let color = self.turn();
        let on_edge = self.height(to) == 0 && !self.occupied(to).is_empty();
        if !self.placed().has(piece) {
            return on_edge
                && self.placeable(color).has(piece)
                && self.touching(to, !color).is_empty();
        }
        let awake = self.uncovered() & !self.last_moved() & PieceSet::of_color(color);
        if !awake.has(piece)
            || self.queen(color).is_none()
            || !self.pinned(PieceSet::one(piece)).is_empty()
        {
            return false;
        }
        let reach = self.reach(piece, &mut Shore::default());
        on_edge && reach.ground.meets(self.edge_set(to))
            || reach.climbs.meets(self.spot(piece).toward(to))
    }

    /// The pieces that a player could place on their turn, given a cell.
    #[inline]
    pub fn placeable(&self, color: Color) -> PieceSet {
        let own = PieceSet::of_color(color);
        let next = (self.in_hand() & own).lowest_twins();
        let queen = next & PieceSet::of_bug(Bug::Queen);
        if queen.is_empty() {
            return next;
        }
        match (self.placed() & own).size() {
            0 if self.opening == Opening::Tournament => next & !queen,
            3.. => queen,
            _ => next,
        }
    }

    #[inline]
    fn list_placements(&self, list: &mut MoveList) {
        let pieces = self.placeable(self.turn());
        if pieces.is_empty() {
            return;
        }
        let first_tile = !self.placed().meets(PieceSet::of_color(self.turn()));
        let mut spots = [Spot::default(); EDGE_CAPACITY];
        let mut count = 0;
        for &spot in self.edge() {
            spots[count % EDGE_CAPACITY] = spot;
            count += usize::from(first_tile || self.touching(spot, !self.turn()).is_empty());
        }
        for piece in pieces {
            list.push_each(piece, &spots, count);
        }
    }

    #[inline]
    fn list_relocations(&self, list: &mut MoveList) {
        let awake = self.uncovered() & !self.last_moved();
        let own = awake & PieceSet::of_color(self.turn());
        let mut throws = [(PieceSet::NONE, EdgeSet::NONE); 2];
        for (throw, thrower) in throws.iter_mut().zip(self.throwers(self.turn()) & awake) {
            *throw = self.throws(thrower);
        }
        let liftable = own | (throws[0].0 | throws[1].0) & awake;
        let mut shore = Shore::default();
        for piece in liftable & !self.pinned(liftable) {
            // Sets merge a walk and a throw to the same cell into one move.
            let mut ground = EdgeSet::NONE;
            for (targets, landings) in throws {
                ground |= if targets.has(piece) { landings } else { EdgeSet::NONE };
            }
            if own.has(piece) {
                let reach = self.reach(piece, &mut shore);
                ground |= reach.ground;
                for side in reach.climbs {
                    list.push(Action::new(piece, self.spot(piece).step(side)));
                }
            }
            self.list_ground(piece, ground, list);
        }
    }

    #[inline]
    fn list_ground(&self, piece: Piece, ground: EdgeSet, list: &mut MoveList) {
        let roams = PieceSet::of_bug(Bug::Ant) | PieceSet::of_bug(Bug::Mosquito);
        if roams.has(piece) && ground.size() as usize * 2 > self.edge_len {
            let missed = !ground & EdgeSet((1 << self.edge_len) - 1);
            list.push_each_except(piece, &self.edge, self.edge_len, missed);
        } else {
            for place in ground {
                list.push(Action::new(piece, self.edge[place % EDGE_CAPACITY]));
            }
        }
    }
}
