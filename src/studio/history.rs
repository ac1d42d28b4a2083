//! Changing files only while they are as they were read, and the steps that undo and redo that.

use crate::disk::{self, Guard, Staged};
use crate::error::{Error, Result};
use crate::world::Limit;
use std::path::{Path, PathBuf};

const MOST_STEPS: usize = 200;

/// None stands for no file.
pub struct FileChange {
    pub path: PathBuf,
    pub before: Option<Vec<u8>>,
    pub after: Option<Vec<u8>>,
}

impl FileChange {
    pub fn creation(path: PathBuf, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path, before: None, after: Some(bytes.into()) }
    }

    pub fn reversed(&self) -> Self {
        Self { path: self.path.clone(), before: self.after.clone(), after: self.before.clone() }
    }
}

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
pub fn contents(path: &Path) -> Result<Option<Vec<u8>>> {
    let file = disk::file(path);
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
    pub fn overtaken_file(&self) -> Result<Option<&Path>> {
        for FileChange { path, before, .. } in &self.files {
            if contents(path)? != *before {
                return Ok(Some(path));
            }
        }
        Ok(None)
    }

    /// Makes its changes, unless another program has got there first.
    pub fn take(&self) -> Result<()> {
        let stage = |FileChange { path, after, .. }: &FileChange| {
            if path.metadata().is_ok_and(|about| about.permissions().readonly()) {
                let error = Error::failure(format!("{} is read-only", path.display()));
                return Err(error.hint("allow it to be written, or work on a copy"));
            }
            after.as_ref().map(|bytes| Staged::bytes(path, bytes)).transpose()
        };
        let staged: Vec<Option<Staged>> = self.files.iter().map(stage).collect::<Result<_>>()?;
        // A `replace` that is running would write over this step. To wait would stall the page.
        let busy = || {
            let error =
                Error::failure("another program is freezing or replacing puzzles in this folder");
            Err(error.hint("try again when it has finished"))
        };
        let lock =
            self.files.iter().find(|own| own.path.extension().is_some_and(|end| end == "lock"));
        let _turn = lock.map(|lock| Guard::for_lock(&lock.path, busy)).transpose()?;
        // Writing takes a while, so this comes after it, and only a rename follows.
        if let Some(path) = self.overtaken_file()? {
            let message =
                format!("{} was changed meanwhile, and that change is kept", path.display());
            return Err(Error::failure(message).hint("try again"));
        }
        self.files.iter().zip(staged).try_for_each(|(change, staged)| match staged {
            Some(staged) if change.before.is_none() => staged.create(),
            Some(staged) => Staged::replace_all([staged]),
            None => std::fs::remove_file(&change.path)
                .map_err(|cause| Error::io("remove", &change.path, cause)),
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

#[derive(Default)]
pub struct History {
    /// For each way, the steps that it would reverse, with the latest last.
    steps: [Vec<UndoStep>; 2],
    /// The spec as it was last written or read, to compare another program's save with.
    pub known_spec: Option<String>,
    /// What to tell the user, while the latest step is another program's dropping of our changes.
    pub loss: Option<String>,
    /// The way that has just been refused. Asked for again, it passes over its step.
    pub refused: Option<UndoOrRedo>,
}

impl History {
    /// The step that going this way would reverse.
    pub fn next(&self, way: UndoOrRedo) -> Option<&UndoStep> {
        self.steps[way as usize].last()
    }

    pub fn latest_first(&self) -> impl Iterator<Item = &UndoStep> {
        self.steps[UndoOrRedo::Undo as usize].iter().rev()
    }

    /// Takes a step. One that `continues` the last, as typing does, is undone with it.
    pub fn take(&mut self, mut step: UndoStep, continues: bool) -> Result<()> {
        step.files.retain(|change| change.before != change.after);
        if step.files.is_empty() {
            return Ok(());
        }
        step.take()?;
        let [done, _] = &mut self.steps;
        if let Some(mut last) = done.pop_if(|last| continues && last.leads_into(&step)) {
            step.files[0].before = last.files[0].before.take();
            step.books[0] = last.books[0].take();
        }
        self.note(step);
        Ok(())
    }

    /// Adds a step that has been taken already.
    pub fn note(&mut self, step: UndoStep) {
        (self.loss, self.refused) = (None, None);
        let [done, undone] = &mut self.steps;
        undone.clear();
        done.push(step);
        done.drain(..done.len().saturating_sub(MOST_STEPS));
    }

    /// Takes `reversal`, which reverses the next step this way.
    pub fn reverse(&mut self, way: UndoOrRedo, reversal: UndoStep) -> Result<()> {
        reversal.take()?;
        self.pass_over(way);
        self.steps[1 - way as usize].push(reversal);
        Ok(())
    }

    /// Forgets the next step this way.
    pub fn pass_over(&mut self, way: UndoOrRedo) {
        (self.loss, self.refused) = (None, None);
        self.steps[way as usize].pop();
    }
}

#[cfg(test)]
#[test]
fn a_lock_is_not_written_while_a_command_is_changing_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("b.lock");
    let files = vec![FileChange::creation(path.clone(), [1])];
    let step = UndoStep { label: String::new(), files, books: [None, None] };
    let command = Guard::for_lock(&path, || Ok(())).unwrap();
    assert!(step.take().is_err() && !path.exists());
    drop(command);
    assert!(step.take().is_ok() && path.exists());
}
