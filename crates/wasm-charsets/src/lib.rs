//! CP949, Shift-JIS and the other old encodings. Their tables outweigh all of the readers, and few
//! files need them.

use wasm_bindgen::prelude::*;

/// A file's text.
#[wasm_bindgen(getter_with_clone)]
pub struct Decoded {
    /// In UTF-8.
    pub bytes: Vec<u8>,
    /// The file did not name its encoding.
    #[wasm_bindgen(js_name = isGuess)]
    pub is_guess: bool,
}

/// For bytes that `GameReader.open` did not take for Unicode.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Decoded {
    let (text, is_guess) = hive_record::decode_legacy(bytes);
    Decoded { bytes: text.into_bytes(), is_guess }
}
