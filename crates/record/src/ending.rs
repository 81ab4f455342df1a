//! The result of a game, and how it came about.

use hive_rules::{Color, Outcome};

/// How a finished game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Ending {
    /// Nobody, in a draw.
    #[cfg_attr(feature = "js", tsify(optional))]
    pub winner: Option<Color>,
    /// What decided it.
    pub how: Termination,
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "js",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Termination {
    /// The record gives a result and no reason.
    Unknown,
    Surround,
    Resignation,
    Agreement,
    Repetition,
    Time,
}

impl Termination {
    /// Links store the place in this list.
    pub(crate) const ALL: [Termination; 6] = [
        Termination::Unknown,
        Termination::Surround,
        Termination::Resignation,
        Termination::Agreement,
        Termination::Repetition,
        Termination::Time,
    ];

    /// The value of the `Termination` tag.
    pub(crate) fn name(self) -> &'static str {
        ["Unknown", "Surround", "Resignation", "Agreement", "Repetition", "Time"][self as usize]
    }
}

impl From<Outcome> for Ending {
    fn from(outcome: Outcome) -> Ending {
        let how = match outcome {
            Outcome::Win(_) | Outcome::BothSurrounded => Termination::Surround,
            Outcome::Repetition => Termination::Repetition,
        };
        Ending { winner: outcome.winner(), how }
    }
}
