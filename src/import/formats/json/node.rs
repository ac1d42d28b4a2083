//! A JSON value, opened one level deep.

use crate::import::fields;
use serde::Deserializer;
use serde::de::{MapAccess, Visitor};
use serde_json::value::RawValue;

pub enum JsonNode<'a> {
    Object(Vec<JsonField<'a>>),
    List(Vec<&'a RawValue>),
    Text(String),
    /// A number, a truth value or null.
    Scalar,
}

pub struct JsonField<'a> {
    pub key: String,
    /// The key without its case or punctuation.
    pub name: String,
    pub value: &'a RawValue,
}

impl<'a> JsonNode<'a> {
    pub fn open(value: &'a RawValue) -> Self {
        let text = value.get();
        let mut reader = serde_json::Deserializer::from_str(text);
        let opened = match text.as_bytes()[0] {
            b'{' => reader.deserialize_map(InOrder).map(JsonNode::Object),
            b'[' => serde_json::from_str(text).map(JsonNode::List),
            b'"' => serde_json::from_str(text).map(JsonNode::Text),
            _ => Ok(JsonNode::Scalar),
        };
        opened.unwrap_or(JsonNode::Scalar)
    }

    pub fn into_items(self) -> Vec<&'a RawValue> {
        if let JsonNode::List(items) = self { items } else { vec![] }
    }
}

/// Keeps an object's fields in order, and both of two with the same key.
struct InOrder;

impl<'a> Visitor<'a> for InOrder {
    type Value = Vec<JsonField<'a>>;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        let mut all = vec![];
        while let Some((key, value)) = map.next_entry::<String, _>()? {
            all.push(JsonField { name: fields::normalise(&key), key, value });
        }
        Ok(all)
    }
}
