//! Reading, inheriting and describing the section keys that the kinds define for themselves.

use super::control::{Control, Definition};
use super::node::{Entry, Node};
use super::spelling;
use super::symbols::listed;
use super::table::{Keys, Presence, Setting, property};
use super::value::Value;
use crate::error::Result;
use crate::kinds::{OwnKey, OwnValue, Settings, Syntax};
use crate::named::{Named, label};
use serde_json::{Map, Value as Json};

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
            let typed = node.text(&format!("text in quotes, such as \"{example}\""))?;
            OwnValue::Code(normalise(typed).map_err(|error| error.at(&node.origin))?)
        }
        Syntax::List => {
            let items = listed(node, "a list of texts")?;
            OwnValue::List(items.iter().map(String::read).collect::<Result<_>>()?)
        }
    })
}

fn schema(syntax: Syntax) -> Json {
    match syntax {
        Syntax::Boolean => bool::schema(),
        Syntax::Code { pattern, .. } => spelling::text(pattern),
        Syntax::List => Vec::<String>::schema(),
    }
}

impl Keys for OwnKeys {
    type Key = Key;

    fn set(&mut self, entry: &Entry) -> Result<bool> {
        let Some(key) = Key::named(&entry.key) else { return Ok(false) };
        let value = read(key.syntax, &entry.value)?;
        self.unset(key);
        self.0.push((key, Setting { value, origin: entry.value.origin.clone(), inherited: false }));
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

    fn properties() -> Map<String, Json> {
        let entry = |key: &Key| (key.name.into(), property(schema(key.syntax), key.help, None));
        Key::all().iter().map(entry).collect()
    }

    fn definitions() -> Vec<Definition> {
        let definition = |key: &Key| Definition {
            key: key.name,
            label: label(key.label.unwrap_or(key.name)),
            help: key.help,
            default: None,
            control: match key.syntax {
                Syntax::Boolean => bool::control(),
                Syntax::Code { .. } => Control::typed(&schema(key.syntax)),
                Syntax::List => Vec::<String>::control(),
            },
        };
        Key::all().iter().map(definition).collect()
    }
}
