//! Judging a played move, and summing up a game of them.

mod cause;
mod chances;
mod proofs;
mod reasons;
mod sight;
mod story;
mod summary;
mod verdict;
mod words;

use hive_rules::{Game, Move, Position, Refusal};

pub use self::cause::{Cause, Topic};
pub use self::chances::Curve;
use self::chances::{given_away, shortfall};
use self::proofs::{Attack, Defence};
pub use self::reasons::Reason;
pub use self::story::{Fall, GameResult, Lead, Story};
pub use self::summary::{Finding, Performance, Summary};
pub use self::verdict::Verdict;
use self::verdict::{Thresholds, is_opening};
use crate::{Engine, Level, Limits, Line, Score};

/// A first look takes one part in so many of the nodes, and clears most moves.
const GLANCE: u64 = 8;
/// A second look, at a move that may deserve a mark, takes one part in so many.
const SECOND_LOOK: u64 = 3;
/// A loss and a threshold within this ratio of each other may change places in a longer search.
const NEAR: f32 = 0.8;
/// A move has no accuracy left when it falls this far short of the best, in log-odds. It is from
/// `arena coach accuracy`.
const WORST_SHORTFALL: f32 = 0.17;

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
    /// What the rules show to be wrong, most important first. A move that gives nothing away
    /// has none.
    pub reasons: Vec<Reason>,
    /// It is the best move, and any other would have been marked.
    pub is_only_move: bool,
    /// The positions that its searches and proofs visited.
    pub nodes: u64,
    /// There was a choice, past the opening, in a game that was not yet lost by force.
    is_test: bool,
}

impl Judgement {
    /// Whether the verdict is an inaccuracy or worse.
    pub fn is_fault(&self) -> bool {
        !matches!(self.verdict, Verdict::Best | Verdict::Good)
    }

    /// How much of the point the move gave away, marked or not.
    pub fn loss(&self) -> f32 {
        let loss = given_away(self.best.score, self.played.score);
        if self.verdict == Verdict::MissedWin { loss.max(Thresholds::REVIEW.mistake) } else { loss }
    }

    /// The [loss](Judgement::loss) of a marked move, and 0 for any other.
    pub fn cost(&self) -> f32 {
        if self.is_fault() { self.loss() } else { 0.0 }
    }

    /// From 0 to 1, for a move that tested the player.
    pub fn accuracy(&self) -> Option<f32> {
        self.accuracy_within(WORST_SHORTFALL)
    }

    /// For the arena, which fits the constant. It may change in any version.
    #[doc(hidden)]
    pub fn accuracy_within(&self, worst_shortfall: f32) -> Option<f32> {
        if self.is_fault() {
            return Some(0.0);
        }
        let shortfall = shortfall(self.best.score, self.played.score);
        self.is_test.then(|| (1.0 - shortfall / worst_shortfall).max(0.0))
    }
}

/// What searches say of a move, before anything is proved.
struct Weighing {
    best: Line,
    played: Line,
    /// The score of the second best move, if it was asked for.
    runner_up: Option<Score>,
    nodes: u64,
}

impl Weighing {
    fn is_only_move(&self, before: &Position, thresholds: Thresholds) -> bool {
        let best = self.best.score;
        self.best == self.played
            && best != Score::Win(1)
            && !is_opening(before)
            && self.runner_up.is_some_and(|other| match best {
                Score::Win(_) => thresholds.may_miss_win(best, other),
                _ => given_away(best, other) >= thresholds.inaccuracy,
            })
    }

    fn loss(&self) -> f32 {
        given_away(self.best.score, self.played.score)
    }

    fn after(self, earlier: &Weighing) -> Weighing {
        Weighing { nodes: earlier.nodes + self.nodes, ..self }
    }
}

impl Engine {
    /// The node limit with which the page and `hive review` judge each move.
    pub const REVIEW_NODES: u64 = 72_000;

    /// Judges a move in the game's current position, with searches within `limits`.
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
        let thresholds = Thresholds::at(limits.nodes);
        let weighing = self.weigh_enough(game, played, &limits, thresholds)?;
        let is_only_move = weighing.is_only_move(before, thresholds);
        let Weighing { mut best, played: mut actual, mut nodes, .. } = weighing;

        let mut proved = None;
        if thresholds.may_miss_win(best.score, actual.score) {
            match proofs::attack(game, played, &mut nodes) {
                Attack::Wins(plies) => {
                    actual = Line { score: Score::Win(plies), moves: vec![played] };
                }
                Attack::Fails => proved = Some(Verdict::MissedWin),
                Attack::Unknown => proved = Some(Verdict::Good),
            }
        } else if let (Score::Estimate(_), Score::Loss(plies)) = (best.score, actual.score)
            && given_away(best.score, actual.score) >= thresholds.inaccuracy
        {
            match proofs::defence(before, best.moves[0], plies, &mut nodes) {
                Defence::Hopeless => best = actual.clone(),
                Defence::Other(escape) => best = self.line_of(game, escape, limits, &mut nodes),
                Defence::Stands => {}
            }
        }
        if rank(actual.score) >= rank(best.score) {
            best = actual.clone();
        }

        let verdict = proved.unwrap_or_else(|| thresholds.name(before, &best, &actual));
        let misses_win = verdict == Verdict::MissedWin
            || matches!((best.score, actual.score), (Score::Win(_), Score::Loss(_)));
        // A player's costliest move is explained even if it is not marked.
        let reasons = if misses_win || given_away(best.score, actual.score) > 0.0 {
            reasons::explain(before, &actual, &best, misses_win)
        } else {
            Vec::new()
        };
        let is_test = !is_opening(before)
            && !matches!(best.score, Score::Loss(_))
            && before.legal_moves().len() > 1;
        Ok(Judgement { verdict, best, played: actual, reasons, is_only_move, nodes, is_test })
    }

    /// Looks again, and for longer, while the move's mark is in doubt.
    fn weigh_enough(
        &mut self,
        game: &Game,
        played: Move,
        limits: &Limits,
        thresholds: Thresholds,
    ) -> Result<Weighing, Refusal> {
        let part = |parts| Limits { nodes: limits.nodes.map(|n| n / parts), ..limits.clone() };
        let before = game.position();
        let glance = self.weigh(game, played, &part(GLANCE).lines(2))?;
        if limits.nodes.is_none() {
            return Ok(glance);
        }
        if glance.is_only_move(before, thresholds) {
            return Ok(self.weigh(game, played, &limits.clone().lines(2))?.after(&glance));
        }
        let (least, grave) = match is_opening(before) {
            true => (thresholds.blunder, thresholds.blunder),
            false => (thresholds.inaccuracy, thresholds.mistake),
        };
        if glance.loss() < NEAR * least {
            return Ok(glance);
        }
        let second = self.weigh(game, played, &part(SECOND_LOOK))?.after(&glance);
        if !(NEAR * grave..thresholds.blunder / NEAR).contains(&second.loss()) {
            return Ok(second);
        }
        let duel = self.duel(game, second.best.moves[0], played, limits).after(&second);
        Ok(match duel.best.score {
            // That one move loses does not show that the position is lost.
            Score::Loss(_) => self.weigh(game, played, limits)?.after(&duel),
            _ => duel,
        })
    }

    /// Each of two moves gets a search to itself, which sees further than one of all moves.
    fn duel(&mut self, game: &Game, rival: Move, played: Move, limits: &Limits) -> Weighing {
        let mut nodes = 0;
        let [best, played] =
            [rival, played].map(|tried| self.line_of(game, tried, limits.clone(), &mut nodes));
        Weighing { best, played, runner_up: None, nodes }
    }

    fn weigh(&mut self, game: &Game, played: Move, limits: &Limits) -> Result<Weighing, Refusal> {
        let analysis = self.search(game, limits);
        let best = analysis.lines.first().ok_or(Refusal::GameOver)?.clone();
        let mut nodes = analysis.nodes;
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
                self.line_of(game, played, Limits { depth, ..limits.clone() }, &mut nodes)
            }
        };
        let runner_up = analysis.lines.get(1).map(|line| line.score);
        Ok(Weighing { best, played: actual, runner_up, nodes })
    }

    /// The line of one legal move.
    fn line_of(&mut self, game: &Game, played: Move, limits: Limits, nodes: &mut u64) -> Line {
        let listed = match played {
            Move::Place { piece, .. } if game.position().tiles().next().is_none() => {
                Move::Place { piece, to: hive_rules::Cell::ORIGIN }
            }
            _ => played,
        };
        let mut analysis = self.search(game, &Limits { only: Some(listed), ..limits });
        *nodes += analysis.nodes;
        let mut line = analysis.lines.remove(0);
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
