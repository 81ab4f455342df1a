//! The links of a game between two friends.

use hive_record::{Envelope, Fit, Letter};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::boundary::{Thrown, from_js, thrown, to_js};
use crate::handle::GameHandle;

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
    let record = GameHandle::from_pgn(pgn)?.record;
    Ok(Letter::new(from_js(envelope)?, &record).to_fragment())
}

/// The letter in a text. Throws a `LinkError`.
#[wasm_bindgen(js_name = readLetter, unchecked_return_type = "ReadLetter")]
pub fn read_letter(text: &str) -> Thrown<JsValue> {
    let letter = Letter::find(text).map_err(thrown)?;
    let (envelope, record) = (letter.envelope().clone(), letter.record());
    Ok(to_js(&ReadLetter { envelope, pgn: record.to_pgn(), ended: record.ending().is_some() }))
}

/// How the letter in a text fits a saved game. Throws a `LinkError` or a `RecordError`.
#[wasm_bindgen(js_name = checkLetter, unchecked_return_type = "Checked")]
pub fn check_letter(
    text: &str,
    held: &str,
    #[wasm_bindgen(unchecked_param_type = "Envelope")] heard: JsValue,
) -> Thrown<JsValue> {
    let letter = Letter::find(text).map_err(thrown)?;
    let held = GameHandle::from_pgn(held)?.record;
    let fit = letter.fit(&held, &from_js(heard)?);
    Ok(to_js(&Checked { fit, pgn: letter.record_after(&held).to_pgn() }))
}
