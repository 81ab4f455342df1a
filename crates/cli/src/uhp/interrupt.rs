//! SIGINT, or Ctrl+C, which is how Mzinga's viewer asks for the best move so far.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, MutexGuard, PoisonError};

use hive_engine::Cancel;

/// What a shell reports for a process that SIGINT ended.
const INTERRUPTED: i32 = 130;

static SEARCH: Mutex<Option<Cancel>> = Mutex::new(None);

/// From now on an interrupt ends the search. Between searches it ends the program for a person at
/// a terminal, but not for a host, whose signal may have crossed with our answer.
pub fn listen() {
    let is_person = io::stdin().is_terminal();
    // Without a handler the engine still plays.
    _ = ctrlc::set_handler(move || match &*search() {
        Some(cancel) => cancel.cancel(),
        None if is_person => std::process::exit(INTERRUPTED),
        None => {}
    });
}

/// Runs a search with the switch that an interrupt throws.
pub fn during<T>(run: impl FnOnce(&Cancel) -> T) -> T {
    let cancel = Cancel::new();
    *search() = Some(cancel.clone());
    let found = run(&cancel);
    *search() = None;
    found
}

fn search() -> MutexGuard<'static, Option<Cancel>> {
    SEARCH.lock().unwrap_or_else(PoisonError::into_inner)
}
