//! The links of a game between two friends.

use hive_record::{Envelope, Fit, Letter, Record};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::{Thrown, to_js};

#[derive(Serialize, Tsify)]
struct ReadLetter {
    envelope: Envelope,
    pgn: String,
    ended: bool,
}

#[derive(Serialize, Tsify)]
struct Checked {
    fit: Fit,
    /// The reader's game, should they take the letter.
    pgn: String,
}

/// The fragment that sends a game. Throws a `RecordError`.
#[wasm_bindgen(js_name = writeLetter)]
pub fn write_letter(
    pgn: &str,
    #[wasm_bindgen(unchecked_param_type = "Envelope")] envelope: JsValue,
) -> Thrown<String> {
    let record = Record::from_pgn(pgn).map_err(to_js)?;
    Ok(Letter::new(serde_wasm_bindgen::from_value(envelope)?, &record).to_fragment())
}

/// The letter in a text. Throws a `LinkError`.
#[wasm_bindgen(js_name = readLetter, unchecked_return_type = "ReadLetter")]
pub fn read_letter(text: &str) -> Thrown<JsValue> {
    let letter = Letter::find(text).map_err(to_js)?;
    let (envelope, record) = (letter.envelope().clone(), letter.record());
    Ok(to_js(ReadLetter { envelope, pgn: record.to_pgn(), ended: record.ending().is_some() }))
}

/// How the letter in a text fits a saved game. Throws a `LinkError` or a `RecordError`.
#[wasm_bindgen(js_name = checkLetter, unchecked_return_type = "Checked")]
pub fn check_letter(
    text: &str,
    held: &str,
    #[wasm_bindgen(unchecked_param_type = "Envelope")] heard: JsValue,
) -> Thrown<JsValue> {
    let letter = Letter::find(text).map_err(to_js)?;
    let held = Record::from_pgn(held).map_err(to_js)?;
    let fit = letter.fit(&held, &serde_wasm_bindgen::from_value(heard)?);
    Ok(to_js(Checked { fit, pgn: letter.record_after(&held).to_pgn() }))
}
