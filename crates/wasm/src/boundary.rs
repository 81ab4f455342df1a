//! Values on their way to JavaScript and from it.

use hive_notation::Notation;
use hive_rules::Piece;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

pub type Thrown<T = ()> = Result<T, JsValue>;

pub fn to_js<T: Serialize + ?Sized>(value: &T) -> JsValue {
    serde_wasm_bindgen::to_value(value).expect("a view is plain data")
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Thrown<T> {
    serde_wasm_bindgen::from_value(value).map_err(|error| fault(&error.to_string()))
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
