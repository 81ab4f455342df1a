#![doc = include_str!("../README.md")]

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
pub use coach::{
    Cause, Fall, Finding, GameResult, Judgement, Lead, Performance, Reason, Story, Summary, Topic,
    Verdict,
};
pub use engine::Engine;
pub use level::Level;
pub use limits::{Cancel, Limits};
pub use prover::{Defence, Prover, Win};
pub use score::Score;
pub use search::{Progress, Search};

/// What this workspace's arena needs to train and test the engine. It may change in any version.
#[doc(hidden)]
pub mod lab {
    pub use crate::coach::Curve;
    pub use crate::eval::features::describe;
    pub use crate::eval::policy::{POLICY_LANES, POLICY_UNIT, Policy};
    pub use crate::eval::row::Row;
    pub use crate::eval::traits::{Mover, Outlook, Site};
    pub use crate::eval::value::{HIDDEN, SECOND, Value};
    pub use crate::eval::weights::{LAYER_UNIT, ROW_UNIT, Weights};
    pub use crate::search::Tuning;
}
