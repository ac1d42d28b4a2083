//! Changing files only while they are as they were read, and the steps that undo and redo that.

use super::store::{FileChange, Store, is_listed};
use crate::error::{Error, Result};
use crate::world::{File, Limit};
use std::path::Path;
use std::sync::Arc;

const MOST_STEPS: usize = 200;

/// One thing that the user has done.
pub struct UndoStep {
    /// As it follows "Undo".
    pub label: String,
    /// In the order in which they are made, so that a file is copied before it goes.
    pub files: Vec<FileChange>,
    /// The book in view before and after.
    pub books: [Option<String>; 2],
}

/// None if there is no such file.
pub fn contents(file: &File) -> Result<Option<Vec<u8>>> {
    file.exists().then(|| file.read(Limit::PUZZLES)).transpose()
}

impl UndoStep {
    pub fn reversed(&self) -> Self {
        let [before, after] = self.books.clone();
        let files = self.files.iter().rev().map(FileChange::reversed).collect();
        Self { label: self.label.clone(), files, books: [after, before] }
    }

    pub fn changes_nothing(&self) -> bool {
        self.files.iter().all(|change| change.before == change.after)
    }

    /// The first of its files that another program has changed, so that it is not as `before` has it.
    pub fn overtaken_file(&self, store: &Arc<dyn Store>) -> Result<Option<&Path>> {
        for change in &self.files {
            let file = File { world: store.clone(), path: change.path.clone() };
            let is_overtaken = if self.files.iter().any(|other| change.changes_case_of(other)) {
                is_listed(&file)
            } else {
                contents(&file)? != change.before
            };
            if is_overtaken {
                return Ok(Some(&change.path));
            }
        }
        Ok(None)
    }

    /// Makes its changes, unless another program has got there first.
    pub fn take(&self, store: &Arc<dyn Store>) -> Result<()> {
        store.write(&self.files, &|| {
            let Some(path) = self.overtaken_file(store)? else { return Ok(()) };
            let message =
                format!("{} was changed meanwhile, and that change is kept", path.display());
            Err(Error::failure(message).hint("try again"))
        })
    }

    /// Whether `next` does the same to the same one file, from where this leaves it.
    fn leads_into(&self, next: &UndoStep) -> bool {
        matches!((&self.files[..], &next.files[..]), ([own], [other])
            if self.label == next.label && own.path == other.path && own.after == other.before)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UndoOrRedo {
    Undo,
    Redo,
}

#[derive(Clone)]
pub struct History {
    store: Arc<dyn Store>,
    /// For each way, the steps that it would reverse, with the latest last.
    steps: [Vec<Arc<UndoStep>>; 2],
    /// The spec as it was last written or read, to compare another program's save with.
    pub known_spec: Option<String>,
    /// What to tell the user, while the latest step is another program's dropping of our changes.
    pub loss: Option<String>,
    /// The way that has just been refused. Asked for again, it passes over its step.
    pub refused: Option<UndoOrRedo>,
}

impl History {
    pub fn new(store: Arc<dyn Store>) -> Self {
        Self { store, steps: Default::default(), known_spec: None, loss: None, refused: None }
    }

    /// The step that going this way would reverse.
    pub fn next(&self, way: UndoOrRedo) -> Option<&UndoStep> {
        self.steps[way as usize].last().map(Arc::as_ref)
    }

    pub fn latest_first(&self) -> impl Iterator<Item = &UndoStep> {
        self.steps[UndoOrRedo::Undo as usize].iter().rev().map(Arc::as_ref)
    }

    /// Takes a step. One that `continues` the last, as typing does, is undone with it.
    pub fn take(&mut self, mut step: UndoStep, continues: bool) -> Result<()> {
        step.files.retain(|change| change.before != change.after);
        if step.files.is_empty() {
            return Ok(());
        }
        step.take(&self.store)?;
        let [done, _] = &mut self.steps;
        if let Some(last) = done.pop_if(|last| continues && last.leads_into(&step)) {
            step.files[0].before = last.files[0].before.clone();
            step.books[0] = last.books[0].clone();
        }
        self.note(step);
        Ok(())
    }

    /// Adds a step that has been taken already.
    pub fn note(&mut self, step: UndoStep) {
        (self.loss, self.refused) = (None, None);
        let [done, undone] = &mut self.steps;
        undone.clear();
        done.push(step.into());
        done.drain(..done.len().saturating_sub(MOST_STEPS));
    }

    /// Takes `reversal`, which reverses the next step this way.
    pub fn reverse(&mut self, way: UndoOrRedo, reversal: UndoStep) -> Result<()> {
        reversal.take(&self.store)?;
        self.pass_over(way);
        self.steps[1 - way as usize].push(reversal.into());
        Ok(())
    }

    /// Forgets the next step this way.
    pub fn pass_over(&mut self, way: UndoOrRedo) {
        (self.loss, self.refused) = (None, None);
        self.steps[way as usize].pop();
    }
}
