//! Tables of keys: how they are declared, read, inherited and described.

use super::node::{Entry, Node};
use super::value::Choice;
use crate::error::{Origin, Result};
use serde_json::{Map, Value as Json, json};

/// A value, and where it was set.
#[derive(Debug, Clone)]
pub struct Setting<T> {
    pub value: T,
    pub origin: Origin,
    /// Set further out, and so perhaps meant for other sections.
    pub inherited: bool,
}

/// A setting's value, if it has one.
pub fn get<T: Clone>(setting: &Option<Setting<T>>) -> Option<T> {
    setting.as_ref().map(|setting| setting.value.clone())
}

pub fn chosen<T: Copy>(setting: &Option<Setting<Choice<T>>>) -> Option<T> {
    get(setting).map(|choice| choice.0)
}

/// Where each key of a table was set, so that later errors can point at it.
#[derive(Debug, Clone, Default)]
pub struct Origins {
    pub table: Origin,
    keys: Vec<(&'static str, Origin)>,
}

impl Origins {
    pub fn has(&self, key: &str) -> bool {
        self.keys.iter().any(|known| known.0 == key)
    }

    /// The first of `keys` that is set, or else the table.
    pub fn of(&self, keys: &[&str]) -> &Origin {
        let set = keys.iter().find_map(|key| self.keys.iter().find(|known| known.0 == *key));
        set.map_or(&self.table, |known| &known.1)
    }
}

/// A table of keys.
pub trait Keys: Default {
    fn names() -> Vec<&'static str>;

    /// Stores an entry; false if it is not one of these keys.
    fn set(&mut self, entry: &Entry) -> Result<bool>;

    /// Takes from `outer` whatever is not set here.
    fn inherit(&mut self, outer: &Self);

    /// The keys that are set, where, and whether by inheritance.
    fn present(&self) -> Vec<(&'static str, &Origin, bool)>;

    fn properties() -> Map<String, Json>;

    fn has(name: &str) -> bool {
        Self::names().contains(&name)
    }

    fn read(&mut self, table: &Node) -> Result<()> {
        for entry in table.entries()? {
            if !self.set(entry)? {
                return Err(entry.unknown(&Self::names()));
            }
        }
        Ok(())
    }

    fn from_table(table: &Node) -> Result<Self> {
        let mut keys = Self::default();
        keys.read(table).map(|()| keys)
    }

    fn origins(&self, table: &Origin) -> Origins {
        let keys = self.present().into_iter().map(|(name, origin, _)| (name, origin.clone()));
        Origins { table: table.clone(), keys: keys.collect() }
    }

    fn schema() -> Json {
        json!({ "type": "object", "properties": Self::properties(), "additionalProperties": false })
    }
}

macro_rules! keys {
    ($(#[$meta:meta])* $table:ident { $($(#[doc = $doc:literal])+ $key:ident: $type:ty,)* }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Default)]
        pub struct $table {
            $($(#[doc = $doc])+ pub $key: Option<Setting<$type>>,)*
        }

        impl Keys for $table {
            fn names() -> Vec<&'static str> {
                vec![$(stringify!($key)),*]
            }

            fn set(&mut self, entry: &Entry) -> Result<bool> {
                let origin = entry.value.origin.clone();
                match entry.name().as_str() {
                    $(stringify!($key) => {
                        let value = <$type as Value>::read(&entry.value)?;
                        self.$key = Some(Setting { value, origin, inherited: false });
                    })*
                    _ => return Ok(false),
                }
                Ok(true)
            }

            fn inherit(&mut self, outer: &Self) {
                $(match (&mut self.$key, &outer.$key) {
                    (Some(own), Some(outer)) => own.value.complete(&outer.value),
                    (own @ None, Some(outer)) => *own = Some(Setting { inherited: true, ..outer.clone() }),
                    (_, None) => {}
                })*
            }

            fn present(&self) -> Vec<(&'static str, &Origin, bool)> {
                let keys = [$(self.$key.as_ref().map(|key| (stringify!($key), &key.origin, key.inherited))),*];
                keys.into_iter().flatten().collect()
            }

            fn properties() -> Map<String, Json> {
                let mut properties = Map::new();
                $(
                    let mut schema = <$type as Value>::schema();
                    schema["description"] = concat!($($doc),+).trim().into();
                    properties.insert(stringify!($key).into(), schema);
                )*
                properties
            }
        }
    };
}
pub(super) use keys;
