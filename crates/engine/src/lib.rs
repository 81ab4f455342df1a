//! A computer player for Hive.
//!
//! An [`Engine`] searches a game within some [`Limits`], at a [`Level`], and judges played moves.
//! A [`Prover`] proves forced wins exhaustively.
//!
//! ```
//! use hive_engine::{Engine, Level, Limits};
//! use hive_rules::{Game, Rules};
//!
//! let mut game = Game::new(Rules::ULTIMATE);
//! let mut engine = Engine::new();
//! let limits = Limits::at_level(Level::new(3).unwrap()).seed(7);
//! let chosen = engine.search(&game, &limits).best_move().expect("the game is not over");
//! assert!(game.play(chosen).is_ok());
//! ```

mod analysis;
mod coach;
mod engine;
mod eval;
mod level;
mod limits;
mod prover;
mod score;
mod search;
mod tactics;

pub use analysis::{Analysis, Line};
pub use coach::{Judgement, Reason, Verdict};
pub use engine::Engine;
pub use level::Level;
pub use limits::{Cancel, Limits};
pub use prover::{Defence, Prover, Win};
pub use score::Score;
pub use search::{Progress, Search};

/// What this workspace's arena needs to train and test the engine. It may change in any version.
#[doc(hidden)]
pub mod lab {
    pub use crate::eval::features::{FEATURES, Facts, describe};
    pub use crate::eval::policy::{POLICY_LANES, POLICY_UNIT, Policy};
    pub use crate::eval::row::Row;
    pub use crate::eval::traits::{ACTORS, Mover, Outlook, Site, TRAITS};
    pub use crate::eval::value::{HIDDEN, LANES, SECOND, Value};
    pub use crate::eval::weights::{LAYER_UNIT, ROW_UNIT, Weights};
    pub use crate::search::Tuning;
}
