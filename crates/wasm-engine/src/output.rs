//! What the page gets back. Scores are turned to White's point of view.

use hive_engine::{Reason, Score, Topic, Verdict};
use hive_rules::{Cell, Color, Move, Piece};
use serde::Serialize;
use tsify::Tsify;

/// A move that is not a pass. It can be sent back as a `TileMove`.
#[derive(Serialize, Tsify)]
pub struct Step {
    piece: Piece,
    /// Absent for a tile from the hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<Cell>,
    to: Cell,
}

/// A move by the engine; `null` is a pass.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct EngineMove(Option<Step>);

impl From<Move> for EngineMove {
    fn from(played: Move) -> EngineMove {
        let parts = played.piece().zip(played.to());
        EngineMove(parts.map(|(piece, to)| Step { piece, from: played.from(), to }))
    }
}

/// A win that cannot be stopped.
#[derive(Serialize, Tsify)]
pub struct ForcedWin {
    winner: Color,
    /// The most moves that the winner needs: "wins in N".
    moves: u16,
}

/// Who stands better.
#[derive(Serialize, Tsify)]
pub struct Evaluation {
    /// White's chances in a game between people, from 0 to 1: the height of an evaluation bar.
    white: f32,
    /// White's lead. A forced win counts as 10,000.
    points: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    forced: Option<ForcedWin>,
}

impl Evaluation {
    fn new(score: Score, player: Color) -> Evaluation {
        let (points, winner) = match score {
            Score::Estimate(points) => (points, None),
            Score::Win(_) => (10_000, Some(player)),
            Score::Loss(_) => (-10_000, Some(!player)),
        };
        let forced =
            winner.zip(score.winning_moves()).map(|(winner, moves)| ForcedWin { winner, moves });
        match player {
            Color::White => Evaluation { white: score.chances(), points, forced },
            Color::Black => Evaluation { white: 1.0 - score.chances(), points: -points, forced },
        }
    }
}

/// A move, and the play expected to follow it.
#[derive(Serialize, Tsify)]
pub struct Line {
    evaluation: Evaluation,
    /// Legal in this order, and never empty.
    moves: Vec<EngineMove>,
}

impl Line {
    fn new(line: hive_engine::Line, player: Color) -> Line {
        let moves = line.moves.into_iter().map(EngineMove::from).collect();
        Line { evaluation: Evaluation::new(line.score, player), moves }
    }
}

/// What a search has found so far.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Analysis {
    /// Best first. There are none only when a Queen is surrounded.
    lines: Vec<Line>,
    /// In plies.
    depth: u8,
    nodes: f64,
}

impl Analysis {
    pub fn new(analysis: hive_engine::Analysis, player: Color) -> Analysis {
        let lines = analysis.lines.into_iter().map(|line| Line::new(line, player)).collect();
        Analysis { lines, depth: analysis.depth, nodes: analysis.nodes as f64 }
    }
}

/// A played move beside the best one.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    verdict: Verdict,
    /// The better move, and the evaluation before the played one.
    best: Line,
    /// The played move, and the evaluation after it.
    played: Line,
    /// The most important first. There may be none.
    reasons: Vec<Reason>,
    /// It is the best move, and any other would have been marked.
    is_only_move: bool,
    /// How much of a win a marked move gave away, and 0 for any other.
    cost: f32,
    /// How much it gave away, marked or not. A report of version 1 lacks it.
    #[tsify(optional)]
    loss: f32,
    /// What its first reason has to teach.
    #[serde(skip_serializing_if = "Option::is_none")]
    topic: Option<Topic>,
    /// From 0 to 1. A move that did not test the player has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    accuracy: Option<f32>,
}

impl Judgement {
    pub fn new(judgement: hive_engine::Judgement, player: Color) -> Judgement {
        Judgement {
            verdict: judgement.verdict,
            is_only_move: judgement.is_only_move,
            cost: judgement.cost(),
            loss: judgement.loss(),
            topic: judgement.topic(),
            accuracy: judgement.accuracy(),
            best: Line::new(judgement.best, player),
            played: Line::new(judgement.played, player),
            reasons: judgement.reasons,
        }
    }
}

/// What comes of a move in a puzzle.
#[derive(Serialize, Tsify)]
#[serde(tag = "result", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[tsify(missing_as_null)]
pub enum PuzzleAnswer {
    /// The move wins the game.
    Solved,
    /// It still wins in time. `reply` is the longest defence, and after it the solver wins in
    /// `winsIn` moves: 0 if the defender had to surround their own Queen.
    Correct { reply: EngineMove, wins_in: u8 },
    /// It does not. `reply` is the engine's answer, absent if the move ended the game.
    Wrong {
        #[serde(skip_serializing_if = "Option::is_none")]
        reply: Option<EngineMove>,
    },
}

/// The start of a shortest forced win.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Solution {
    pub first: EngineMove,
    /// The solver's moves, with this one.
    pub moves: u8,
}
