//! When a search stops, and how it plays.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use hive_rules::Move;

use crate::Level;

/// Stops searches from elsewhere. Clones share one switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that is not yet thrown.
    pub fn new() -> Cancel {
        Cancel::default()
    }

    /// Makes every search that holds this switch return what it has.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`Cancel::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A search stops at the first limit that it meets, but always finishes its first ply.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Limits {
    pub(crate) time: Option<Duration>,
    pub(crate) depth: Option<u8>,
    pub(crate) nodes: Option<u64>,
    pub(crate) seed: u64,
    /// Set for analysis, and not for play.
    pub(crate) lines: Option<usize>,
    pub(crate) level: Level,
    pub(crate) cancel: Option<Cancel>,
    /// Search this move alone.
    pub(crate) only: Option<Move>,
}

impl Limits {
    /// Full strength, with no limit yet.
    pub fn new() -> Limits {
        Limits::default()
    }

    /// A level as a person meets it: with a cap of two seconds a move.
    pub fn at_level(level: Level) -> Limits {
        Limits::new().level(level).time(Level::TIME_CAP)
    }

    /// Plays at a level, within whatever limits are set. A level below the top keeps its own node
    /// limit too.
    pub fn level(self, level: Level) -> Limits {
        Limits { level, ..self }
    }

    /// Stops after this long.
    pub fn time(self, time: Duration) -> Limits {
        Limits { time: Some(time), ..self }
    }

    /// Stops after this many plies of iterative deepening.
    pub fn depth(self, depth: u8) -> Limits {
        Limits { depth: Some(depth), ..self }
    }

    /// Stops after this many positions. Such a search uses one thread and nothing from earlier
    /// searches, so its result depends only on the game, the limits and the table size.
    pub fn nodes(self, nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..self }
    }

    /// Varies the opening, and a weak level's mistakes.
    pub fn seed(self, seed: u64) -> Limits {
        Limits { seed, ..self }
    }

    /// Analyses instead of playing: scores this many best moves, calls a draw level, does not vary
    /// the opening, and searches even a forced move.
    pub fn lines(self, lines: usize) -> Limits {
        Limits { lines: Some(lines.max(1)), ..self }
    }

    /// Stops when the switch is thrown.
    pub fn cancel(self, cancel: &Cancel) -> Limits {
        Limits { cancel: Some(cancel.clone()), ..self }
    }

    pub(crate) fn node_limit(&self) -> Option<u64> {
        self.nodes.into_iter().chain(self.level.style().nodes).min()
    }
}
