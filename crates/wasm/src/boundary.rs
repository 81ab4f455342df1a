//! Values on their way to JavaScript, and names on their way from it.

use hive_notation::Notation;
use hive_rules::Piece;
use serde::Serialize;
use wasm_bindgen::JsValue;

pub type Thrown<T = ()> = Result<T, JsValue>;

pub fn to_js<T: Serialize>(value: &T) -> JsValue {
    // Only integers past 2^53 could fail, and no view has one.
    serde_wasm_bindgen::to_value(value)
        .unwrap_or_else(|error| wasm_bindgen::throw_val(error.into()))
}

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
