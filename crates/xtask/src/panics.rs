//! Makes a panic a bare trap, and erases the code and data that only served its message.
//!
//! The page recovers from a trap without reading a message. This is what nightly's
//! `-Cpanic=immediate-abort` does, and should give way to it once that is stable.

use anyhow::Result;

use crate::linked::{self, Item};

/// The standard library's functions that never return, by the start of their paths.
const PANICS: &[&str] = &[
    "core::panicking::",
    "core::cell::panic_already_",
    "core::option::expect_failed",
    "core::option::unwrap_failed",
    "core::result::unwrap_failed",
    "core::slice::index::slice_index_fail",
    "core::str::slice_error_fail",
    "alloc::alloc::handle_alloc_error",
    "alloc::raw_vec::capacity_overflow",
    "alloc::raw_vec::handle_error",
    "<alloc::vec::Vec<_, _>>::insert_mut::assert_failed",
    "<alloc::vec::Vec<_, _>>::remove::assert_failed",
    "<alloc::vec::Vec<_, _>>::swap_remove::assert_failed",
];

/// A function's body without locals: `unreachable` (zero) all the way, and then this.
const END: u8 = 0x0b;

/// Nothing moves: what is erased becomes zeros, which wasm-opt then drops.
pub fn erase(wasm: &[u8]) -> Result<Vec<u8>> {
    let items = linked::items(wasm)?;
    let is_for_panics = |item: &Item| match &item.function {
        Some(path) => PANICS.iter().any(|start| path.starts_with(start)),
        None => is_location(item, &items, wasm),
    };
    let mut needed = vec![false; items.len()];
    let mut open: Vec<usize> = (0..items.len()).filter(|&index| items[index].exported).collect();
    while let Some(index) = open.pop() {
        if !needed[index] && !is_for_panics(&items[index]) {
            needed[index] = true;
            open.extend(&items[index].uses);
        }
    }

    let mut erased = wasm.to_vec();
    for item in &items {
        erased[item.bytes.clone()].fill(0);
        if item.function.is_some() {
            erased[item.bytes.end - 1] = END;
        }
    }
    for (item, _) in items.iter().zip(needed).filter(|(_, needed)| *needed) {
        erased[item.bytes.clone()].copy_from_slice(&wasm[item.bytes.clone()]);
    }
    linked::without_relocations(&erased)
}

/// A `core::panic::Location`: a source file's name, a line and a column.
fn is_location(data: &Item, items: &[Item], wasm: &[u8]) -> bool {
    let names_source = |name: &Item| wasm[name.bytes.clone()].ends_with(b".rs\0");
    data.bytes.len() == 16 && matches!(data.uses[..], [name] if names_source(&items[name]))
}
