//! Thin bindings for the page: handles go in, and plain views come out.
//!
//! A failure that a user can cause is thrown as a tagged value, which the page words in the user's
//! language. A `TypeError` is a fault in the calling code.

mod boundary;
mod handle;
mod input;
mod labels;
mod names;
mod notations;
mod output;
mod setup;
mod siege;
mod text;
mod view;

/// A quarter of the size of the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
