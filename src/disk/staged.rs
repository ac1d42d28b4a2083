//! Writing files whole or not at all.

use crate::error::{Error, Result};
use crate::world::locked;
use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};
use tempfile::TempPath;

/// A longer chain of symbolic links is a loop.
const MOST_LINKS: usize = 40;

/// The hidden files that exist now. The lock is held while one is made, and while they take their
/// places, so an interrupt falls before or after those steps and never inside one.
static UNFINISHED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

fn unfinished() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    locked(&UNFINISHED)
}

/// Removes every hidden file, and lets no other be made while `exit` ends the program.
pub fn abandon_writing(exit: impl FnOnce()) {
    let paths = unfinished();
    for path in paths.iter() {
        // Nothing more can be done for one that will not go.
        let _ = std::fs::remove_file(path);
    }
    exit();
}

/// A file written in full beside its destination, waiting to take its place.
pub struct Staged {
    hidden: TempPath,
    /// Where it goes, past any symbolic links.
    target: PathBuf,
    /// Declared after `hidden`, so that it is dropped once the file has gone.
    _listing: Listing,
}

/// A file's entry in [`UNFINISHED`].
struct Listing(PathBuf);

impl Drop for Listing {
    fn drop(&mut self) {
        unfinished().remove(&self.0);
    }
}

impl Staged {
    pub fn bytes(path: &Path, bytes: &[u8]) -> Result<Self> {
        Self::write(path, bytes).map_err(|cause| unwritable(path, cause))
    }

    fn write(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        let target = follow_links(path)?;
        let earlier = target.metadata().ok();
        if earlier.as_ref().is_some_and(|earlier| !earlier.is_file()) {
            return Err(io::Error::other("a folder or a device has that name"));
        }
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
        let folder = folder.unwrap_or(Path::new("."));
        if let Some(file) = folder.ancestors().find(|part| part.is_file()) {
            return Err(io::Error::other(format!("{} is a file, not a folder", file.display())));
        }
        std::fs::create_dir_all(folder)?;
        let (mut file, hidden) = {
            let mut paths = unfinished();
            // Created as any file is, so that it does not end up readable by its owner alone.
            let create = |path: &Path| File::create_new(path);
            let file = tempfile::Builder::new().prefix(".puzzlebook-").make_in(folder, create)?;
            paths.insert(file.path().to_owned());
            file.into_parts()
        };
        let staged = Self { _listing: Listing(hidden.to_path_buf()), hidden, target };
        // Before the bytes go in, so that a private file is never open to others. Some file
        // systems have no modes to set.
        if let Some(earlier) = earlier {
            let _ = file.set_permissions(earlier.permissions());
        }
        file.write_all(bytes)?;
        file.sync_all()?;
        Ok(staged)
    }

    /// Puts the files in place, each in one step, over whatever was there.
    pub fn replace_all(files: impl IntoIterator<Item = Self>) -> Result<()> {
        // A listing takes the lock as it is dropped, so these must outlive the guard.
        let (moves, _listings): (Vec<_>, Vec<_>) =
            files.into_iter().map(|file| ((file.hidden, file.target), file._listing)).unzip();
        let _guard = unfinished();
        moves.into_iter().try_for_each(|(hidden, target)| {
            hidden.persist(&target).map_err(|cause| unwritable(&target, cause.error))
        })
    }

    /// Puts the file in place, unless something is there.
    pub fn create(self) -> Result<()> {
        let placed = self.hidden.persist_noclobber(&self.target);
        placed.map_err(|cause| unwritable(&self.target, cause.error))
    }
}

/// The file that `path` leads to, whether or not it exists yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match path.read_link() {
            Ok(next) => path = path.parent().unwrap_or(Path::new("")).join(next),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("it is a symbolic link that leads round in a loop"))
}

fn unwritable(path: &Path, cause: io::Error) -> Error {
    Error::io("write", path, cause).hint(
        "check that the folder can be written to and has room, and that no viewer holds the file",
    )
}
