//! Where each bug can go, as sets.

use super::board::EDGE_CAPACITY;
use super::{Board, EdgeSet, PieceSet, Sides, Spot};
use crate::{Bug, Color, Piece};

/// The destinations of one tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    /// Empty cells.
    pub ground: EdgeSet,
    /// The sides on which it can climb a stack.
    pub climbs: Sides,
}

/// What all Ants share about the edge of the hive. It is worked out when first needed, and holds
/// until a move is played or undone.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shore {
    whole: Option<Survey>,
    /// The slides that the first Ant to ask is cut off from: as a rule, those inside caves.
    apart: Option<Survey>,
}

#[derive(Clone, Copy, Debug)]
struct Survey {
    /// The cells from which some slide leads.
    slidable: EdgeSet,
    /// Slides form closed loops. The loop round the hive turns by +6, and one inside a cave by −6.
    turning: i32,
}

const ONE_LOOP: i32 = 6;

impl Board {
    /// Where an uncovered, unpinned tile can go unaided.
    #[inline]
    pub fn reach(&self, piece: Piece, shore: &mut Shore) -> Reach {
        let from = self.spot(piece);
        let ground = match piece.bug() {
            Bug::Queen | Bug::Pillbug => self.one_slide(from),
            Bug::Spider => self.spider(from),
            Bug::Grasshopper => self.grasshopper(from),
            Bug::Ant => self.ant(from, shore),
            Bug::Ladybug => self.ladybug(from),
            Bug::Beetle => return self.beetle(from),
            Bug::Mosquito => return self.mosquito(from, shore),
        };
        Reach { ground, climbs: Sides::NONE }
    }

    /// A player's tiles that have the power to throw, stunned or not.
    #[inline]
    pub fn throwers(&self, color: Color) -> PieceSet {
        let pillbugs = self.uncovered() & PieceSet::of_bug(Bug::Pillbug);
        let mut throwers = pillbugs & PieceSet::of_color(color);
        let mosquito = Piece::first(color, Bug::Mosquito);
        let touches = |pillbug| !self.spot(mosquito).toward(self.spot(pillbug)).is_empty();
        if (self.uncovered() & !self.raised()).has(mosquito) && { pillbugs }.any(touches) {
            throwers |= PieceSet::one(mosquito);
        }
        throwers
    }

    /// The tiles that a thrower could lift, pins and stuns aside, and where they could land.
    #[inline]
    pub fn throws(&self, thrower: Piece) -> (PieceSet, EdgeSet) {
        let spot = self.spot(thrower);
        let (open, occupied) = (self.ungated(spot, 1), self.occupied(spot));
        let targets = self.pieces_on(spot, open & occupied) & !self.raised();
        (targets, self.edge_beside(spot, open & !occupied))
    }

    #[inline]
    fn one_slide(&self, from: Spot) -> EdgeSet {
        self.edge_beside(from, self.occupied(from).slides())
    }

    /// The occupied sides of `spot` once the ground tile on `lifted` is gone.
    #[inline]
    fn occupied_without(&self, spot: Spot, lifted: Spot) -> Sides {
        self.occupied(spot) & !spot.toward(lifted)
    }

    /// The sides that no pair of stacks bars, for a step above the ground from `level` tiles up.
    #[inline]
    fn ungated(&self, spot: Spot, level: u8) -> Sides {
        if !self.raised().has_several() {
            return Sides::ALL;
        }
        let height = |side: usize| self.height(spot.step(side % 6));
        let open = |s| height(s + 5).min(height(s + 1)) <= height(s).max(level).max(1);
        Sides((0..6).map(|side| u8::from(open(side)) << side).sum())
    }

    #[inline]
    fn beetle(&self, from: Spot) -> Reach {
        let level = self.height(from) - 1;
        let (open, occupied) = (self.ungated(from, level), self.occupied(from));
        let steps = if level == 0 { occupied.slides() } else { open & !occupied };
        Reach { ground: self.edge_beside(from, steps), climbs: open & occupied }
    }

    #[inline]
    fn grasshopper(&self, from: Spot) -> EdgeSet {
        let mut landings = EdgeSet::NONE;
        for side in self.occupied(from) {
            let mut spot = from.step(side).step(side);
            while self.height(spot) > 0 {
                spot = spot.step(side);
            }
            landings |= self.edge_set(spot);
        }
        landings
    }

    #[inline]
    fn spider(&self, from: Spot) -> EdgeSet {
        let onward = |spot: Spot, came| {
            self.occupied_without(spot, from).slides() & !Sides::facing(came) & !spot.toward(from)
        };
        let mut ends = EdgeSet::NONE;
        for first_side in self.occupied(from).slides() {
            let first = from.step(first_side);
            for second_side in onward(first, first_side) {
                let second = first.step(second_side);
                ends |= self.edge_beside(second, onward(second, second_side));
            }
        }
        ends
    }

    fn ladybug(&self, from: Spot) -> EdgeSet {
        let open = |spot| self.ungated(spot, self.height(spot));
        let mut seconds = PieceSet::NONE;
        for side in self.occupied(from) & self.ungated(from, 0) {
            let first = from.step(side);
            seconds |= self.pieces_on(first, self.occupied_without(first, from) & open(first));
        }
        seconds.map(|piece| self.spot(piece)).fold(EdgeSet::NONE, |ends, second| {
            ends | self.edge_beside(second, open(second) & !self.occupied(second))
        })
    }

    fn mosquito(&self, from: Spot, shore: &mut Shore) -> Reach {
        if self.height(from) > 1 {
            return self.beetle(from);
        }
        let neighbors = self.pieces_on(from, self.occupied(from));
        let touches = |bug| neighbors.meets(PieceSet::of_bug(bug));
        let mut reach = if touches(Bug::Beetle) { self.beetle(from) } else { Reach::default() };
        if touches(Bug::Ant) {
            reach.ground |= self.ant(from, shore);
        } else {
            if touches(Bug::Queen) || touches(Bug::Pillbug) {
                reach.ground |= self.one_slide(from);
            }
            if touches(Bug::Spider) {
                reach.ground |= self.spider(from);
            }
        }
        if touches(Bug::Grasshopper) {
            reach.ground |= self.grasshopper(from);
        }
        if touches(Bug::Ladybug) {
            reach.ground |= self.ladybug(from);
        }
        reach
    }

    /// While the slides form one loop, an Ant reaches every cell that has a slide, with no walk.
    /// Lifting the Ant changes only its own cell and those beside it.
    #[inline]
    fn ant(&self, from: Spot, shore: &mut Shore) -> EdgeSet {
        let occupied = self.occupied(from);
        if occupied.slides().is_empty() {
            return EdgeSet::NONE;
        }
        let whole = *shore.whole.get_or_insert_with(|| self.survey());
        let Survey { mut slidable, mut turning } = whole;
        turning += occupied.turning();
        for side in !occupied {
            let spot = from.step(side);
            let before = self.occupied(spot);
            let after = before & !Sides::facing(side);
            turning += after.turning() - before.turning();
            let changed = before.slides().is_empty() != after.slides().is_empty();
            slidable.0 ^= self.edge_set(spot).0 * u64::from(changed);
        }
        if turning == ONE_LOOP {
            return slidable;
        }
        if whole.turning != ONE_LOOP {
            // Loops that the Ant does not touch stay as they are, and can be left out.
            let apart = *shore.apart.get_or_insert_with(|| self.survey_apart(from, whole));
            let touched = apart.slidable.meets(self.edge_beside(from, !occupied));
            if !touched && turning - apart.turning == ONE_LOOP {
                return slidable & !apart.slidable;
            }
        }
        self.ant_walk(from)
    }

    fn survey(&self) -> Survey {
        let mut survey = Survey { slidable: EdgeSet::NONE, turning: 0 };
        for &spot in self.edge().iter().rev() {
            let occupied = self.occupied(spot);
            survey.slidable.0 = survey.slidable.0 * 2 + u64::from(!occupied.slides().is_empty());
            survey.turning += occupied.turning();
        }
        survey
    }

    /// The slides that are not joined to the cells beside the tile on `from`.
    #[inline(never)]
    fn survey_apart(&self, from: Spot, whole: Survey) -> Survey {
        let joined = self.flood(self.one_slide(from), |spot| self.occupied(spot).slides());
        let slidable = whole.slidable & !joined;
        let turning = slidable.map(|place| self.occupied(self.edge[place]).turning()).sum();
        Survey { slidable, turning }
    }

    #[inline(never)]
    fn ant_walk(&self, from: Spot) -> EdgeSet {
        let slides = |spot| self.occupied_without(spot, from).slides() & !spot.toward(from);
        self.flood(self.one_slide(from), slides)
    }

    #[inline]
    fn flood(&self, start: EdgeSet, steps: impl Fn(Spot) -> Sides) -> EdgeSet {
        let (mut reached, mut frontier) = (start, start);
        // A wave at a time, so that the processor can follow both ends of a loop at once.
        while !frontier.is_empty() {
            let mut next = EdgeSet::NONE;
            for spot in frontier.map(|place| self.edge[place % EDGE_CAPACITY]) {
                next |= self.edge_beside(spot, steps(spot));
            }
            frontier = next & !reached;
            reached |= next;
        }
        reached
    }
}
