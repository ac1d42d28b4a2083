//! Taking turns with other runs of the program that change the same files.

use super::staged::{Listing, folder_of, follow_links};
use crate::error::{Error, Result};
use same_file::Handle;
use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind::PermissionDenied};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Each try that fails means that another run has had its turn.
const MOST_TRIES: usize = 10_000;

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
    /// If another run has to finish first, `on_wait` is called, and may give up with an error.
    pub fn for_lock(path: &Path, on_wait: impl FnOnce() -> Result<()>) -> Result<Self> {
        Self::beside(path, ".puzzlebook-freezing", on_wait)
    }

    /// For putting several files in place, one of which is at `path`.
    pub(super) fn for_renaming(path: &Path) -> Result<Self> {
        Self::beside(path, ".puzzlebook-renaming", || Ok(()))
    }

    fn beside(file: &Path, name: &str, on_wait: impl FnOnce() -> Result<()>) -> Result<Self> {
        let failed = |cause: io::Error| {
            Error::io("write", file, cause).hint("check that the folder can be written to")
        };
        let path = folder_of(&follow_links(file).map_err(failed)?).join(name);
        let mut on_wait = Some(on_wait);
        for _ in 0..MOST_TRIES {
            let hidden = open(&path).map_err(failed)?;
            // Any other error means that the file system has no locks, which must not stop a build.
            if matches!(hidden.try_lock(), Err(TryLockError::WouldBlock)) {
                on_wait.take().map_or(Ok(()), |on_wait| on_wait())?;
                hidden.lock().map_err(failed)?;
            }
            // The run that had it may have removed it since it was opened.
            let locked = Handle::from_file(hidden).map_err(failed)?;
            if Handle::from_path(&path).is_ok_and(|current| current == locked) {
                return Ok(Self { _listing: Listing::of(&path), _locked: locked, path });
            }
        }
        Err(failed(io::Error::other("other runs keep it busy")))
    }
}

/// On a Windows memory stick or network drive, a removed file keeps its name and denies access
/// until every run that waited for it has closed it.
fn open(path: &Path) -> io::Result<File> {
    let mut retries = if cfg!(windows) { 0..50 } else { 0..0 };
    loop {
        let opened = File::options().write(true).create(true).truncate(false).open(path);
        let is_denied = matches!(&opened, Err(cause) if cause.kind() == PermissionDenied);
        if !is_denied || retries.next().is_none() {
            return opened;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        // One that is left behind does no harm, and the next run removes it.
        let _ = std::fs::remove_file(&self.path);
    }
}
