//! Principal-variation search below the root.
//!
//! Pruning never makes a forced result: a player who has found only losses tries every move, at
//! full depth or with a proof. So a reported win is real, though a shorter one may exist.

use std::sync::Arc;

use hive_rules::Color;
use hive_rules::fast::{Action, Board, MoveList};

use super::budget::Budget;
use super::order::{Order, Queue};
use super::past::Past;
use super::table::{Bound, Entry, Table};
use super::{MAX_PLY, Tuning};
use crate::eval::policy::POLICY_UNIT;
use crate::eval::weights::Weights;
use crate::score::{DECIDED, WIN};
use crate::tactics::{is_threatened, winning_move};

/// The greatest depth at which an estimate can stand in for a search.
const SHALLOW: i32 = 7;

/// The scores of interest: above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// Asks only whether a score is above `alpha`.
    fn above(alpha: i32) -> Window {
        Window { alpha, beta: alpha + 1 }
    }

    fn is_wide(self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// One thread's search state.
#[derive(Clone)]
pub(super) struct Tree {
    pub board: Board,
    pub budget: Budget,
    pub table: Table,
    pub weights: Arc<Weights>,
    pub tuning: Tuning,
    pub past: Past,
    pub order: Order,
    /// What a draw is worth to White.
    pub white_draw: i32,
    pub moves: MoveList,
    pub queues: Vec<Queue>,
}

impl Tree {
    /// The score of a move, searched to `depth` with itself included. With a `reduction` it is first
    /// asked, that much less deeply, only whether it beats alpha.
    pub fn try_move(
        &mut self,
        action: Action,
        window: Window,
        depth: i32,
        reduction: Option<i32>,
    ) -> i32 {
        self.past.path.push(self.board.key());
        let undo = self.board.play(action);
        let mut reply = |Window { alpha, beta }, depth| {
            -self.search(Window { alpha: -beta, beta: -alpha }, depth - 1)
        };
        let score = match reduction {
            None => reply(window, depth),
            Some(reduction) => {
                let mut score = reply(Window::above(window.alpha), depth - reduction);
                if score > window.alpha && reduction > 0 {
                    score = reply(Window::above(window.alpha), depth);
                }
                if score > window.alpha && score < window.beta {
                    score = reply(window, depth);
                }
                score
            }
        };
        self.board.undo(action, undo);
        self.past.path.pop();
        score
    }

    /// The plies taken from a move at the root that has `tried` before it.
    pub fn root_reduction(&self, depth: i32, tried: usize) -> i32 {
        (lateness(depth, tried) * self.tuning.root_reduction / (100 * PLY) - 1).clamp(0, depth - 1)
    }

    /// The plies taken from a move below the root.
    #[inline]
    fn reduction(&self, depth: i32, tried: usize, doubt: i32, on_main_line: bool) -> i32 {
        let hundredths = lateness(depth, tried) * self.tuning.reduction / PLY
            + doubt * self.tuning.doubt_reduction / POLICY_UNIT;
        (hundredths / 100 - i32::from(on_main_line)).clamp(0, depth - 1)
    }

    /// The score of a finished game for the side to move.
    pub fn result(&self, ply: usize) -> Option<i32> {
        let win = WIN - ply as i32;
        Some(match self.board.outcome()?.winner() {
            Some(winner) if winner == self.board.turn() => win,
            Some(_) => -win,
            None => self.draw(),
        })
    }

    fn draw(&self) -> i32 {
        if self.board.turn() == Color::White { self.white_draw } else { -self.white_draw }
    }

    fn search(&mut self, window: Window, depth: i32) -> i32 {
        let ply = self.past.path.len();
        if self.budget.spend() {
            return 0;
        }
        if let Some(result) = self.result(ply) {
            return result;
        }
        if self.past.draws(self.board.key()) {
            return self.draw();
        }
        let next_win = WIN - ply as i32 - 1;
        if winning_move(&mut self.board, &mut self.moves).is_some() {
            return next_win;
        }
        if window.alpha >= next_win - 1 {
            return next_win - 1;
        }

        let key = self.board.key_with_stun();
        let known = self.table.get(key);
        if let Some(score) = known.and_then(|entry| settled(entry, window, depth, ply)) {
            return score;
        }
        let estimate = known.map_or_else(
            || self.weights.value.evaluate(&self.board),
            |entry| entry.estimate.into(),
        );
        let hint = known.map_or(Action::PASS, |entry| entry.best);
        let guess = known.map_or(estimate, corrected);

        let (best, score, bound) = if depth <= 0 || ply + 1 >= MAX_PLY {
            if known.is_some() {
                return guess;
            }
            (hint, estimate, Bound::Exact)
        } else if let Some((score, bound)) = self.foregone(guess, window, depth) {
            (hint, score, bound)
        } else {
            self.try_moves(hint, window, depth)
        };
        if !self.budget.spent {
            let (score, estimate) = (shifted(score, ply as i32) as i16, estimate as i16);
            self.table.put(key, Entry { best, score, estimate, depth: depth.max(0) as u8, bound });
        }
        score
    }

    /// The score of a position that is so good or so bad that no move need be tried.
    #[inline]
    fn foregone(&mut self, estimate: i32, window: Window, depth: i32) -> Option<(i32, Bound)> {
        if window.is_wide() || window.beta.abs() >= DECIDED || depth > SHALLOW {
            return None;
        }
        let lead = estimate - window.beta;
        if -lead > self.tuning.hopeless + self.tuning.hopeless_margin * depth {
            return Some((window.alpha + lead / 2, Bound::AtMost));
        }
        let is_safe = lead >= self.tuning.safe_margin * depth
            && !is_threatened(&mut self.board, &mut self.moves);
        is_safe.then_some((window.beta + lead / 2, Bound::AtLeast))
    }

    /// `hint` is the best move of an earlier visit, or a pass.
    fn try_moves(&mut self, hint: Action, mut window: Window, depth: i32) -> (Action, i32, Bound) {
        const REMEMBERED: usize = 16;
        let (ply, on_main_line) = (self.past.path.len(), window.is_wide());
        let (breadth, most_doubt) = self.breadth(depth, on_main_line);
        let (mut best, mut best_score, mut bound) = (hint, -WIN, Bound::AtMost);
        let mut failed = [Action::PASS; REMEMBERED];
        let mut tried = 0;

        // The hint often cuts off, and then the other moves are never listed or ranked.
        let hint = Some(hint).filter(|&hint| self.is_legal(hint));
        let mut ranked = false;
        while tried < breadth || best_score <= -DECIDED {
            let (action, doubt) = match hint {
                Some(hint) if tried == 0 => (hint, 0),
                _ => {
                    if !std::mem::replace(&mut ranked, true) {
                        self.rank_moves(ply);
                    }
                    match self.queues[ply].pop() {
                        None => break,
                        Some((action, _)) if Some(action) == hint => continue,
                        Some((_, doubt)) if doubt > most_doubt && best_score > -DECIDED => break,
                        Some(next) => next,
                    }
                }
            };
            let reduction = (tried > 0).then(|| self.reduction(depth, tried, doubt, on_main_line));
            let score = self.try_move(action, window, depth, reduction);
            if self.budget.spent {
                break;
            }
            best_score = best_score.max(score);
            if score >= window.beta {
                self.order.reward(&self.board, action, &failed[..tried.min(REMEMBERED)], depth);
                return (action, score, Bound::AtLeast);
            }
            if score > window.alpha {
                (best, bound, window.alpha) = (action, Bound::Exact, score);
            }
            failed[tried % REMEMBERED] = action;
            tried += 1;
        }
        (best, best_score, bound)
    }

    /// How many moves are worth trying, and the most doubt that one may have.
    fn breadth(&self, depth: i32, on_main_line: bool) -> (usize, i32) {
        let moves = self.tuning.breadth + self.tuning.breadth_growth * depth * depth;
        let doubt = self.tuning.doubt + self.tuning.doubt_growth * depth;
        let (moves, doubt) =
            if on_main_line { (2 * moves, doubt + POLICY_UNIT) } else { (moves, doubt) };
        (moves.max(1) as usize, doubt)
    }

    /// A stored move may be illegal here, because a key does not tell twins apart.
    fn is_legal(&mut self, hint: Action) -> bool {
        hint != Action::PASS
            && (self.board.allows_unaided(hint) || {
                self.board.generate(&mut self.moves);
                self.moves.contains(&hint)
            })
    }

    /// Fills this ply's queue.
    pub fn rank_moves(&mut self, ply: usize) {
        self.board.generate(&mut self.moves);
        let knowledge = (&*self.weights, &self.tuning);
        self.order.rank(&self.board, &self.moves, knowledge, &mut self.queues[ply]);
        self.budget.nodes += self.tuning.ranking_cost as u64;
    }
}

/// The stored score, if it answers the question.
#[inline]
fn settled(entry: Entry, window: Window, depth: i32, ply: usize) -> Option<i32> {
    let score = shifted(entry.score.into(), -(ply as i32));
    let answers = match entry.bound {
        Bound::AtLeast => score >= window.beta,
        Bound::AtMost => score <= window.alpha,
        Bound::Exact => true,
    };
    (answers && i32::from(entry.depth) >= depth && (depth <= 0 || !window.is_wide()))
        .then_some(score)
}

/// The estimate, brought within the bound that a search has found. No forced result is guessed.
#[inline]
fn corrected(Entry { score, estimate, bound, .. }: Entry) -> i32 {
    i32::from(match bound {
        _ if i32::from(score).abs() >= DECIDED => estimate,
        Bound::AtLeast => score.max(estimate),
        Bound::AtMost => score.min(estimate),
        Bound::Exact => score,
    })
}

/// The table counts a forced result from its own position, and the search from the root.
#[inline]
fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECIDED { score + score.signum() * plies } else { score }
}

const LN_UNIT: i32 = 16;
const PLY: i32 = LN_UNIT * LN_UNIT;

/// `ln(depth) × ln(tried)`, where one is [`PLY`].
#[inline]
fn lateness(depth: i32, tried: usize) -> i32 {
    ln(depth as usize) * ln(tried)
}

/// The natural logarithm in sixteenths, in integers so that every device searches alike.
#[inline]
fn ln(number: usize) -> i32 {
    static TABLE: [u8; 128] = {
        let mut table = [0; 128];
        let mut number = 1;
        while number < 128 {
            // log2 of the 16th power, times ln 2.
            table[number] = ((number as u128).pow(16).ilog2() * 693 / 1000) as u8;
            number += 1;
        }
        table
    };
    TABLE[number.min(127)].into()
}
