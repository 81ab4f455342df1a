//! Judging a played move.

mod proofs;
mod reasons;
mod sight;
mod verdict;
mod words;

use hive_rules::{Game, Move, Position, Refusal};

use self::proofs::{Attack, Defence};
pub use self::reasons::Reason;
pub use self::verdict::Verdict;
use self::verdict::{INACCURACY, MISTAKE, given_away, is_decided, is_opening, may_miss_win};
use crate::{Engine, Level, Limits, Line, Score};

/// A first look takes one part in so many of the nodes, and clears most moves.
const GLANCE: u64 = 8;
/// A move that seems at a glance to give away less than this is not searched again.
const HARMLESS: f32 = INACCURACY * 0.75;

/// A played move beside the best one. Scores are the player's, and count plies from before the move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// The name for the move.
    pub verdict: Verdict,
    /// The best line, whose score is that of the position before the move.
    pub best: Line,
    /// The played move and what should follow, whose score is that of the position after it.
    pub played: Line,
    /// What the rules show to be wrong, most important first. A best or good move has none.
    pub reasons: Vec<Reason>,
    /// It is the best move, and any other would have been marked.
    pub is_only_move: bool,
    /// There was a choice, past the opening, in a game that was still open.
    counts: bool,
}

impl Judgement {
    /// How much of a win a marked move gave away. The costliest moves are those that decided a game.
    pub fn cost(&self) -> f32 {
        let loss = given_away(self.best.score, self.played.score);
        match self.verdict {
            Verdict::Best | Verdict::Good => 0.0,
            Verdict::MissedWin => loss.max(MISTAKE),
            _ => loss,
        }
    }

    /// From 0 to 1, for a move that tested the player. A player's accuracy is the mean of these.
    pub fn accuracy(&self) -> Option<f32> {
        let loss = given_away(self.best.score, self.played.score).max(self.cost());
        (self.counts || self.cost() > 0.0).then(|| (1.0 - loss).powi(4))
    }
}

/// What searches say of a move, before anything is proved.
struct Weighing {
    best: Line,
    played: Line,
    /// The score of the second best move, if it was asked for.
    runner_up: Option<Score>,
}

impl Weighing {
    fn is_only_move(&self, before: &Position) -> bool {
        let best = self.best.score;
        let stands_out = |other| given_away(best, other) >= INACCURACY && !is_decided(best, other);
        self.best == self.played
            && best != Score::Win(1)
            && !is_opening(before)
            && self.runner_up.is_some_and(stands_out)
    }

    fn is_suspect(&self) -> bool {
        let (best, played) = (self.best.score, self.played.score);
        may_miss_win(best, played) || given_away(best, played) >= HARMLESS
    }
}

impl Engine {
    /// The node limit with which the page and `hive review` judge each move.
    pub const REVIEW_NODES: u64 = 80_000;

    /// Judges a move in the game's current position, with up to three searches within `limits`.
    /// Under a node limit, shorter ones come first, and are all that most moves need. Where a
    /// search finds a forced result for only one of two moves, a proof of bounded length decides
    /// whether they really differ.
    pub fn judge(
        &mut self,
        game: &Game,
        played: Move,
        limits: &Limits,
    ) -> Result<Judgement, Refusal> {
        let before = game.position();
        before.explain(played)?;
        let limits = limits.clone().level(Level::STRONGEST).lines(1);
        let glance = Limits { nodes: limits.nodes.map(|nodes| nodes / GLANCE), ..limits.clone() };
        let mut weighing = self.weigh(game, played, &glance.lines(2))?;
        if limits.nodes.is_some() && weighing.is_only_move(before) {
            weighing = self.weigh(game, played, &limits.clone().lines(2))?;
        } else if limits.nodes.is_some() && weighing.is_suspect() {
            weighing = self.weigh(game, played, &limits)?;
        }
        let is_only_move = weighing.is_only_move(before);
        let Weighing { mut best, played: mut actual, .. } = weighing;

        let mut proved = None;
        if may_miss_win(best.score, actual.score) {
            match proofs::attack(game, played) {
                Attack::Wins(plies) => {
                    actual = Line { score: Score::Win(plies), moves: vec![played] };
                }
                Attack::Fails => proved = Some(Verdict::MissedWin),
                Attack::Unknown => proved = Some(Verdict::Good),
            }
        } else if let (Score::Estimate(_), Score::Loss(plies)) = (best.score, actual.score)
            && !is_decided(best.score, actual.score)
        {
            match proofs::defence(before, best.moves[0], plies) {
                Defence::Hopeless => best = actual.clone(),
                Defence::Other(escape) => best = self.line_of(game, escape, limits),
                Defence::Stands => {}
            }
        }
        if rank(actual.score) >= rank(best.score) {
            best = actual.clone();
        }

        let verdict = proved.unwrap_or_else(|| verdict::name(before, &best, &actual));
        let misses_win = verdict == Verdict::MissedWin
            || matches!((best.score, actual.score), (Score::Win(_), Score::Loss(_)));
        let reasons = match verdict {
            Verdict::Best | Verdict::Good => Vec::new(),
            _ => reasons::explain(before, &actual, &best, misses_win),
        };
        let counts = is_only_move
            || !is_opening(before)
                && !is_decided(best.score, actual.score)
                && before.legal_moves().len() > 1;
        Ok(Judgement { verdict, best, played: actual, reasons, is_only_move, counts })
    }

    fn weigh(&mut self, game: &Game, played: Move, limits: &Limits) -> Result<Weighing, Refusal> {
        let analysis = self.search(game, limits);
        let best = analysis.lines.first().ok_or(Refusal::GameOver)?.clone();
        // Every first tile is listed on the origin, and is as good anywhere else.
        let is_first_tile = game.position().tiles().next().is_none();
        let actual = match analysis.lines.iter().find(|line| line.moves[0] == played) {
            Some(line) => line.clone(),
            None if is_first_tile && best.moves[0].piece() == played.piece() => {
                Line { score: best.score, moves: vec![played] }
            }
            None => {
                // The same depth makes the scores comparable, unless a quick win ended the search.
                let depth = match best.score {
                    Score::Estimate(_) => Some(analysis.depth),
                    Score::Win(_) | Score::Loss(_) => limits.depth,
                };
                self.line_of(game, played, Limits { depth, ..limits.clone() })
            }
        };
        let runner_up = analysis.lines.get(1).map(|line| line.score);
        Ok(Weighing { best, played: actual, runner_up })
    }

    /// The line of one legal move.
    fn line_of(&mut self, game: &Game, played: Move, limits: Limits) -> Line {
        let listed = match played {
            Move::Place { piece, .. } if game.position().tiles().next().is_none() => {
                Move::Place { piece, to: hive_rules::Cell::ORIGIN }
            }
            _ => played,
        };
        let mut line = self.search(game, &Limits { only: Some(listed), ..limits }).lines.remove(0);
        if listed != played {
            line.moves = vec![played];
        }
        line
    }
}

fn rank(score: Score) -> (i8, i32) {
    match score {
        Score::Win(plies) => (1, -i32::from(plies)),
        Score::Estimate(points) => (0, points),
        Score::Loss(plies) => (-1, plies.into()),
    }
}
