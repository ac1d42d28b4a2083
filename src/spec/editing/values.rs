//! What a form sends, as the TOML that a person would have written for that key.

use super::tree::KeyPath;
use crate::error::{Error, Result, quoted};
use crate::spec::keys::{BookKeys, SectionKeys};
use crate::spec::table::Keys;
use crate::spec::value::ungrouped;
use crate::spec::{Control, Definition};
use serde_json::Value as Json;
use toml_edit::{Array, Datetime, InlineTable, Value};

/// The keys of the table that `path` is directly in, in their usual order. Empty for a mix, or for
/// any other table whose keys are not defined one by one.
pub fn neighbours(path: &KeyPath) -> Vec<Definition> {
    let mut definitions = match path.section {
        Some(_) => SectionKeys::definitions(),
        None => [BookKeys::definitions(), SectionKeys::definitions()].concat(),
    };
    for key in &path.keys[..path.keys.len().saturating_sub(1)] {
        definitions = match definitions.into_iter().find(|known| known.key == key) {
            Some(Definition { control: Control::Table { keys }, .. }) => keys,
            _ => vec![],
        };
    }
    definitions
}

/// The definition of the outermost key of `path`.
pub fn definition(path: &KeyPath) -> Option<Definition> {
    let key = path.keys.first()?;
    let all = neighbours(&KeyPath::new(path.section, key));
    all.into_iter().find(|known| known.key == key)
}

pub fn to_toml(path: &KeyPath, value: &Json) -> Result<Value> {
    let unknown = || Error::request(format!("unknown setting {}", quoted(&path.keys.join("."))));
    let mut control = definition(path).ok_or_else(unknown)?.control;
    for key in &path.keys[1..] {
        control = inner(&control, key).ok_or_else(unknown)?;
    }
    converted(value, &control).ok_or_else(|| {
        Error::request(format!("{} cannot take such a value", quoted(&path.keys.join("."))))
    })
}

fn inner(control: &Control, key: &str) -> Option<Control> {
    match control {
        Control::Table { keys } => Some(keys.iter().find(|own| own.key == key)?.control.clone()),
        Control::Mix => Some(Control::Measure { examples: vec![], is_whole: true }),
        // A word may be a table of its forms, and may stand in its kind's table.
        Control::Words(_) => Some(control.clone()),
        _ => None,
    }
}

fn converted(value: &Json, control: &Control) -> Option<Value> {
    Some(match value {
        Json::Null => return None,
        Json::String(text) => scalar(text, control),
        Json::Bool(_) | Json::Number(_) => scalar(&value.to_string(), control),
        Json::Array(items) => {
            let items = items.iter().map(|item| converted(item, control));
            let mut array = items.collect::<Option<Array>>()?;
            if matches!(control, Control::Texts | Control::WordList(_)) && array.len() > 1 {
                array.iter_mut().for_each(|item| item.decor_mut().set_prefix("\n  "));
                array.set_trailing_comma(true);
                array.set_trailing("\n");
            }
            array.into()
        }
        Json::Object(entries) => {
            let entry = |(key, value): (&String, _)| {
                Some((key.clone(), converted(value, &inner(control, key)?)?))
            };
            entries.iter().map(entry).collect::<Option<InlineTable>>()?.into()
        }
    })
}

/// A title stays in quotes even if it is a number.
fn scalar(text: &str, control: &Control) -> Value {
    let bare = match control {
        Control::Switch => text.parse::<bool>().ok().map(Value::from),
        Control::Date => text.parse::<Datetime>().ok().map(Value::from),
        Control::Measure { is_whole, .. } => {
            let digits = ungrouped(text).filter(|_| *is_whole);
            let text = digits.as_deref().unwrap_or(text);
            text.parse::<i64>().ok().filter(|number| number.to_string() == text).map(Value::from)
        }
        Control::WordList(_) if text.contains('\n') => verbatim(text),
        _ => None,
    };
    bare.unwrap_or_else(|| text.into())
}

/// Several lines with no escapes, so that a pasted table keeps its columns. None if the text needs some.
fn verbatim(text: &str) -> Option<Value> {
    ["\"\"\"", "'''"].into_iter().find_map(|quotes| {
        let value: Value = format!("{quotes}\n{text}{quotes}").parse().ok()?;
        (value.as_str() == Some(text)).then_some(value)
    })
}
