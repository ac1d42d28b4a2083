//! One thing that a user does in a form, done to the spec's text as that is now.

use super::editor::Editor;
use super::outline::Outline;
use super::tree::{BOOK, Change, KeyPath, SECTION, differences};
use super::values;
use crate::error::{Error, Result};
use crate::named::{Named, fold};
use crate::spec::{BookKey, Spec};
use crate::world::File;
use serde::Deserialize;
use serde_json::Value as Json;

const NEW_BOOK: &str = "new-book";

#[derive(Debug, Clone, Deserialize)]
pub struct Edit {
    pub book: String,
    /// The book's values as the form showed them.
    pub seen: Json,
    pub action: Action,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Set(Vec<Change>),
    AddSection { kind: String },
    RemoveSection(usize),
    MoveSection { from: usize, to: usize },
    AddBook,
}

pub struct Edited {
    pub text: String,
    /// The book's name now.
    pub book: String,
    /// The labels of other keys that had to be taken out or cut.
    pub reset: Vec<String>,
}

impl Edit {
    /// The edit that turns one text into another, if they differ only in some values of one book.
    pub fn between(from: &str, to: &str, file: &File) -> Option<Self> {
        let (from, to) = (Outline::parse(from, file).ok()?, Outline::parse(to, file).ok()?);
        let count = Some(from.books().len()).filter(|&count| count == to.books().len())?;
        let book = (0..count).find(|&book| from.tree(book) != to.tree(book))?;
        let changes = differences(&from.tree(book), &to.tree(book));
        changes.iter().all(|change| change.path.keys != [SECTION]).then_some(Self {
            book: from.name(book)?.into(),
            seen: from.tree(book),
            action: Action::Set(changes),
        })
    }

    /// `text` is the spec as it is now, which another program may have changed since it was seen.
    pub fn apply(&self, text: &str, file: &File) -> Result<Edited> {
        let before = Outline::parse(text, file)?;
        if let Action::AddBook = self.action {
            return add_book(text, &before);
        }
        let book = before.index(&self.book).ok_or_else(|| overtaken(file))?;
        let mut editor = Editor::new(text, file, book);
        let outcome = editor.act(&self.action).and_then(|()| editor.outline());

        // Where another section may now stand in a section's place, all of it counts as changed.
        let theirs = differences(&self.seen, &before.tree(book)).into_iter().map(|change| {
            let KeyPath { section, keys } = change.path;
            KeyPath { section, keys: if section.is_some() { vec![] } else { keys } }
        });
        let mut ours = self.action.paths();
        if let Ok(after) = &outcome {
            let changes = differences(&before.tree(book), &after.tree(book));
            ours.extend(changes.into_iter().map(|change| change.path));
        }
        if theirs.into_iter().any(|theirs| ours.iter().any(|ours| ours.overlaps(&theirs))) {
            return Err(overtaken(file));
        }

        let after = outcome?;
        let (new_text, reset) = (editor.document.text, editor.reset);
        let name = after.name(book).map(String::from);
        // A value that cannot be read is never written, but one that was there stops no other edit.
        if let Err(error) = Spec::parse(new_text.clone(), file) {
            let place = name.as_ref().and_then(|name| after.place_of(&error, name));
            let is_ours = |place: KeyPath| ours.iter().any(|ours| ours.overlaps(&place));
            if name.is_none()
                || place.is_some_and(is_ours)
                || Spec::parse(text.into(), file).is_ok()
            {
                return Err(error);
            }
        }
        Ok(Edited { text: new_text, book: name.unwrap_or_default(), reset })
    }
}

impl Action {
    /// What to call it, after "Undo".
    pub fn label(&self) -> String {
        match self {
            Action::Set(changes) => {
                let first = changes.first().and_then(|change| values::definition(&change.path));
                first.map_or("the change".into(), |key| format!("the change to “{}”", key.label))
            }
            Action::AddSection { .. } => "the new section".into(),
            Action::RemoveSection(_) => "the removal of a section".into(),
            Action::MoveSection { .. } => "the move of a section".into(),
            Action::AddBook => "the new book".into(),
        }
    }

    /// The places that it is aimed at.
    fn paths(&self) -> Vec<KeyPath> {
        match self {
            Action::Set(changes) => changes.iter().map(|change| change.path.clone()).collect(),
            _ => vec![KeyPath::new(None, SECTION)],
        }
    }
}

fn overtaken(file: &File) -> Error {
    Error::failure(format!("this was changed in {file} meanwhile, and that change is kept"))
        .hint("the form now shows what the file has: make your change again if you still want it")
}

fn add_book(text: &str, outline: &Outline) -> Result<Edited> {
    let taken: Vec<String> = outline.names().iter().map(|name| fold(name)).collect();
    let is_free = |name: &String| {
        !taken.contains(&fold(name))
            && !outline.file().folder().file(&format!("{name}.lock")).exists()
    };
    let numbered = (2..).map(|number| format!("{NEW_BOOK}-{number}"));
    let name = [NEW_BOOK.into()].into_iter().chain(numbered).find(is_free).unwrap_or_default();
    let (file, book) = (outline.file(), outline.books().len());
    let mut editor = Editor::new(text, file, book);
    editor.document.push_table(&[], BOOK)?;
    editor.set(&Change::new(None, BookKey::Name.name(), name.as_str()))?;
    // With the seed of another book, it would have that one's puzzles.
    let seed = format!("{}-{}", file.world.fresh_seed(), book + 1);
    editor.set(&Change::new(None, BookKey::Seed.name(), seed))?;
    Ok(Edited { text: editor.document.text, book: name, reset: vec![] })
}
