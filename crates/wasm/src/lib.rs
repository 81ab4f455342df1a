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
mod setup;
mod siege;
mod text;
mod view;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}
