//! Values on their way to JavaScript, and names on their way from it.

use hive_notation::Notation;
use hive_rules::Piece;
use serde::Serialize;
use wasm_bindgen::JsValue;

pub use crate::output::to_js;

pub type Thrown<T = ()> = Result<T, JsValue>;

/// For `map_err`.
pub fn thrown<T: Serialize>(failure: T) -> JsValue {
    to_js(&failure)
}

pub fn fault(message: &str) -> JsValue {
    js_sys::TypeError::new(message).into()
}

pub fn piece(name: &str) -> Thrown<Piece> {
    name.parse().map_err(|_| fault("not a piece"))
}

/// An ID that this version lacks, as stored settings may hold, means Standard.
pub fn notation(id: &str) -> Notation {
    Notation::by_id(id).unwrap_or(Notation::STANDARD)
}
