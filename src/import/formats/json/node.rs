//! A JSON value, opened one level deep.

use crate::import::cursor::Cursor;
use crate::import::fields;
use serde::Deserializer;
use serde::de::{MapAccess, Visitor};
use serde_json::value::RawValue;

pub enum Node<'a> {
    Object(Vec<Field<'a>>),
    List(Vec<&'a RawValue>),
    Text(String),
    /// A number, a truth value or null.
    Scalar,
}

pub struct Field<'a> {
    pub key: String,
    /// The key without its case or punctuation.
    pub name: String,
    pub value: &'a RawValue,
}

impl<'a> Node<'a> {
    pub fn open(value: &'a RawValue) -> Self {
        let text = value.get();
        let opened = match text.as_bytes()[0] {
            b'{' => {
                serde_json::Deserializer::from_str(text).deserialize_map(InOrder).map(Node::Object)
            }
            b'[' => serde_json::from_str(text).map(Node::List),
            b'"' => serde_json::from_str(text).map(Node::Text),
            _ => Ok(Node::Scalar),
        };
        opened.unwrap_or(Node::Scalar)
    }

    pub fn into_items(self) -> Vec<&'a RawValue> {
        if let Node::List(items) = self { items } else { vec![] }
    }
}

/// Keeps an object's fields in order, and both of two with the same key.
struct InOrder;

impl<'a> Visitor<'a> for InOrder {
    type Value = Vec<Field<'a>>;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        let mut all = vec![];
        while let Some((key, value)) = map.next_entry::<String, _>()? {
            all.push(Field { name: fields::plain(&key), key, value });
        }
        Ok(all)
    }
}

/// The place of a value that lies at or after `from`.
pub fn place<'a>(from: Cursor<'a>, value: &RawValue) -> Cursor<'a> {
    from.after(value.get().as_ptr().addr().saturating_sub(from.rest.as_ptr().addr()))
}
