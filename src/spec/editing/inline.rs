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

/// Sets or removes `key` in the table that `value` is. False if it is none.
pub fn set(value: &mut Value, key: &str, new: Option<Value>) -> bool {
    let Value::InlineTable(table) = value else { return false };
    let own = spelling(table, key);
    match (own.as_deref().and_then(|own| table.get_mut(own)), new) {
        (Some(old), Some(new)) => {
            let decor = old.decor().clone();
            *old = new;
            *old.decor_mut() = decor;
            return true;
        }
        (None, Some(new)) => drop(table.insert(key, new)),
        (_, None) => drop(own.map(|own| table.remove(&own))),
    }
    tidy(value);
    true
}

/// Spaces a value's entries evenly, unless the user has set them out over several lines.
pub fn tidy(value: &mut Value) {
    let is_one_line = !value.to_string().trim().contains('\n');
    match value {
        Value::InlineTable(table) if is_one_line => table.fmt(),
        Value::Array(items) if is_one_line => items.fmt(),
        _ => {}
    }
}
