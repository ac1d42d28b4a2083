//! Reading, inheriting and describing the section keys that the kinds define for themselves.

use super::control::{Control, Definition};
use super::node::{Entry, Node};
use super::spelling;
use super::table::{Keys, Presence, Setting};
use super::value::Value;
use crate::error::Result;
use crate::kinds::{OwnKey, OwnValue, Settings, Syntax};
use crate::named::{Named, label};
use serde_json::Value as Json;

type Key = &'static OwnKey;

#[derive(Debug, Clone, Default)]
pub struct OwnKeys(Vec<(Key, Setting<OwnValue>)>);

impl OwnKeys {
    fn get(&self, key: Key) -> Option<&Setting<OwnValue>> {
        self.0.iter().find(|(set, _)| *set == key).map(|(_, setting)| setting)
    }

    pub fn settings(&self) -> Settings {
        let value = |&key| Some((key, self.get(key)?.value.clone()));
        Settings(Key::all().iter().filter_map(value).collect())
    }
}

fn read(syntax: Syntax, node: &Node) -> Result<OwnValue> {
    Ok(match syntax {
        Syntax::Boolean => OwnValue::Boolean(bool::read(node)?),
        Syntax::Code { example, normalise, .. } => {
            let typed = node.text(format!("text in quotes, such as \"{example}\""))?;
            OwnValue::Code(normalise(typed).map_err(|error| error.at(&node.origin))?)
        }
        Syntax::List => {
            let items = node.comma_list("a list of texts")?;
            OwnValue::List(items.iter().map(String::read).collect::<Result<_>>()?)
        }
    })
}

impl Keys for OwnKeys {
    type Key = Key;

    fn set(&mut self, entry: &Entry) -> Result<bool> {
        let Some(key) = Key::named(&entry.key) else { return Ok(false) };
        let value = read(key.syntax, &entry.value)?;
        self.unset(key);
        self.0.push((key, Setting::new(value, &entry.value)));
        Ok(true)
    }

    fn inherit(&mut self, outer: &Self) {
        for (key, setting) in &outer.0 {
            if self.get(key).is_none() {
                self.0.push((key, Setting { inherited: true, ..setting.clone() }));
            }
        }
    }

    fn unset(&mut self, key: Key) {
        self.0.retain(|(set, _)| *set != key);
    }

    fn present(&self) -> Vec<Presence<Key>> {
        self.0.iter().map(|(key, setting)| setting.presence(*key)).collect()
    }

    fn definition(key: Key) -> Definition {
        let control = match key.syntax {
            Syntax::Boolean => bool::control(),
            Syntax::Code { .. } => Control::typed(&Self::value_schema(key)),
            Syntax::List => Vec::<String>::control(),
        };
        let label = label(key.label.unwrap_or(key.name));
        Definition { key: key.name, label, help: key.help, default: None, control }
    }

    fn value_schema(key: Key) -> Json {
        match key.syntax {
            Syntax::Boolean => bool::schema(),
            Syntax::Code { pattern, .. } => spelling::text(pattern),
            Syntax::List => Vec::<String>::schema(),
        }
    }
}
