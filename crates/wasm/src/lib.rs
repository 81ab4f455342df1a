//! Thin bindings for the page: handles go in, and plain views come out.
//!
//! A failure that a user can cause is thrown as a tagged value, which the page words in the user's
//! language. A `TypeError` is a fault in the calling code.

mod boundary;
mod handle;
mod labels;
mod names;
mod notations;
mod remote;
mod review;
mod setup;
mod siege;
mod text;
mod view;

use wasm_bindgen::prelude::wasm_bindgen;

/// A quarter of the size of the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn log_panics() {
    console_error_panic_hook::set_once();
}
