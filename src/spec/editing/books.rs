//! Edits that reach past one book: adding another, and following a book's new name.

use super::document::TomlText;
use super::edit::Edited;
use super::editor::{Editor, path_to};
use super::outline::Outline;
use super::sequel::Sequel;
use super::tree::{BOOK, Change, Owner, SECTION, as_written};
use crate::error::Result;
use crate::named::{Named, normalise};
use crate::spec::{BookKey, lock_name};
use serde_json::Value as Json;
use toml_edit::{Array, Value};

/// A new book has these of its own.
const NOT_COPIED: [BookKey; 3] = [BookKey::Name, BookKey::Seed, BookKey::Edition];

/// Adds a book that follows `model`, if there is one, with its settings and other puzzles.
pub fn add(text: &str, outline: &Outline, model: Option<usize>) -> Result<Edited> {
    let (file, book) = (&outline.file, outline.books().len());
    let name = free_name(model.and_then(|model| outline.name(model)), outline);
    let mut editor = Editor::new(text, file, Owner::Book(book));
    editor.document.push_table(&[], BOOK)?;
    editor.set(&Change::new(None, BookKey::Name.name(), name.as_str()))?;

    let tree = model.map(|model| outline.tree(model)).unwrap_or_default();
    let entries = |table: &Json| table.as_object().cloned().unwrap_or_default();
    if tree[BookKey::EditionOf.name()].is_null() {
        editor.set(&Change::new(None, BookKey::Seed.name(), file.world.fresh_seed()))?;
    }
    for (key, value) in entries(&tree) {
        if key != SECTION && NOT_COPIED.iter().all(|own| own.name() != key) {
            editor.set(&Change::new(None, &key, value))?;
        }
    }
    for (index, section) in tree[SECTION].as_array().into_iter().flatten().enumerate() {
        editor.document.push_table(&path_to(Owner::Book(book), None), SECTION)?;
        for (key, value) in entries(section) {
            editor.set(&Change::new(Some(index), &key, value))?;
        }
    }
    let Sequel { changes, notes } = model.map(|own| Sequel::of(outline, own)).unwrap_or_default();
    changes.iter().try_for_each(|change| editor.set(change))?;

    let notice = model.and_then(|model| outline.name(model)).map(|model| {
        let first = format!("This is “{name}”. It starts as a copy of “{model}”.");
        [vec![first], notes].concat().join(" ")
    });
    Ok(Edited { text: editor.document.text, book: name, changes: vec![], notice })
}

/// `holiday-2` after `holiday`, and `volume-3` after `volume-2`.
fn free_name(model: Option<&str>, outline: &Outline) -> String {
    let model = model.unwrap_or("book");
    let numbered =
        model.rsplit_once('-').filter(|(_, last)| last.len() == 1 && last.parse::<u8>().is_ok());
    let stem = numbered.map_or(model, |(stem, _)| stem);
    let taken: Vec<String> = outline.names().iter().map(|name| normalise(name)).collect();
    let has_lock = |name: &str| outline.file.folder().file(&lock_name(name)).exists();
    let mut names = (2..).map(|number| format!("{stem}-{number}"));
    names.find(|name| !taken.contains(&normalise(name)) && !has_lock(name)).unwrap_or_default()
}

/// Makes every `edition_of` and `avoid` that names the book `old` name it `new`.
pub fn follow_name(document: &mut TomlText, outline: &Outline, old: &str, new: &str) -> Result<()> {
    let renamed = |name: &Json| match name.as_str()? {
        name if normalise(name) == normalise(old) => Some(new.to_owned()),
        name => (name == lock_name(old)).then(|| lock_name(new)),
    };
    for (owner, table) in outline.owners() {
        let (path, table) = (path_to(owner, None), as_written(table));
        for key in [BookKey::EditionOf.name(), BookKey::Avoid.name()] {
            let value: Option<Value> = match &table[key] {
                Json::Array(names) if names.iter().any(|name| renamed(name).is_some()) => {
                    let name = |name: &Json| renamed(name).or(name.as_str().map(Into::into));
                    Some(names.iter().filter_map(name).collect::<Array>().into())
                }
                name => renamed(name).map(Value::from),
            };
            if value.is_some() {
                document.set(&path, key, value, &[])?;
            }
        }
    }
    Ok(())
}
