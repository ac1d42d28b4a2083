//! The files of text that a spec's settings name, which a form can offer to edit.

use super::outline::Outline;
use super::tree::{KeyPath, SECTION, spelt_out};
use super::{is_markdown, values};
use crate::spec::{Control, Definition, Files};
use itertools::Itertools;
use serde_json::Value as Json;

/// Each as the spec spells it. A title that only looks like a file's name is not one.
pub fn text_files(outline: &Outline) -> Vec<String> {
    let definitions = values::neighbours(&KeyPath::default());
    let mut names = vec![];
    for (_, table) in outline.owners() {
        let tree = spelt_out(table);
        for table in [&tree].into_iter().chain(tree[SECTION].as_array().into_iter().flatten()) {
            names.extend(named_in(table, &definitions));
        }
    }
    names.into_iter().filter(|name| is_text(name)).unique().collect()
}

fn named_in(table: &Json, definitions: &[Definition]) -> Vec<String> {
    let named_by = |Definition { key, control, .. }: &Definition| match control {
        Control::Choice(choices) | Control::List(choices) | Control::WordList(choices) => {
            let value = &table[key];
            let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
            let names = items.iter().filter_map(Json::as_str);
            let is_file = |name: &&str| !name.contains('\n') && ends_in(name, &choices.endings);
            names.filter(is_file).map(Into::into).collect()
        }
        Control::Table { keys } => named_in(&table[key], keys),
        _ => vec![],
    };
    definitions.iter().flat_map(named_by).collect()
}

fn ends_in(name: &str, endings: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, own)| endings.contains(&own.to_lowercase().as_str()))
}

fn is_text(name: &str) -> bool {
    is_markdown(name)
        || [Files::Templates, Files::Puzzles].iter().any(|files| ends_in(name, &files.endings()))
}
