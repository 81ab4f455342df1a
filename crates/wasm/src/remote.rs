//! A game between two devices. The page keeps the `RemoteSide`, and the handle keeps the record.

use hive_record::NodeId;
use hive_record::remote::{Envelope, FriendsLink, Invitation, Letter, News, RemoteSide};
use hive_rules::{Color, Rules};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::boundary::{Thrown, from_js, thrown, to_js};
use crate::handle::GameHandle;

#[derive(Serialize, Tsify)]
struct ReadLetter {
    envelope: Envelope,
    pgn: String,
    rules: Rules,
    /// Their name, or nothing.
    sender: String,
    /// The side that it was written to.
    reader: RemoteSide,
    writer: RemoteSide,
    /// The letter alone, as it is signed.
    fragment: String,
    invitation: Option<Invitation>,
    signature: Option<String>,
}

#[derive(Serialize, Tsify)]
struct Changed {
    side: RemoteSide,
    /// Whether the record has changed too. The cursor is then at its end.
    edited: bool,
    news: Option<News>,
}

/// The letter in a text. Throws a `LinkError`.
#[wasm_bindgen(js_name = readLetter, unchecked_return_type = "ReadLetter")]
pub fn read_letter(text: &str) -> Thrown<JsValue> {
    let FriendsLink { letter, invitation, signature } = FriendsLink::find(text).map_err(thrown)?;
    let (envelope, record) = (letter.envelope().clone(), letter.record());
    let sender = record.tag(if envelope.from == Color::White { "White" } else { "Black" });
    Ok(to_js(&ReadLetter {
        envelope,
        pgn: record.to_pgn(),
        rules: record.start().rules(),
        sender: sender.unwrap_or_default().into(),
        reader: RemoteSide::reading(&letter),
        writer: RemoteSide::writing(&letter),
        fragment: letter.to_fragment(),
        invitation,
        signature,
    }))
}

/// A letter's fragment, with what an online game adds to it. Throws a `LinkError`.
#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(
    letter: &str,
    #[wasm_bindgen(unchecked_param_type = "Invitation | undefined")] invitation: JsValue,
    signature: Option<String>,
) -> Thrown<String> {
    let letter = Letter::find(letter).map_err(thrown)?;
    Ok(FriendsLink { letter, invitation: from_js(invitation)?, signature }.to_fragment())
}

/// The side that begins a game.
#[wasm_bindgen(js_name = newSide, unchecked_return_type = "RemoteSide")]
pub fn new_side(
    game: u32,
    #[wasm_bindgen(unchecked_param_type = "Color")] seat: JsValue,
) -> Thrown<JsValue> {
    Ok(to_js(&RemoteSide::new(game, from_js(seat)?)))
}

/// The same player's side of a rematch.
#[wasm_bindgen(js_name = nextRound, unchecked_return_type = "RemoteSide")]
pub fn next_round(
    #[wasm_bindgen(unchecked_param_type = "RemoteSide")] side: JsValue,
) -> Thrown<JsValue> {
    Ok(to_js(&from_js::<RemoteSide>(side)?.next_round()))
}

#[wasm_bindgen]
impl GameHandle {
    /// The fragment that sends the game.
    pub fn letter(
        &self,
        #[wasm_bindgen(unchecked_param_type = "RemoteSide")] side: JsValue,
    ) -> Thrown<String> {
        Ok(from_js::<RemoteSide>(side)?.letter(&self.record).to_fragment())
    }

    /// What waits for an answer.
    #[wasm_bindgen(unchecked_return_type = "Pending")]
    pub fn pending(
        &self,
        #[wasm_bindgen(unchecked_param_type = "RemoteSide")] side: JsValue,
    ) -> Thrown<JsValue> {
        Ok(to_js(&from_js::<RemoteSide>(side)?.pending(&self.record)))
    }

    /// Does something for the player on this device.
    #[wasm_bindgen(unchecked_return_type = "Changed")]
    pub fn act(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "RemoteSide")] side: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Act")] act: JsValue,
    ) -> Thrown<JsValue> {
        let (mut side, mut record) = (from_js::<RemoteSide>(side)?, self.record.clone());
        side.act(&mut record, from_js(act)?);
        Ok(to_js(&Changed { side, edited: self.take(record), news: None }))
    }

    /// Reads the letter in a text. Throws a `LinkError`.
    #[wasm_bindgen(unchecked_return_type = "Changed & { news: News }")]
    pub fn receive(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "RemoteSide")] side: JsValue,
        text: &str,
        #[wasm_bindgen(unchecked_param_type = "Proof")] proof: JsValue,
    ) -> Thrown<JsValue> {
        let (mut side, mut record) = (from_js::<RemoteSide>(side)?, self.record.clone());
        let news = side.receive(&mut record, &Letter::find(text).map_err(thrown)?, from_js(proof)?);
        Ok(to_js(&Changed { side, edited: self.take(record), news: Some(news) }))
    }

    fn take(&mut self, record: hive_record::Record) -> bool {
        let differs = record != self.record;
        if differs {
            let end = record.end(NodeId::ROOT);
            *self = GameHandle::new(record, end);
        }
        differs
    }
}
