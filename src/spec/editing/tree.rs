//! A book's table as plain JSON, the places in it, and how two of them differ.

use crate::kinds::{OwnKey, Syntax};
use crate::named::Named;
use crate::spec::dates::Dates;
use crate::spec::every::Every;
use crate::spec::mix::Mix;
use crate::spec::node::{Node, Raw};
use crate::spec::own_keys::word_list;
use crate::spec::value::Value;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};

pub const BOOK: &str = "book";
pub const DEFAULTS: &str = "defaults";
pub const SECTION: &str = "section";

/// Whose settings a table holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    /// The book at this place in the spec.
    Book(usize),
    Defaults,
}

/// A place in a book. With no keys, it is the book's or the section's whole table.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyPath {
    /// Which `[[book.section]]` it is in, from 0.
    pub section: Option<usize>,
    /// Outermost first, as in `cover`, `design`.
    pub keys: Vec<String>,
}

impl KeyPath {
    pub fn new(section: Option<usize>, key: &str) -> Self {
        Self { section, keys: vec![key.into()] }
    }

    pub fn joined(&self, key: &str) -> Self {
        Self { section: self.section, keys: [&self.keys[..], &[key.into()]].concat() }
    }

    /// Whether one of the two is the other, or lies inside it.
    pub fn overlaps(&self, other: &KeyPath) -> bool {
        let is_list = |path: &KeyPath| path.section.is_none() && path.keys == [SECTION];
        if self.section != other.section {
            return is_list(self) || is_list(other);
        }
        self.keys.iter().zip(&other.keys).all(|(own, other)| own == other)
    }

    /// Null if nothing is there.
    pub fn value_in<'a>(&self, book: &'a Json) -> &'a Json {
        let table = self.section.map_or(book, |index| &book[SECTION][index]);
        self.keys.iter().fold(table, |table, key| &table[key])
    }
}

/// A new value for one key. Null takes the key out.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Change {
    #[serde(flatten)]
    pub path: KeyPath,
    pub value: Json,
}

impl Change {
    pub fn new(section: Option<usize>, key: &str, value: impl Into<Json>) -> Self {
        Self { path: KeyPath::new(section, key), value: value.into() }
    }
}

/// A node as JSON. Every key has its canonical spelling, and every plain value is text.
pub fn as_written(node: &Node) -> Json {
    converted(node, &|_, value| as_written(value))
}

/// A table as JSON, with each short form, such as `margins = "1in"`, expanded to a table.
pub fn spelt_out(table: &Node) -> Json {
    converted(table, &entry_spelt_out)
}

fn converted(node: &Node, entry: &dyn Fn(&str, &Node) -> Json) -> Json {
    match &node.raw {
        Raw::Scalar(text) => text.as_str().into(),
        Raw::List(items) => items.iter().map(|item| converted(item, entry)).collect(),
        Raw::Table(entries) => {
            entries.iter().map(|own| (own.name(), entry(&own.name(), &own.value))).collect()
        }
    }
}

pub fn entry_spelt_out(key: &str, value: &Node) -> Json {
    if key == SECTION {
        return value.items().iter().map(spelt_out).collect();
    }
    if let Some(items) = word_items(key, value) {
        return items.into();
    }
    let is_table = matches!(value.raw, Raw::Table(_));
    let long_form = if is_table { None } else { long_form(key, value) };
    long_form.unwrap_or_else(|| as_written(value))
}

/// A word list's tables and pairs as the plain items that mean the same. The keys of such a table
/// are the user's own words, which must keep their spelling and their order.
fn word_items(key: &str, value: &Node) -> Option<Vec<String>> {
    let is_word_list = matches!(<&OwnKey>::named(key)?.syntax, Syntax::WordList);
    (is_word_list && !matches!(value.raw, Raw::Scalar(_))).then(|| word_list(value).ok())?
}

/// The table that a short form stands for, as `margins = "1in"` does for four margins.
fn long_form(key: &str, value: &Node) -> Option<Json> {
    let mut table = match key {
        "margins" => {
            let all = value.text("").ok()?;
            json!({ "top": all, "bottom": all, "inner": all, "outer": all })
        }
        "mix" => {
            let weights = Mix::read(value).ok()?.0.into_iter();
            weights.map(|(level, weight)| (level.to_string(), weight.to_string())).collect()
        }
        "dates" => {
            let Dates { from, to, every } = Dates::read(value).ok()?;
            let every = (every != Every::Day).then(|| every.to_string());
            json!({ "from": from.to_string(), "to": to.map(|to| to.to_string()), "every": every })
        }
        "fonts" => {
            let files: Vec<Json> = value.items().iter().map(as_written).collect();
            let fallback = files.get(2..).filter(|rest| !rest.is_empty());
            json!({ "regular": files.first(), "bold": files.get(1), "fallback": fallback })
        }
        _ => return None,
    };
    table.as_object_mut()?.retain(|_, value| !value.is_null());
    Some(table)
}

/// A copy of a table, less one of its keys.
pub fn without(table: &Json, key: &str) -> Json {
    let entries = table.as_object().into_iter().flatten().filter(|(own, _)| *own != key);
    Json::Object(entries.map(|(own, value)| (own.clone(), value.clone())).collect())
}

/// What turns one book into another. Where the number of sections differs, that is their whole list.
pub fn differences(from: &Json, to: &Json) -> Vec<Change> {
    let mut changes = vec![];
    let sections = |book: &Json| book[SECTION].as_array().cloned().unwrap_or_default();
    let (old, new) = (sections(from), sections(to));
    compare(from, to, KeyPath::default(), &mut changes);
    if old.len() == new.len() {
        changes.retain(|change| change.path.keys != [SECTION]);
        for (index, (old, new)) in old.iter().zip(&new).enumerate() {
            compare(old, new, KeyPath { section: Some(index), keys: vec![] }, &mut changes);
        }
    }
    changes
}

/// Whether any of `ours` meets a place where `from` and `to` differ. A section that differs at all
/// counts as a whole, since it may be another that now stands in its place.
pub fn clashes(ours: &[KeyPath], from: &Json, to: &Json) -> bool {
    differences(from, to).into_iter().any(|Change { path: KeyPath { section, keys }, .. }| {
        let theirs = KeyPath { section, keys: if section.is_some() { vec![] } else { keys } };
        ours.iter().any(|ours| ours.overlaps(&theirs))
    })
}

fn compare(from: &Json, to: &Json, path: KeyPath, changes: &mut Vec<Change>) {
    match (from, to) {
        (Json::Object(old), Json::Object(new)) => {
            for key in all_keys(old, new) {
                compare(&from[key], &to[key], path.joined(key), changes);
            }
        }
        _ if from != to => changes.push(Change { path, value: to.clone() }),
        _ => {}
    }
}

/// The keys of `new`, and then those that only `old` has.
pub fn all_keys<'a>(old: &'a Map<String, Json>, new: &'a Map<String, Json>) -> Vec<&'a String> {
    new.keys().chain(old.keys().filter(|&key| !new.contains_key(key))).collect()
}
