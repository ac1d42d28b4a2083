//! Changes inside one value that is written in braces or brackets.

use super::document::PathPart;
use crate::spec::node::canonical;
use toml_edit::{InlineTable, Value};

/// The key as `table` spells it.
fn spelling(table: &InlineTable, key: &str) -> Option<String> {
    table.iter().map(|(own, _)| own).find(|own| canonical(own) == key).map(Into::into)
}

/// What `path` leads to. One table serves for a list of one.
pub fn find<'a>(value: &'a mut Value, path: &[PathPart]) -> Option<&'a mut Value> {
    let Some((segment, rest)) = path.split_first() else { return Some(value) };
    match (segment, value) {
        (PathPart::Key(key), Value::InlineTable(table)) => {
            let key = spelling(table, key)?;
            find(table.get_mut(&key)?, rest)
        }
        (PathPart::Index(index), Value::Array(items)) => find(items.get_mut(*index)?, rest),
        (PathPart::Index(0), only) => find(only, rest),
        _ => None,
    }
}

/// Sets or removes `key`.
pub fn set(table: &mut InlineTable, key: &str, new: Option<Value>) {
    let own = spelling(table, key);
    match (own.as_deref().and_then(|own| table.get_mut(own)), new) {
        (Some(old), Some(new)) => return replace(old, new),
        (None, Some(new)) => drop(table.insert(key, new)),
        (_, None) => drop(own.map(|own| table.remove(&own))),
    }
    if is_one_line(table) {
        table.fmt();
    }
}

/// The spaces and comments around the old value stay.
pub fn replace(old: &mut Value, mut new: Value) {
    *new.decor_mut() = old.decor().clone();
    *old = new;
}

/// Entries that the user has set out over several lines are not spaced afresh.
pub fn is_one_line(value: &impl ToString) -> bool {
    !value.to_string().trim().contains('\n')
}
