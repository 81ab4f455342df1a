//! Judging a played move.

mod proofs;
mod reasons;

use hive_rules::{Game, Move, Refusal};

use self::proofs::{Attack, Defence, VISIBLE_PLIES};
pub use self::reasons::Reason;
use crate::{Engine, Level, Limits, Line, Score};

/// How much of the expected result a move must give away to earn each name.
const INACCURACY: f32 = 0.08;
const MISTAKE: f32 = 0.15;
const BLUNDER: f32 = 0.28;

/// What a coach would call a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub enum Verdict {
    /// The engine found nothing better.
    Best,
    /// It gives little away.
    Good,
    /// It gives away 8% of a win or more.
    Inaccuracy,
    /// It gives away 15% or more.
    Mistake,
    /// It gives away 28% or more.
    Blunder,
    /// There was a forced win of at most four moves, and this is proved not to be one.
    MissedWin,
}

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
}

impl Engine {
    /// Judges a move in the game's current position, with up to three searches within `limits`.
    /// Where a search finds a forced result for only one of two moves, a proof of bounded length
    /// decides whether they really differ.
    pub fn judge(
        &mut self,
        game: &Game,
        played: Move,
        limits: &Limits,
    ) -> Result<Judgement, Refusal> {
        let before = game.position();
        let mut after = before.clone();
        after.play(played)?;
        let limits = limits.clone().level(Level::STRONGEST).lines(1);
        let analysis = self.search(game, &limits);
        let mut best = analysis.lines.into_iter().next().ok_or(Refusal::GameOver)?;
        // Every first tile is listed on the origin, and is as good anywhere else.
        let same_opening =
            before.tiles().next().is_none() && best.moves[0].piece() == played.piece();
        let mut actual = best.clone();
        if same_opening && best.moves[0] != played {
            actual.moves = vec![played];
        } else if best.moves[0] != played {
            // The same depth makes the scores comparable, unless a quick win ended the search.
            let depth = match best.score {
                Score::Estimate(_) => Some(analysis.depth),
                Score::Win(_) | Score::Loss(_) => limits.depth,
            };
            actual = self.line_of(game, played, Limits { depth, ..limits.clone() });
        }
        let mut misses_win = false;
        match (best.score, actual.score) {
            (Score::Win(_), Score::Loss(_)) => misses_win = true,
            (Score::Win(..=VISIBLE_PLIES), Score::Estimate(_)) => {
                match proofs::attack(game, played) {
                    Attack::Wins(plies) => {
                        actual = Line { score: Score::Win(plies), moves: vec![played] };
                    }
                    Attack::Fails => misses_win = true,
                    Attack::Unknown => {
                        let verdict = Verdict::Good;
                        return Ok(Judgement { verdict, best, played: actual, reasons: vec![] });
                    }
                }
            }
            (Score::Estimate(_), Score::Loss(plies)) => {
                match proofs::defence(before, best.moves[0], plies) {
                    Defence::Hopeless => best = actual.clone(),
                    Defence::Other(escape) => {
                        best = self.line_of(game, escape, limits);
                    }
                    Defence::Stands => {}
                }
            }
            _ => {}
        }
        if rank(actual.score) >= rank(best.score) {
            best = actual.clone();
        }
        let verdict = verdict(&best, &actual);
        let reasons = match verdict {
            Verdict::Best | Verdict::Good => Vec::new(),
            _ => reasons::explain(before, &actual, &best, misses_win),
        };
        Ok(Judgement { verdict, best, played: actual, reasons })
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

fn verdict(best: &Line, played: &Line) -> Verdict {
    let given_away = best.score.expectation() - played.score.expectation();
    match (best.score, played.score) {
        _ if best == played => Verdict::Best,
        (Score::Win(..=VISIBLE_PLIES), Score::Estimate(_)) => Verdict::MissedWin,
        _ if given_away >= BLUNDER => Verdict::Blunder,
        // The move may well win too, beyond what the search and the prover can see.
        (Score::Win(_), Score::Estimate(_)) => Verdict::Good,
        _ if given_away >= MISTAKE => Verdict::Mistake,
        // However bad the position, a player wants to know where it became lost by force.
        (Score::Estimate(_), Score::Loss(..=4)) => Verdict::Mistake,
        _ if given_away >= INACCURACY => Verdict::Inaccuracy,
        _ => Verdict::Good,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_that_keeps_a_clear_lead_is_not_blamed_for_a_long_win_elsewhere() {
        let line = |score| Line { score, moves: vec![Move::Pass] };
        let beside_long_win =
            |points| verdict(&line(Score::Win(9)), &line(Score::Estimate(points)));
        assert_eq!(
            [400, 250, 0].map(beside_long_win),
            [Verdict::Good, Verdict::Good, Verdict::Blunder]
        );
    }
}
