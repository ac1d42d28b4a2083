//! Tables of keys: how they are declared, read, inherited and described.

use super::control::{Control, Definition};
use super::node::{Entry, Node, Raw};
use super::value::{Choice, Value};
use crate::error::{Origin, Result};
use crate::named::Named;
use serde_json::{Map, Value as Json, json};

/// A value, and where it was set.
#[derive(Debug, Clone)]
pub struct Setting<T> {
    pub value: T,
    pub origin: Origin,
    /// Set further out, and so perhaps meant for other sections.
    pub inherited: bool,
}

impl<T> Setting<T> {
    pub fn presence<K>(&self, key: K) -> Presence<K> {
        Presence { key, origin: self.origin.clone(), inherited: self.inherited }
    }
}

/// Gives `own` whatever it lacks of the same key further out.
pub fn inherit<T: Value + Clone>(own: &mut Option<Setting<T>>, outer: &Option<Setting<T>>) {
    let Some(outer) = outer else { return };
    match own {
        Some(own) => own.value.complete(&outer.value),
        None => *own = Some(Setting { inherited: true, ..outer.clone() }),
    }
}

/// A setting's value, if it has one.
pub fn get<T: Clone>(setting: &Option<Setting<T>>) -> Option<T> {
    setting.as_ref().map(|setting| setting.value.clone())
}

pub fn chosen<T: Copy>(setting: &Option<Setting<Choice<T>>>) -> Option<T> {
    get(setting).map(|choice| choice.0)
}

/// A key that is set, without its value.
#[derive(Debug, Clone)]
pub struct Presence<K> {
    pub key: K,
    pub origin: Origin,
    pub inherited: bool,
}

impl<K> Presence<K> {
    pub fn map<L>(self, convert: fn(K) -> L) -> Presence<L> {
        Presence { key: convert(self.key), origin: self.origin, inherited: self.inherited }
    }
}

/// Where each key of a table was set, so that later errors can point at it.
#[derive(Debug, Clone)]
pub struct Origins<K> {
    pub table: Origin,
    keys: Vec<Presence<K>>,
}

impl<K: Copy + PartialEq> Origins<K> {
    /// None if the key is not set.
    pub fn get(&self, key: K) -> Option<&Origin> {
        self.keys.iter().find(|set| set.key == key).map(|set| &set.origin)
    }

    /// The first of `keys` that is set, or else the table.
    pub fn of(&self, keys: &[K]) -> &Origin {
        keys.iter().find_map(|&key| self.get(key)).unwrap_or(&self.table)
    }
}

/// A table of keys.
pub trait Keys: Default {
    type Key: Named + PartialEq;

    /// Stores an entry; false if it is not one of these keys.
    fn set(&mut self, entry: &Entry) -> Result<bool>;
    /// Takes from `outer` whatever is not set here.
    fn inherit(&mut self, outer: &Self);
    fn unset(&mut self, key: Self::Key);
    fn present(&self) -> Vec<Presence<Self::Key>>;
    fn properties() -> Map<String, Json>;
    fn definitions() -> Vec<Definition>;

    fn names() -> Vec<&'static str> {
        Self::Key::names()
    }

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

    fn origins(&self, table: &Origin) -> Origins<Self::Key> {
        Origins { table: table.clone(), keys: self.present() }
    }

    fn control() -> Control {
        Control::Table { keys: Self::definitions() }
    }

    fn schema() -> Json {
        json!({ "type": "object", "properties": Self::properties(), "additionalProperties": false })
    }
}

/// A default is written as a user would write it, and read in the same way.
pub fn read_default<T: Value>(text: &str) -> T {
    T::read(&Node { raw: Raw::Scalar(text.into()), origin: Origin::Nowhere })
        .expect("the defaults are sound")
}

/// One key's part of the schema.
pub fn property(mut schema: Json, description: &str, default: Option<&str>) -> Json {
    let mut description = description.trim().to_owned();
    if let Some(text) = default {
        description += &format!(" Default: {text}.");
        schema["default"] = serde_json::from_str(text).unwrap_or_else(|_| text.into());
    }
    schema["description"] = description.into();
    schema
}

/// `all`, with `more` after the item that `is_before` them.
pub fn spliced<T>(
    mut all: Vec<T>,
    is_before: impl Fn(&T) -> bool,
    more: impl IntoIterator<Item = T>,
) -> Vec<T> {
    let place = all.iter().position(is_before).map_or(all.len(), |index| index + 1);
    all.splice(place..place, more);
    all
}

/// Declares a table, and an enum of its keys. A key with a default also gets a method of its own
/// name, which gives the value that applies. A form calls a key by its name, and asks for it with
/// its type's control, unless it has a `#[label = …]` or a `#[control = …]`. After `and` may come
/// another table, whose keys count as this one's and are listed after the key named.
macro_rules! keys {
    ($(#[$meta:meta])* $table:ident, $keys:ident {
        $(
            $(#[doc = $doc:literal])+
            $(#[label = $label:literal])?
            $(#[control = $control:expr])?
            $name:ident => $key:ident: $type:ty $(= $default:literal)?,
        )*
    } $(and $more:ident => $field:ident: $more_type:ty, after $after:ident)?) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Default)]
        pub struct $table {
            $($(#[doc = $doc])+ pub $key: Option<Setting<$type>>,)*
            $(pub $field: $more_type,)?
        }

        impl $table {
            $($(pub fn $key(&self) -> $type {
                get(&self.$key).unwrap_or_else(|| read_default($default))
            })?)*
        }

        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum $keys { $($name,)* $($more(<$more_type as Keys>::Key),)? }

        impl Named for $keys {
            fn all() -> &'static [Self] {
                static ALL: std::sync::LazyLock<Vec<$keys>> = std::sync::LazyLock::new(|| {
                    let all = vec![$($keys::$name),*];
                    $(let all = spliced(all, |&key| key == $keys::$after, Named::all().iter().copied().map($keys::$more));)?
                    all
                });
                &ALL
            }

            fn name(self) -> &'static str {
                match self { $(Self::$name => stringify!($key),)* $(Self::$more(key) => key.name(),)? }
            }
        }

        impl Keys for $table {
            type Key = $keys;

            fn set(&mut self, entry: &Entry) -> Result<bool> {
                let origin = entry.value.origin.clone();
                match entry.name().as_str() {
                    $(stringify!($key) => {
                        let value = <$type as Value>::read(&entry.value)?;
                        self.$key = Some(Setting { value, origin, inherited: false });
                    })*
                    _ => return Ok(false $(|| self.$field.set(entry)?)?),
                }
                Ok(true)
            }

            fn inherit(&mut self, outer: &Self) {
                $(inherit(&mut self.$key, &outer.$key);)*
                $(self.$field.inherit(&outer.$field);)?
            }

            fn unset(&mut self, key: $keys) {
                match key { $($keys::$name => self.$key = None,)* $($keys::$more(key) => self.$field.unset(key),)? }
            }

            fn present(&self) -> Vec<Presence<$keys>> {
                let set = [$(self.$key.as_ref().map(|set| set.presence($keys::$name))),*].into_iter().flatten();
                $(let set = set.chain(self.$field.present().into_iter().map(|set| set.map($keys::$more)));)?
                set.collect()
            }

            fn properties() -> Map<String, Json> {
                let all = [$((
                    stringify!($key).to_owned(),
                    property(<$type as Value>::schema(), concat!($($doc),+), None$(.or(Some($default)))?),
                )),*].into_iter();
                all$(.chain(<$more_type>::properties()))?.collect()
            }

            fn definitions() -> Vec<$crate::spec::control::Definition> {
                let all = vec![$($crate::spec::control::Definition {
                    key: stringify!($key),
                    label: $crate::named::label(None$(.or(Some($label)))?.unwrap_or(stringify!($key))),
                    help: concat!($($doc),+).trim(),
                    default: None$(.or(Some($default)))?,
                    control: None$(.or(Some($control)))?.unwrap_or_else(<$type as Value>::control),
                }),*];
                $(let all = spliced(all, |own| own.key == $keys::$after.name(), <$more_type>::definitions());)?
                all
            }
        }
    };
}
pub(super) use keys;
