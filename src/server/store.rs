//! The disk as a session's store, which other programs may change at any moment.

use crate::disk::{Disk, Guard, Staged};
use crate::error::{Error, Result};
use crate::studio::{FileChange, Store};
use crate::world::Digest;
use std::path::Path;

impl Store for Disk {
    fn stamp(&self, path: &Path) -> Option<Digest> {
        let about = path.metadata().ok()?;
        Some(Digest::of(&(about.modified().ok(), about.len())))
    }

    fn is_link(&self, path: &Path) -> bool {
        path.is_symlink()
    }

    fn write(&self, changes: &[FileChange], check: &dyn Fn() -> Result<()>) -> Result<()> {
        let staged: Vec<Option<Staged>> = changes.iter().map(stage).collect::<Result<_>>()?;
        // A `replace` that is running would write over this step. To wait would stall the page.
        let busy = || {
            let error =
                Error::failure("another program is freezing or replacing puzzles in this folder");
            Err(error.hint("try again when it has finished"))
        };
        let lock = changes.iter().find(|own| own.path.extension().is_some_and(|end| end == "lock"));
        let _turn = lock.map(|lock| Guard::for_lock(&lock.path, busy)).transpose()?;
        // Writing takes a while, so this comes after it, and only a rename follows.
        check()?;
        changes.iter().zip(staged).try_for_each(|(change, staged)| make(change, staged, changes))
    }
}

fn stage(FileChange { path, after, .. }: &FileChange) -> Result<Option<Staged>> {
    if path.metadata().is_ok_and(|about| about.permissions().readonly()) {
        let error = Error::failure(format!("{} is read-only", path.display()));
        return Err(error.hint("allow it to be written, or work on a copy"));
    }
    after.as_ref().map(|bytes| Staged::bytes(path, bytes)).transpose()
}

/// `change` is one of `all`.
fn make(change: &FileChange, staged: Option<Staged>, all: &[FileChange]) -> Result<()> {
    if let Some(old) = all.iter().find(|other| change.changes_case_of(other)) {
        return std::fs::rename(&old.path, &change.path)
            .map_err(|cause| Error::io("rename", &old.path, cause));
    }
    match staged {
        Some(staged) if change.before.is_none() => staged.create(),
        Some(staged) => Staged::replace_all([staged]),
        None if all.iter().any(|other| other.changes_case_of(change)) => Ok(()),
        None => std::fs::remove_file(&change.path)
            .map_err(|cause| Error::io("remove", &change.path, cause)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lock_is_not_written_while_a_command_is_changing_one() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("b.lock");
        let write = || Disk.write(&[FileChange::creation(path.clone(), [1])], &|| Ok(()));
        let command = Guard::for_lock(&path, || Ok(())).unwrap();
        assert!(write().is_err() && !path.exists());
        drop(command);
        assert!(write().is_ok() && path.exists());
    }

    /// Where two such names are one file, to make the new and remove the old would leave neither.
    #[test]
    fn a_name_that_changes_only_its_letter_case_stays_the_same_file() {
        let folder = tempfile::tempdir().unwrap();
        let [old, new] = ["b.lock", "B.lock"].map(|name| folder.path().join(name));
        std::fs::write(&old, [1]).unwrap();
        let original = same_file::Handle::from_path(&old).unwrap();
        let changes = [FileChange::creation(new.clone(), [1]), FileChange::removal(old, vec![1])];
        Disk.write(&changes, &|| Ok(())).unwrap();
        assert_eq!(same_file::Handle::from_path(&new).unwrap(), original);
        assert_eq!(crate::world::World::list(&Disk, folder.path()), [new]);
    }
}
