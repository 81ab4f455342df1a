//! What the page sends.

use std::fmt::Display;
use std::time::Duration;

use hive_engine::{Engine, Finding, GameResult, Level, Limits, Summary, Topic};
use hive_notation::read_setup;
use hive_rules::{Cell, Color, Game, Move, Position, Rules};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::JsError;

/// A tile, such as `wA1`, and where it goes.
#[derive(Deserialize, Tsify)]
pub struct TileMove {
    piece: String,
    to: Cell,
}

/// A game: its rules, where it began and what was played.
#[derive(Deserialize, Tsify)]
pub struct GameData {
    rules: Rules,
    /// A position as text. Without it, or if it is empty, the table starts empty.
    #[tsify(optional)]
    start: Option<String>,
    /// `null` is a pass.
    #[tsify(type = "readonly (TileMove | null)[]")]
    moves: Vec<Option<TileMove>>,
}

/// A search stops at the first limit that it meets.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SearchLimits {
    /// From 1 to 8, which is the default.
    #[tsify(optional)]
    level: Option<u8>,
    /// Analyses this many best moves, instead of playing.
    #[tsify(optional)]
    lines: Option<u8>,
    /// Makes the result the same on every device that reaches it in time.
    #[tsify(optional)]
    nodes: Option<u32>,
    #[tsify(optional)]
    depth: Option<u8>,
    #[tsify(optional)]
    seed: Option<u32>,
    time_ms: u32,
}

/// A game with the judgements of its moves, which may have been stored by an earlier release.
#[derive(Deserialize, Tsify)]
pub struct JudgedGame {
    game: GameData,
    #[tsify(type = "readonly Judgement[]")]
    judgements: Vec<Judged>,
    /// How many plies were there before its players took it over.
    skipped: usize,
    #[tsify(optional)]
    result: Option<GameResult>,
}

/// What a summary reads of an `output::Judgement`.
#[derive(Deserialize)]
struct Judged {
    best: JudgedLine,
    played: JudgedLine,
    cost: f32,
    loss: Option<f32>,
    accuracy: Option<f32>,
    topic: Option<Topic>,
}

#[derive(Deserialize)]
struct JudgedLine {
    evaluation: Chances,
}

#[derive(Deserialize)]
struct Chances {
    white: f32,
}

impl JudgedGame {
    pub fn sum_up(&self) -> Result<Summary, JsError> {
        let game = self.game.to_game()?;
        let first = game.start().turn();
        let finding = |(judged, player): (&Judged, Color)| {
            let Judged { ref best, ref played, cost, loss, accuracy, topic } = *judged;
            let [before, after] = [best, played].map(|line| match player {
                Color::White => line.evaluation.white,
                Color::Black => 1.0 - line.evaluation.white,
            });
            Finding {
                before,
                after,
                loss: loss.unwrap_or(cost),
                is_fault: cost > 0.0,
                accuracy,
                topic,
            }
        };
        let players = [first, !first].into_iter().cycle();
        let findings: Vec<_> = self.judgements.iter().zip(players).map(finding).collect();
        Ok(Summary::new(&game, &findings, self.skipped, self.result))
    }
}

pub fn to_move(played: Option<&TileMove>, position: &Position) -> Result<Move, JsError> {
    let Some(TileMove { piece, to }) = played else { return Ok(Move::Pass) };
    let piece = piece.parse().map_err(|error| JsError::new(&format!("{piece}: {error}")))?;
    Ok(position.attempt(piece, *to))
}

impl GameData {
    pub fn to_game(&self) -> Result<Game, JsError> {
        let mut game = match self.start.as_deref() {
            None | Some("") => Game::new(self.rules),
            Some(text) => {
                let bad = |cause: &dyn Display| JsError::new(&format!("start position: {cause}"));
                let setup = read_setup(text).map_err(|error| bad(&error))?;
                Game::from_position(setup.build(self.rules).map_err(|problem| bad(&problem))?)
            }
        };
        for (played, number) in self.moves.iter().zip(1..) {
            game.replay(to_move(played.as_ref(), game.position())?)
                .map_err(|refusal| JsError::new(&format!("move {number}: {refusal}")))?;
        }
        Ok(game)
    }
}

impl SearchLimits {
    /// With the node limit of a review, unless another is given.
    pub fn for_review(self) -> SearchLimits {
        SearchLimits { nodes: self.nodes.or(Some(Engine::REVIEW_NODES as u32)), ..self }
    }

    pub fn to_limits(&self) -> Result<Limits, JsError> {
        let level = self.level.map_or(Some(Level::STRONGEST), Level::new);
        let mut limits = Limits::new()
            .level(level.ok_or_else(|| JsError::new("the level must be from 1 to 8"))?)
            .time(Duration::from_millis(self.time_ms.into()))
            .seed(self.seed.unwrap_or(0).into());
        limits = self.lines.map(usize::from).into_iter().fold(limits, Limits::lines);
        limits = self.nodes.map(u64::from).into_iter().fold(limits, Limits::nodes);
        Ok(self.depth.into_iter().fold(limits, Limits::depth))
    }
}
