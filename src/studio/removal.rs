//! Removing a book from the spec, as one step that can be undone.

use super::Editing;
use super::actions::Done;
use super::history::UndoStep;
use super::store::FileChange;
use crate::error::{Error, Result};
use crate::spec::editing::Removal;
use crate::spec::name_for_old_lock;
use serde::Deserialize;
use serde_json::Value as Json;

#[derive(Deserialize)]
pub struct RemovalRequest {
    book: String,
    /// The book's values as the form showed them.
    seen: Json,
}

impl Editing {
    /// What the user should know before the book is removed. It changes nothing.
    pub fn removal_notes(&self, request: RemovalRequest) -> Result<Vec<String>> {
        self.plan_removal(&request).map(|(_, notes)| notes)
    }

    pub fn remove(&self, request: RemovalRequest) -> Result<Done> {
        self.change(|history| {
            let (step, _) = self.plan_removal(&request)?;
            let [_, book] = step.books.clone();
            history.take(step, false)?;
            let notice = format!("“{}” is removed. Undo brings it back.", request.book);
            Ok(Done { book, notice: Some(notice), ..Done::default() })
        })
    }

    fn plan_removal(&self, request: &RemovalRequest) -> Result<(UndoStep, Vec<String>)> {
        let (spec, file) = (self.spec()?, self.builds.file());
        let Removal { name, text, neighbour, is_lock_needed, mut notes } =
            Removal::of(&request.book, &request.seen, &spec.text, &file)?;
        let mut files = vec![match text {
            Some(text) => self.spec_change(spec, &text)?,
            None if self.builds.store().is_link(&file.path) => {
                let message =
                    format!("this is the only book, and {file} is a link to another file");
                return Err(Error::failure(message).hint("make a new book first"));
            }
            None => FileChange::removal(file.path, spec.bytes),
        }];
        // Left where it is, the lock would freeze the next book to be given this name.
        if let Ok(lock) = self.lock_called(&name)
            && !is_lock_needed
            && let Some(bytes) = self.lock_contents(&lock)?
        {
            let aside = name_for_old_lock(&lock);
            let kept = aside.file_name().unwrap_or_default().display();
            notes.push(format!("Its frozen puzzles are kept in {kept}."));
            files.insert(0, FileChange::creation(aside, bytes.clone()));
            files.push(FileChange::removal(lock.path, bytes));
        }
        let label = format!("the removal of “{name}”");
        Ok((UndoStep { label, files, books: [Some(name), neighbour] }, notes))
    }
}
