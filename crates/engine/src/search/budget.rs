//! Counting nodes and watching the clock.

use web_time::Instant;

use crate::{Cancel, Limits};

/// About a quarter of a millisecond of search.
const NODES_PER_LOOK: u64 = 256;

#[derive(Clone)]
pub(super) struct Budget {
    pub nodes: u64,
    node_limit: u64,
    deadline: Option<Instant>,
    pub cancel: Option<Cancel>,
    /// The first ply is searched whatever the limits, so that there is a move with a score.
    pub enforced: bool,
    pub spent: bool,
}

impl Budget {
    pub fn new(limits: &Limits) -> Budget {
        Budget {
            nodes: 0,
            node_limit: limits.node_limit().unwrap_or(u64::MAX),
            deadline: limits.time.and_then(|time| Instant::now().checked_add(time - time / 50)),
            cancel: limits.cancel.clone(),
            enforced: false,
            spent: false,
        }
    }

    /// Counts a node, and tells whether the search must stop.
    #[inline]
    pub fn spend(&mut self) -> bool {
        self.nodes += u64::from(!self.spent);
        if self.nodes >= self.node_limit || self.nodes.is_multiple_of(NODES_PER_LOOK) {
            self.look();
        }
        self.spent
    }

    pub fn look(&mut self) {
        self.spent |= self.enforced
            && (self.nodes >= self.node_limit
                || self.cancel.as_ref().is_some_and(Cancel::is_cancelled)
                || self.deadline.is_some_and(|deadline| Instant::now() >= deadline));
    }
}
