//! The engine: its memory, and the ways to run a search.

use std::sync::Arc;

use hive_rules::Game;

use crate::eval::weights::Weights;
use crate::search::{Table, Tuning};
use crate::{Analysis, Cancel, Limits, Progress, Search};

/// A computer player. It remembers positions from one search to the next.
pub struct Engine {
    pub(crate) table: Table,
    pub(crate) weights: Arc<Weights>,
    pub(crate) tuning: Tuning,
    threads: usize,
}

impl Engine {
    /// The size of the table of positions in [`Engine::new`], in MiB.
    pub const DEFAULT_TABLE_MIB: usize = 32;

    /// An engine with one thread and the default table.
    pub fn new() -> Engine {
        Engine::with_table_mib(Engine::DEFAULT_TABLE_MIB)
    }

    /// An engine whose table takes at most this many MiB, from 1 to 1024. All else that it keeps
    /// takes less than 1 MiB a thread.
    pub fn with_table_mib(mib: usize) -> Engine {
        Engine {
            table: Table::new(mib.clamp(1, 1024)),
            weights: Arc::new(Weights::trained()),
            tuning: Tuning::default(),
            threads: 1,
        }
    }

    /// Sets how many threads share a search that has no node limit. No more are used than the
    /// device can run at once, because the rest would only make the answer late.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads =
            threads.clamp(1, std::thread::available_parallelism().map_or(1, usize::from));
    }

    /// Forgets earlier searches, in no time.
    pub fn new_game(&mut self) {
        self.table.forget();
    }

    /// Searches the game's current position, even one that repetition has drawn.
    pub fn search(&mut self, game: &Game, limits: &Limits) -> Analysis {
        self.search_with(game, limits, |_| {})
    }

    /// Like [`Engine::search`], and reports after each depth.
    pub fn search_with(
        &mut self,
        game: &Game,
        limits: &Limits,
        mut report: impl FnMut(&Analysis),
    ) -> Analysis {
        let mut search = self.start(game, limits);
        let helpers = if limits.node_limit().is_some() { 0 } else { self.threads - 1 };
        let done = Cancel::new();
        let mut run = |search: &mut Search| loop {
            match search.step() {
                Progress::Working => {}
                Progress::Deepened => report(&search.analysis()),
                Progress::Finished => return search.analysis(),
            }
        };
        if helpers == 0 {
            return run(&mut search);
        }
        std::thread::scope(|scope| {
            let _stop_helpers = CancelOnDrop(&done);
            for number in 1..=helpers {
                let mut helper = search.helper(number, &done);
                let help = move || while helper.step() != Progress::Finished {};
                // A helper that cannot start costs only strength.
                drop(std::thread::Builder::new().spawn_scoped(scope, help));
            }
            run(&mut search)
        })
    }

    /// Begins a one-thread search for the caller to drive, such as between the events of a worker.
    /// Its clock starts now.
    pub fn start(&mut self, game: &Game, limits: &Limits) -> Search {
        let table = self.table.for_search(limits.node_limit().filter(|_| self.tuning.memory == 0));
        Search::new(game, limits, table, &self.weights, self.tuning)
    }

    /// Replaces what the arena experiments with. It may change in any version.
    #[doc(hidden)]
    pub fn experiment(&mut self, weights: Weights, tuning: Tuning) {
        (self.weights, self.tuning) = (Arc::new(weights), tuning);
    }
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new()
    }
}

/// Ends the helper threads even if a report panics.
struct CancelOnDrop<'a>(&'a Cancel);

impl Drop for CancelOnDrop<'_> {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
