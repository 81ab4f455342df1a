//! The engine for a web worker. `web/core/engine` is its only caller.

mod input;
mod output;

use hive_engine::{Engine, Limits, Progress, Prover, Search, Summary};
use hive_rules::Color;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::input::{GameData, JudgedGame, SearchLimits, TileMove, to_move};
use crate::output::{Analysis, Judgement, PuzzleAnswer, Solution};

/// A longer proof could take hours.
const MOST_PUZZLE_MOVES: u8 = 4;
const REFUTATION_NODES: u64 = 30_000;

#[wasm_bindgen(start)]
fn log_panics() {
    console_error_panic_hook::set_once();
}

/// The engine and its memory.
#[wasm_bindgen]
#[derive(Default)]
pub struct Computer {
    engine: Engine,
    prover: Prover,
}

#[wasm_bindgen]
impl Computer {
    /// Allocates the table of positions.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Computer {
        Computer::default()
    }

    /// Begins a search of the game's last position.
    pub fn start(
        &mut self,
        game: Ts<GameData>,
        limits: Ts<SearchLimits>,
    ) -> Result<Thought, JsError> {
        let game = game.to_rust()?.to_game()?;
        let search = self.engine.start(&game, &limits.to_rust()?.to_limits()?);
        Ok(Thought { search, player: game.position().turn(), finished: false })
    }

    /// Judges a move, or a pass, in the game's last position.
    pub fn judge(
        &mut self,
        game: Ts<GameData>,
        played: Option<Ts<TileMove>>,
        limits: Ts<SearchLimits>,
    ) -> Result<Ts<Judgement>, JsError> {
        let game = game.to_rust()?.to_game()?;
        let played = played.map(|played| played.to_rust()).transpose()?;
        let played = to_move(played.as_ref(), game.position())?;
        let limits = limits.to_rust()?.for_review().to_limits()?;
        let judgement = self.engine.judge(&game, played, &limits)?;
        Ok(Judgement::new(judgement, game.position().turn()).into_ts()?)
    }

    /// Each player's accuracy and key moments, and how the game was decided.
    #[wasm_bindgen(js_name = sumUp)]
    pub fn sum_up(&self, judged: Ts<JudgedGame>) -> Result<Ts<Summary>, JsError> {
        Ok(judged.to_rust()?.sum_up()?.into_ts()?)
    }

    /// Whether a move wins within so many moves, itself included, and the defence.
    #[wasm_bindgen(js_name = checkPuzzleMove)]
    pub fn check_puzzle_move(
        &mut self,
        game: Ts<GameData>,
        played: Option<Ts<TileMove>>,
        moves: f64,
    ) -> Result<Ts<PuzzleAnswer>, JsError> {
        let (mut game, plies) = (game.to_rust()?.to_game()?, plies_of(moves)?);
        let solver = game.position().turn();
        let played = played.map(|played| played.to_rust()).transpose()?;
        game.replay(to_move(played.as_ref(), game.position())?)?;
        let answer = if game.position().outcome().is_some_and(|end| end.winner() == Some(solver)) {
            PuzzleAnswer::Solved
        } else if let Some(defence) = self.prover.longest_defence(game.position(), plies - 1) {
            PuzzleAnswer::Correct { reply: defence.reply.into(), wins_in: defence.plies / 2 }
        } else {
            let reply =
                self.engine.search(&game, &Limits::new().nodes(REFUTATION_NODES)).best_move();
            PuzzleAnswer::Wrong { reply: reply.map(Into::into) }
        };
        Ok(answer.into_ts()?)
    }

    /// The shortest forced win, if one takes at most so many moves.
    pub fn solve(
        &mut self,
        game: Ts<GameData>,
        moves: f64,
    ) -> Result<Option<Ts<Solution>>, JsError> {
        let win = self.prover.shortest_win(game.to_rust()?.to_game()?.position(), plies_of(moves)?);
        let solution =
            win.map(|win| Solution { first: win.first.into(), moves: win.plies.div_ceil(2) });
        Ok(solution.map(|solution| solution.into_ts()).transpose()?)
    }
}

fn plies_of(moves: f64) -> Result<u8, JsError> {
    let moves = (1..=MOST_PUZZLE_MOVES).find(|&whole| f64::from(whole) == moves);
    moves.map(|moves| 2 * moves - 1).ok_or_else(|| JsError::new("a puzzle takes 1 to 4 moves"))
}

/// A search under way.
#[wasm_bindgen]
pub struct Thought {
    search: Search,
    player: Color,
    /// Whether there is nothing more to do.
    #[wasm_bindgen(readonly)]
    pub finished: bool,
}

#[wasm_bindgen]
impl Thought {
    /// Searches one more move, and tells whether that completed a depth.
    pub fn step(&mut self) -> bool {
        let progress = self.search.step();
        self.finished = progress == Progress::Finished;
        progress == Progress::Deepened
    }

    /// What has been found so far.
    pub fn analysis(&self) -> Result<Ts<Analysis>, JsError> {
        Ok(Analysis::new(self.search.analysis(), self.player).into_ts()?)
    }
}
