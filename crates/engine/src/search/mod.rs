//! Iterative deepening at the root, one move at a time.

mod budget;
mod order;
mod past;
mod table;
mod tree;
mod tuning;

use std::cmp::Reverse;
use std::sync::Arc;

use hive_rules::fast::{Action, MoveList};
use hive_rules::{Color, Game, Piece, Position};

use self::budget::Budget;
use self::order::{Order, Queue};
use self::past::Past;
pub(crate) use self::table::Table;
use self::tree::{Tree, Window};
pub use self::tuning::Tuning;
use crate::eval::newcomer;
use crate::eval::weights::Weights;
use crate::score::{DECIDED, WIN};
use crate::tactics::winning_move;
use crate::{Analysis, Cancel, Limits, Line, Score};

const MAX_PLY: usize = 96;
const MAX_DEPTH: u8 = 64;
/// While fewer tiles than this are down, every level misjudges enough to vary its openings.
const OPENING_TILES: usize = 4;
const OPENING_MISJUDGEMENT: i32 = 30;
/// Below every estimate, and above a forced loss.
const UNSCORED: i32 = -DECIDED / 2;
/// So much of the policy's doubt weighs as one point in the order of moves at the root.
const DOUBT_PER_POINT: i32 = 6;

/// What one [`Search::step`] achieved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Nothing new to show.
    Working,
    /// Another depth is complete.
    Deepened,
    /// The search is over.
    Finished,
}

#[derive(Clone, Copy)]
struct Candidate {
    action: Action,
    /// How much a weak level overrates the move.
    bias: i32,
    /// How far the policy ranks it below its favourite.
    doubt: i32,
    score: i32,
}

impl Candidate {
    fn appeal(&self) -> i32 {
        if self.score.abs() >= DECIDED { self.score } else { self.score + self.bias }
    }
}

/// A search under way, from [`Engine::start`](crate::Engine::start).
pub struct Search {
    tree: Tree,
    position: Position,
    /// Those before `next` have been searched to `depth + 1`, and the best of them come first.
    candidates: Vec<Candidate>,
    next: usize,
    /// The best candidates that have comparable scores.
    leaders: Vec<Candidate>,
    lines: usize,
    depth: u8,
    depth_limit: u8,
    /// Looks no further than its own move.
    careless: bool,
}

impl Search {
    pub(crate) fn new(
        game: &Game,
        limits: &Limits,
        table: Table,
        weights: &Arc<Weights>,
        tuning: Tuning,
    ) -> Search {
        let budget = Budget::new(limits);
        let (board, past) = Past::of(game);
        let style = limits.level.style();
        let mut rng = fastrand::Rng::with_seed(limits.seed ^ board.key());
        let careless = rng.u8(..100) < style.careless;
        let playing = limits.lines.is_none();
        let contempt = if playing { tuning.contempt } else { 0 };
        let mut tree = Tree {
            white_draw: if board.turn() == Color::White { -contempt } else { contempt },
            weights: weights.clone(),
            order: Order::new(),
            moves: MoveList::new(),
            queues: vec![Queue::default(); MAX_PLY],
            board,
            budget,
            table,
            tuning,
            past,
        };

        tree.rank_moves(0);
        let mut actions: Vec<_> = std::iter::from_fn(|| tree.queues[0].pop()).collect();
        let forced = playing && actions.len() == 1;
        let forgotten: [bool; Piece::COUNT] =
            std::array::from_fn(|_| rng.u8(..100) < style.forgetful);
        let considered = |(action, _): &(Action, i32)| match limits.only {
            Some(only) => *action == Action::of(only),
            None => action.parts().is_none_or(|(piece, _)| !forgotten[piece.index()]),
        };
        if actions.iter().any(considered) {
            actions.retain(considered);
        }
        let opening = playing && game.position().tiles().count() < OPENING_TILES;
        let spread = style.misjudgement.max(if opening { OPENING_MISJUDGEMENT } else { 0 });
        let mut bias = || (rng.i32(-spread..=spread) + rng.i32(-spread..=spread)) / 2;
        let candidates = actions.into_iter().map(|(action, doubt)| Candidate {
            action,
            bias: bias(),
            doubt,
            score: UNSCORED,
        });

        let depth_limit = limits.depth.unwrap_or(MAX_DEPTH).min(style.depth).clamp(1, MAX_DEPTH);
        let mut search = Search {
            tree,
            position: game.position().clone(),
            candidates: candidates.collect(),
            next: 0,
            leaders: Vec::new(),
            lines: limits.lines.unwrap_or(1),
            depth: 0,
            depth_limit: if careless || forced { 1 } else { depth_limit },
            careless,
        };
        search.score_every_move();
        search
    }

    /// A copy for another thread, which helps by filling the shared table.
    pub(crate) fn helper(&self, number: usize, done: &Cancel) -> Search {
        let mut tree = self.tree.clone();
        tree.budget.cancel = Some(done.clone());
        let mut candidates = self.candidates.clone();
        if let Some(late) = candidates.get_mut(1..) {
            fastrand::Rng::with_seed(number as u64).shuffle(late);
        }
        let (position, depth) = (self.position.clone(), self.depth + (number % 2) as u8);
        Search { tree, position, candidates, leaders: Vec::new(), depth, ..*self }
    }

    /// Searches one more root move. Steps grow longer with depth, but keep to the limits.
    pub fn step(&mut self) -> Progress {
        if self.next == self.candidates.len() && self.next > 0 {
            self.next = 0;
            self.depth += 1;
            return Progress::Deepened;
        }
        self.tree.budget.look();
        if self.candidates.is_empty() || self.tree.budget.spent || self.is_deep_enough() {
            return Progress::Finished;
        }
        self.search_next();
        Progress::Working
    }

    /// What has been found so far. There is a move from the start.
    pub fn analysis(&self) -> Analysis {
        let lines = self.leaders.iter().map(|leader| self.line(leader)).collect();
        Analysis { lines, depth: self.depth, nodes: self.tree.budget.nodes }
    }

    /// The first ply, with exact scores to order the moves by.
    fn score_every_move(&mut self) {
        let tree = &mut self.tree;
        let (breadth, mut is_sound) = (3 * tree.tuning.root_breadth as usize, false);
        for (tried, candidate) in self.candidates.iter_mut().enumerate() {
            if is_sound && tried >= breadth {
                break;
            }
            candidate.score = if self.careless {
                let undo = tree.board.play(candidate.action);
                let reply = tree.result(1).unwrap_or_else(|| newcomer::evaluate(&tree.board));
                tree.board.undo(candidate.action, undo);
                -reply
            } else {
                tree.try_move(candidate.action, Window { alpha: -WIN, beta: WIN }, 1, None)
            };
            is_sound |= candidate.score > -DECIDED;
        }
        tree.budget.enforced = true;
        self.candidates.sort_by_key(|candidate| Reverse(candidate.appeal()));
        self.lines = self.lines.min(self.candidates.len());
        self.candidates[self.lines..]
            .sort_by_key(|candidate| candidate.doubt / DOUBT_PER_POINT - candidate.appeal());
        self.leaders = self.candidates[..self.lines].to_vec();
        self.next = self.candidates.len();
    }

    /// Forced results are searched well past their length, because reductions can hide a shorter.
    fn is_deep_enough(&self) -> bool {
        let is_settled = |leader: &Candidate| {
            let plies = WIN - leader.score.abs();
            plies == 1 || i32::from(self.depth) >= 2 * plies
        };
        let settled = !self.leaders.is_empty() && self.leaders.iter().all(is_settled);
        self.next == 0 && (self.depth >= self.depth_limit || settled)
    }

    fn search_next(&mut self) {
        let depth = i32::from(self.depth) + 1;
        let mut candidate = self.candidates[self.next];
        let (alpha, reduction) = if self.next < self.lines {
            (-WIN, None)
        } else {
            let rival = self.candidates[self.lines - 1].appeal();
            let alpha = if rival.abs() >= DECIDED { rival } else { rival - candidate.bias };
            (alpha, Some(self.tree.root_reduction(depth, self.next)))
        };
        let window = Window { alpha, beta: WIN };
        candidate.score = self.tree.try_move(candidate.action, window, depth, reduction);
        if self.tree.budget.spent {
            return;
        }
        if candidate.score > alpha {
            let ahead = &self.candidates[..self.next.min(self.lines)];
            let place = ahead.partition_point(|other| other.appeal() >= candidate.appeal());
            self.candidates[self.next] = candidate;
            self.candidates[place..=self.next].rotate_right(1);
        }
        self.next += 1;
        // A leader that turns out to lose is not shown before the others have had their turn.
        let is_sound = self.candidates[self.lines - 1].score > -DECIDED;
        if is_sound && self.next >= self.lines.max(self.tree.tuning.root_breadth as usize) {
            self.next = self.candidates.len();
        }
        if self.next >= self.lines && is_sound || self.next == self.candidates.len() {
            self.leaders.clear();
            self.leaders.extend(&self.candidates[..self.lines]);
        }
    }

    /// Follows the table's best moves from a candidate, for as long as they are legal.
    fn line(&self, leader: &Candidate) -> Line {
        let score = Score::from_points(leader.score);
        let length = match score {
            Score::Estimate(_) => self.depth.max(1).into(),
            Score::Win(plies) | Score::Loss(plies) => usize::from(plies),
        };
        let (mut board, mut position) = (self.tree.board.clone(), self.position.clone());
        let (mut moves, mut legal) = (Vec::new(), MoveList::new());
        let mut next = Some(leader.action);
        while let Some(action) = next.filter(|_| moves.len() < length) {
            let played = action.to_move(&position);
            if position.play(played).is_err() {
                break;
            }
            moves.push(played);
            board.play(action);
            let stored = self.tree.table.get(board.key_with_stun()).map(|entry| entry.best);
            next = winning_move(&mut board, &mut legal).or(stored);
        }
        Line { score, moves }
    }
}
