//! What the page needs only for files: every reader, SGF, pictures and the library.
//!
//! This module shares no memory with the one that plays, so games cross as PGN or as links. A
//! failure that a user can cause is thrown as a tagged value.

mod backup;
mod import;
mod library;
mod picture;
mod reader;
mod study;

use hive_record::Record;
use serde::Serialize;
use wasm_bindgen::prelude::*;

type Thrown<T> = Result<T, JsValue>;

#[wasm_bindgen(start)]
fn log_panics() {
    console_error_panic_hook::set_once();
}

fn to_js<T: Serialize>(value: T) -> JsValue {
    serde_wasm_bindgen::to_value(&value).unwrap_or_else(JsValue::from)
}

/// A link's record as Boardspace SGF. Throws a `WriteError`.
#[wasm_bindgen]
pub fn sgf(link: &str) -> Thrown<String> {
    Record::from_link(link).map_err(JsError::from)?.0.to_sgf().map_err(to_js)
}
