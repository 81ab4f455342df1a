//! What the players choose before a game.

use crate::{Bug, Piece};

/// The expansion bugs in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "js", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[allow(missing_docs)]
pub struct Expansions {
    pub mosquito: bool,
    pub ladybug: bool,
    pub pillbug: bool,
}

impl Expansions {
    /// The base game.
    pub const NONE: Expansions = Expansions { mosquito: false, ladybug: false, pillbug: false };
    /// Mosquito, Ladybug and Pillbug.
    pub const ALL: Expansions = Expansions { mosquito: true, ladybug: true, pillbug: true };

    /// The eight bug sets, from [`Expansions::NONE`] to [`Expansions::ALL`].
    pub fn combinations() -> [Expansions; 8] {
        std::array::from_fn(|bits| Expansions {
            mosquito: bits & 1 != 0,
            ladybug: bits & 2 != 0,
            pillbug: bits & 4 != 0,
        })
    }

    /// Whether a game with these expansions has this bug. Every game has the base bugs.
    pub const fn has(self, bug: Bug) -> bool {
        match bug {
            Bug::Mosquito => self.mosquito,
            Bug::Ladybug => self.ladybug,
            Bug::Pillbug => self.pillbug,
            _ => true,
        }
    }

    /// These expansions, and the one that brings `bug`.
    #[must_use]
    pub fn with(self, bug: Bug) -> Expansions {
        Expansions {
            mosquito: self.mosquito || bug == Bug::Mosquito,
            ladybug: self.ladybug || bug == Bug::Ladybug,
            pillbug: self.pillbug || bug == Bug::Pillbug,
        }
    }

    /// Both players' pieces.
    pub fn pieces(self) -> impl Iterator<Item = Piece> + Clone {
        Piece::all().filter(move |piece| self.has(piece.bug()))
    }
}

/// Whether a player's first tile may be the Queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "js",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub enum Opening {
    /// It may, as in the 2010 rules.
    Free,
    /// It may not.
    Tournament,
}

/// What the third occurrence of a position does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "js",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub enum Repetition {
    /// Nothing by itself: the players may agree a draw.
    Agreement,
    /// The game is drawn at once.
    Automatic,
}

/// The options of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "js", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Rules {
    pub expansions: Expansions,
    pub opening: Opening,
    pub repetition: Repetition,
}

impl Rules {
    /// The base bugs, the Queen may open, and repetition draws by agreement.
    pub const CLASSIC: Rules = Rules::new(Expansions::NONE, Opening::Free, Repetition::Agreement);
    /// All three expansions and the tournament opening.
    pub const ULTIMATE: Rules =
        Rules::new(Expansions::ALL, Opening::Tournament, Repetition::Agreement);
    /// Classic with the Mosquito and the Ladybug.
    pub const KOREAN_COMPACT: Rules = Rules::new(
        Expansions { mosquito: true, ladybug: true, pillbug: false },
        Opening::Free,
        Repetition::Agreement,
    );

    /// Any combination of the options.
    pub const fn new(expansions: Expansions, opening: Opening, repetition: Repetition) -> Rules {
        Rules { expansions, opening, repetition }
    }

    /// The rules that engines play by: the tournament opening and an automatic threefold draw.
    pub const fn tournament(expansions: Expansions) -> Rules {
        Rules::new(expansions, Opening::Tournament, Repetition::Automatic)
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::CLASSIC
    }
}
