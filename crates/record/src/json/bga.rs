//! Board Game Arena's logs, where the moves lie at a depth that differs from page to page.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

#[derive(Default)]
pub(super) struct Log {
    /// The notation and the player's name in every entry of type `tokenPlayed`, in order.
    pub moves: Vec<(String, String)>,
    /// Whether an entry of type `acceptDraw` follows the last of them.
    pub is_drawn: bool,
}

pub(super) fn read(json: &str) -> (Log, serde_json::Result<()>) {
    let mut log = Log::default();
    let read = Search(&mut log).deserialize(&mut serde_json::Deserializer::from_str(json));
    (log, read.map(drop))
}

/// Keeps nothing but the log.
struct Search<'a>(&'a mut Log);

/// What a value may mean to the object that holds it.
enum Found {
    Text(String),
    /// The arguments of a move: its notation and its player's name.
    Move(String, String),
    Nothing,
}

impl<'de> DeserializeSeed<'de> for Search<'_> {
    type Value = Found;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Self::Value, D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Search<'_> {
    type Value = Found;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let (mut kind, mut played, mut notation, mut name) = (None, None, None, String::new());
        while let Some(key) = map.next_key::<String>()? {
            match (key.as_str(), map.next_value_seed(Search(self.0))?) {
                ("type", Found::Text(text)) => kind = Some(text),
                ("args", Found::Move(notation, name)) => played = Some((notation, name)),
                ("notation", Found::Text(text)) => notation = Some(text),
                ("player_name", Found::Text(text)) => name = text,
                _ => {}
            }
        }
        match kind.as_deref() {
            Some("tokenPlayed") => {
                self.0.moves.extend(played);
                self.0.is_drawn = false;
            }
            Some("acceptDraw") => self.0.is_drawn = true,
            _ => {}
        }
        Ok(notation.map_or(Found::Nothing, |notation| Found::Move(notation, name)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        while list.next_element_seed(Search(self.0))?.is_some() {}
        Ok(Found::Nothing)
    }

    fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
        Ok(Found::Text(text.into()))
    }

    fn visit_bool<E>(self, _: bool) -> Result<Self::Value, E> {
        Ok(Found::Nothing)
    }

    fn visit_i64<E>(self, _: i64) -> Result<Self::Value, E> {
        Ok(Found::Nothing)
    }

    fn visit_u64<E>(self, _: u64) -> Result<Self::Value, E> {
        Ok(Found::Nothing)
    }

    fn visit_f64<E>(self, _: f64) -> Result<Self::Value, E> {
        Ok(Found::Nothing)
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(Found::Nothing)
    }
}
