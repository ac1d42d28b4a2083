//! Taking turns with other runs of the program that change the same files.

use super::staged::{Listing, folder_of, follow_links};
use crate::error::{Error, Result};
use same_file::Handle;
use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

/// While it lives, no other run has the same guard for the same folder.
///
/// The files that it protects are replaced by renaming, so a lock on one of them would not last.
/// It locks a hidden file beside them, and removes that afterwards.
pub struct Guard {
    path: PathBuf,
    _listing: Listing,
    _locked: Handle,
}

impl Guard {
    /// For reading the lock of a frozen book at `path`, and writing another in its place.
    /// `on_wait` is called if another run has to finish first.
    pub fn for_lock(path: &Path, on_wait: impl FnOnce()) -> Result<Self> {
        Self::beside(path, ".puzzlebook-freezing", on_wait)
    }

    /// For putting several files in place, one of which is at `path`.
    pub(super) fn for_renaming(path: &Path) -> Result<Self> {
        Self::beside(path, ".puzzlebook-renaming", || {})
    }

    fn beside(path: &Path, name: &str, on_wait: impl FnOnce()) -> Result<Self> {
        let guard = follow_links(path)
            .and_then(|target| Self::take(folder_of(&target).join(name), on_wait));
        guard.map_err(|cause| {
            Error::io("write", path, cause).hint("check that the folder can be written to")
        })
    }

    fn take(path: PathBuf, on_wait: impl FnOnce()) -> io::Result<Self> {
        let mut on_wait = Some(on_wait);
        loop {
            let file = File::options().write(true).create(true).truncate(false).open(&path)?;
            // Any other error means that the file system has no locks, which must not stop a build.
            if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
                on_wait.take().into_iter().for_each(|say| say());
                file.lock()?;
            }
            // The run that had it may have removed it since it was opened.
            let locked = Handle::from_file(file)?;
            if Handle::from_path(&path).is_ok_and(|current| current == locked) {
                return Ok(Self { _listing: Listing::of(&path), _locked: locked, path });
            }
        }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        // One that is left behind does no harm, and the next run removes it.
        let _ = std::fs::remove_file(&self.path);
    }
}
