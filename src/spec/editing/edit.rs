//! One thing that a user does in a form, done to the spec's text as that is now.

use super::editor::Editor;
use super::outline::Outline;
use super::tree::{Change, KeyPath, Owner, SECTION, clashes, differences};
use super::{books, shared, values};
use crate::error::{Error, Result};
use crate::spec::Spec;
use crate::world::File;
use serde::Deserialize;
use serde_json::Value as Json;

#[derive(Debug, Clone, Deserialize)]
pub struct Edit {
    pub book: String,
    /// The values as the form showed them: the book's, or those that all books share.
    pub seen: Json,
    pub action: Action,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Set(Vec<Change>),
    /// Sets keys under `[defaults]`.
    SetShared(Vec<Change>),
    AddSection {
        kind: String,
    },
    RemoveSection(usize),
    MoveSection {
        from: usize,
        to: usize,
    },
    AddBook,
}

pub struct Edited {
    pub text: String,
    /// The book's name now.
    pub book: String,
    /// What has changed in it.
    pub changes: Vec<Change>,
    /// What the user would not expect, or might miss.
    pub notice: Option<String>,
}

impl Edit {
    /// `text` is the spec as it is now, which another program may have changed since it was seen.
    pub fn apply(&self, text: &str, file: &File) -> Result<Edited> {
        let before = Outline::parse(text, file)?;
        match &self.action {
            Action::AddBook => return books::add(text, &before, before.index(&self.book)),
            Action::SetShared(asked) => return shared::set(self, asked, text, &before),
            _ => {}
        }
        let book = before.index(&self.book).ok_or_else(|| overtaken(file))?;
        let mut editor = Editor::new(text, file, Owner::Book(book));
        let outcome = editor.act(&self.action).and_then(|()| editor.outline());

        let after = outcome.as_ref().unwrap_or(&before);
        let changes = differences(&before.tree(book), &after.tree(book));
        let mut ours = match &self.action {
            Action::Set(asked) => asked.iter().map(|change| change.path.clone()).collect(),
            _ => vec![KeyPath::new(None, SECTION)],
        };
        ours.extend(changes.iter().map(|change| change.path.clone()));
        if clashes(&ours, &self.seen, &before.tree(book)) {
            return Err(overtaken(file));
        }

        let after = outcome?;
        let name = after.name(book).map(String::from);
        // A value that cannot be read is never written, but one that was there stops no other edit.
        if let Err(error) = Spec::parse(editor.document.text.clone(), file) {
            let place = name.as_ref().and_then(|name| after.place_of(&error, name));
            let is_ours = |place: KeyPath| ours.iter().any(|ours| ours.overlaps(&place));
            if name.is_none()
                || place.is_some_and(is_ours)
                || Spec::parse(text.into(), file).is_ok()
            {
                return Err(error);
            }
        }
        let name = name.unwrap_or_default();
        if let Some(old) = before.name(book).filter(|&old| old != name) {
            books::follow_name(&mut editor.document, &after, old, &name)?;
        }
        let notice = match self.action {
            Action::RemoveSection(_) => Some("The section is removed. Undo brings it back.".into()),
            _ => editor.reset_notice(),
        };
        Ok(Edited { text: editor.document.text, book: name, changes, notice })
    }
}

impl Action {
    /// What to call it, after "Undo".
    pub fn label(&self) -> String {
        let change_to_first = |changes: &[Change]| {
            let first = changes.first().and_then(|change| values::definition(&change.path));
            first.map_or("the change".into(), |key| format!("the change to “{}”", key.label))
        };
        match self {
            Action::Set(changes) => change_to_first(changes),
            Action::SetShared(changes) => change_to_first(changes) + " for all books",
            Action::AddSection { .. } => "the new section".into(),
            Action::RemoveSection(_) => "the removal of a section".into(),
            Action::MoveSection { .. } => "the move of a section".into(),
            Action::AddBook => "the new book".into(),
        }
    }
}

pub fn overtaken(file: &File) -> Error {
    Error::failure(format!("this was changed in {file} meanwhile, and that change is kept"))
        .hint("the form now shows what the file has: make your change again if you still want it")
}
