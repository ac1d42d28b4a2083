//! Tables of keys: how they are declared, read, inherited and described.

use super::control::{Control, Definition};
use super::node::{Entry, Node};
use super::value::{Choice, Value};
use crate::error::{Origin, Result};
use crate::named::Named;
use serde_json::{Map, Value as Json, json};

/// A value, and where it was set.
#[derive(Debug, Clone)]
pub struct Setting<T> {
    pub value: T,
    pub origin: Origin,
    /// Whether it came from an enclosing table, where it may have been meant for other sections.
    pub inherited: bool,
}

impl<T> Setting<T> {
    pub fn new(value: T, node: &Node) -> Self {
        Self { value, origin: node.origin.clone(), inherited: false }
    }

    pub fn presence<K>(&self, key: K) -> Presence<K> {
        Presence { key, origin: self.origin.clone(), inherited: self.inherited }
    }
}

/// Fills in `own`, or the parts that it lacks, from the same key of the enclosing table.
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

    pub fn is_inherited(&self, key: K) -> bool {
        self.keys.iter().any(|set| set.key == key && set.inherited)
    }

    /// The key whose value holds `origin`.
    pub fn key_at(&self, origin: &Origin) -> Option<K> {
        self.keys.iter().find(|set| set.origin.contains(origin)).map(|set| set.key)
    }

    /// The first of `keys` that is set, or else the table.
    pub fn of(&self, keys: &[K]) -> &Origin {
        keys.iter().find_map(|&key| self.get(key)).unwrap_or(&self.table)
    }
}

/// A table of keys.
pub trait Keys: Default + Clone {
    type Key: Named + PartialEq;

    /// Stores an entry; false if it is not one of these keys.
    fn set(&mut self, entry: &Entry) -> Result<bool>;
    /// Takes from `outer` whatever is not set here.
    fn inherit(&mut self, outer: &Self);
    fn unset(&mut self, key: Self::Key);
    fn present(&self) -> Vec<Presence<Self::Key>>;
    fn definition(key: Self::Key) -> Definition;
    /// The JSON Schema of a key's values.
    fn value_schema(key: Self::Key) -> Json;

    fn definitions() -> Vec<Definition> {
        Self::Key::all().iter().copied().map(Self::definition).collect()
    }

    /// A copy with only the keys that are `wanted`.
    fn filtered(&self, wanted: impl Fn(Self::Key) -> bool) -> Self {
        let mut kept = self.clone();
        Self::Key::all().iter().filter(|&&key| !wanted(key)).for_each(|&key| kept.unset(key));
        kept
    }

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
        let mut properties = Map::new();
        for &key in Self::Key::all() {
            let Definition { help, default, .. } = Self::definition(key);
            let mut schema = Self::value_schema(key);
            let mut description = help.to_owned();
            if let Some(text) = default {
                description += &format!(" Default: {text}.");
                schema["default"] = serde_json::from_str(text).unwrap_or_else(|_| text.into());
            }
            schema["description"] = description.into();
            properties.insert(key.name().into(), schema);
        }
        json!({ "type": "object", "properties": properties, "additionalProperties": false })
    }
}

/// A default is written as a user would write it, and read in the same way.
pub fn read_default<T: Value>(text: &str) -> T {
    T::read(&Node::scalar(text, &Origin::Nowhere)).expect("the defaults are sound")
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
                    $(let (before, after) = all.split_at(all.iter().position(|&key| key == $keys::$after).unwrap_or(0) + 1);
                    let all = [before, &Vec::from_iter(Named::all().iter().copied().map($keys::$more)), after].concat();)?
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
                let node = &entry.value;
                match entry.name().as_str() {
                    $(stringify!($key) => self.$key = Some(Setting::new(Value::read(node)?, node)),)*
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
                $(let set = set.chain(self.$field.present().into_iter().map(|Presence { key, origin, inherited }| {
                    Presence { key: $keys::$more(key), origin, inherited }
                }));)?
                set.collect()
            }

            fn definition(key: $keys) -> Definition {
                match key {
                    $($keys::$name => Definition {
                        key: key.name(),
                        label: label(None$(.or(Some($label)))?.unwrap_or(key.name())),
                        help: concat!($($doc),+).trim(),
                        default: None$(.or(Some($default)))?,
                        control: None$(.or(Some($control)))?.unwrap_or_else(<$type as Value>::control),
                    },)*
                    $($keys::$more(key) => <$more_type>::definition(key),)?
                }
            }

            fn value_schema(key: $keys) -> Json {
                match key { $($keys::$name => <$type as Value>::schema(),)* $($keys::$more(key) => <$more_type>::value_schema(key),)? }
            }
        }
    };
}
pub(super) use keys;
