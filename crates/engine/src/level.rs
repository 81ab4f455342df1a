//! The eight strengths.

use std::time::Duration;

/// A strength from 1, for a newcomer, to 8, the engine's best. The default is 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

/// How a level falls short of the best.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub nodes: Option<u64>,
    pub depth: u8,
    /// Each move is misjudged by up to this many points.
    pub misjudgement: i32,
    /// The chance, in percent, of a turn spent as a newcomer would: counting free tiles and the
    /// Queens' sides, with no thought for the reply.
    pub careless: u8,
    /// The chance, in percent, of not thinking of a tile at all on a turn.
    pub forgetful: u8,
}

const STYLES: [Style; 8] = [
    Style { nodes: Some(500), depth: 1, misjudgement: 200, careless: 100, forgetful: 65 },
    Style { nodes: Some(500), depth: 1, misjudgement: 110, careless: 90, forgetful: 40 },
    Style { nodes: Some(500), depth: 1, misjudgement: 105, careless: 50, forgetful: 20 },
    Style { nodes: Some(1_000), depth: 2, misjudgement: 140, careless: 23, forgetful: 12 },
    Style { nodes: Some(1_500), depth: 2, misjudgement: 131, careless: 9, forgetful: 7 },
    Style { nodes: Some(1_500), depth: 3, misjudgement: 102, careless: 1, forgetful: 1 },
    Style { nodes: Some(720), depth: u8::MAX, misjudgement: 20, careless: 0, forgetful: 0 },
    Style { nodes: None, depth: u8::MAX, misjudgement: 0, careless: 0, forgetful: 0 },
];

impl Level {
    /// Level 1.
    pub const WEAKEST: Level = Level(1);
    /// Level 8.
    pub const STRONGEST: Level = Level(STYLES.len() as u8);

    pub(crate) const TIME_CAP: Duration = Duration::from_secs(2);

    /// The level with this number, if there is one.
    pub fn new(number: u8) -> Option<Level> {
        (Level::WEAKEST.0..=Level::STRONGEST.0).contains(&number).then_some(Level(number))
    }

    /// From 1 to 8.
    pub const fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn style(self) -> Style {
        STYLES[usize::from(self.0) - 1]
    }
}

impl Default for Level {
    fn default() -> Level {
        Level::STRONGEST
    }
}
