//! Board Game Arena's logs, where the moves lie at a depth that differs from page to page.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

/// The `args.notation` of every entry of type `tokenPlayed`, in order.
pub(super) fn moves(json: &str) -> (Vec<String>, serde_json::Result<()>) {
    let mut moves = Vec::new();
    let read = Search(&mut moves).deserialize(&mut serde_json::Deserializer::from_str(json));
    (moves, read.map(drop))
}

/// Keeps nothing but the moves. Its value is a string, or the `notation` of an object.
struct Search<'a>(&'a mut Vec<String>);

impl<'de> DeserializeSeed<'de> for Search<'_> {
    type Value = Option<String>;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Self::Value, D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Search<'_> {
    type Value = Option<String>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let (mut kind, mut arguments, mut notation) = (None, None, None);
        while let Some(key) = map.next_key::<String>()? {
            let value = map.next_value_seed(Search(self.0))?;
            match key.as_str() {
                "type" => kind = value,
                "args" => arguments = value,
                "notation" => notation = value,
                _ => {}
            }
        }
        if kind.as_deref() == Some("tokenPlayed") {
            self.0.extend(arguments);
        }
        Ok(notation)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        while list.next_element_seed(Search(self.0))?.is_some() {}
        Ok(None)
    }

    fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
        Ok(Some(text.into()))
    }

    fn visit_bool<E>(self, _: bool) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_i64<E>(self, _: i64) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_u64<E>(self, _: u64) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_f64<E>(self, _: f64) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(None)
    }
}
