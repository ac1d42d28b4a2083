//! Writing files whole or not at all.

use super::Guard;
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
pub(super) struct Listing(PathBuf);

impl Listing {
    pub(super) fn of(path: &Path) -> Self {
        unfinished().insert(path.to_owned());
        Self(path.to_owned())
    }
}

impl Drop for Listing {
    fn drop(&mut self) {
        unfinished().remove(&self.0);
    }
}

impl Staged {
    pub fn bytes(path: &Path, bytes: &[u8]) -> Result<Self> {
        Self::write(path, bytes, path).map_err(|cause| unwritable(path, cause))
    }

    /// A copy of the file at `original`, which is no more open to others than that is.
    pub fn copy(original: &Path, path: &Path) -> Result<Self> {
        let bytes = std::fs::read(original).map_err(|cause| Error::io("read", original, cause))?;
        Self::write(path, &bytes, original).map_err(|cause| unwritable(path, cause))
    }

    /// It takes the mode of the file at `model`, if there is one.
    fn write(path: &Path, bytes: &[u8], model: &Path) -> io::Result<Self> {
        let target = follow_links(path)?;
        if target.metadata().is_ok_and(|earlier| !earlier.is_file()) {
            return Err(io::Error::other("a folder or a device has that name"));
        }
        let folder = folder_of(&target);
        if let Some(file) = folder.ancestors().find(|part| part.is_file()) {
            return Err(io::Error::other(format!("{} is a file, not a folder", file.display())));
        }
        std::fs::create_dir_all(folder)?;
        let (mut file, hidden) = {
            let mut paths = unfinished();
            // Created as any file is, so that it does not end up readable by its owner alone.
            let create = |path: &Path| File::create_new(path);
            let file = hidden_file().make_in(without_length_limit(folder)?, create)?;
            paths.insert(file.path().to_owned());
            file.into_parts()
        };
        let staged = Self { _listing: Listing(hidden.to_path_buf()), hidden, target };
        // Before the bytes go in, so that a private file is never open to others. Some file
        // systems have no modes to set.
        if let Ok(model) = model.metadata() {
            let _ = file.set_permissions(model.permissions());
        }
        file.write_all(bytes)?;
        file.sync_all()?;
        Ok(staged)
    }

    /// Puts the files in place, over whatever was there: all of them, or none. Another run that
    /// does the same in their folder comes wholly before or after.
    pub fn replace_all(files: impl IntoIterator<Item = Self>) -> Result<()> {
        // A listing takes the mutex as it is dropped, so these must outlive its guard.
        let (mut moves, _listings): (Vec<_>, Vec<_>) =
            files.into_iter().map(|file| ((file.hidden, file.target), file._listing)).unzip();
        let Some((last, last_target)) = moves.pop() else { return Ok(()) };
        let _turn = (!moves.is_empty()).then(|| Guard::for_renaming(&last_target)).transpose()?;
        let _uninterrupted = unfinished();
        let mut replaced = vec![];
        let replace = |(hidden, target): (TempPath, PathBuf)| {
            let earlier = Earlier::keep(&target).map_err(|cause| unwritable(&target, cause))?;
            put(hidden, &target)?;
            replaced.push(earlier);
            Ok(())
        };
        let outcome = moves.into_iter().try_for_each(replace);
        // Nothing can fail after the last, so what that replaces need not be kept.
        outcome.and_then(|()| put(last, &last_target)).map_err(|error| {
            replaced.into_iter().filter_map(|file| file.restore().err()).fold(error, Error::hint)
        })
    }

    /// Puts the file in place, unless something is there.
    pub fn create(self) -> Result<()> {
        let placed = without_length_limit(&self.target)
            .and_then(|target| Ok(self.hidden.persist_noclobber(target)?));
        placed.map_err(|cause| unwritable(&self.target, cause))
    }
}

/// What was at `target` before it was replaced.
struct Earlier {
    target: PathBuf,
    /// None if nothing was there.
    hidden: Option<TempPath>,
}

impl Earlier {
    fn keep(target: &Path) -> io::Result<Self> {
        // A memory stick has no hard links.
        let keep = |path: &Path| {
            std::fs::hard_link(target, path).or_else(|cause| match cause.kind() {
                io::ErrorKind::AlreadyExists => Err(cause),
                _ => std::fs::copy(target, path).map(drop),
            })
        };
        let hidden = target.exists().then(|| hidden_file().make_in(folder_of(target), keep));
        let hidden = hidden.transpose()?.map(|file| file.into_temp_path());
        Ok(Self { target: target.to_owned(), hidden })
    }

    /// If that fails, it says what the user must do in its place.
    fn restore(self) -> Result<(), String> {
        let name = self.target.display();
        let Some(mut hidden) = self.hidden else {
            return std::fs::remove_file(&self.target)
                .map_err(|_| format!("{name} is new, and does not go with the others: delete it"));
        };
        hidden.disable_cleanup(true);
        std::fs::rename(&hidden, &self.target)
            .map_err(|_| format!("{name} is new, and the earlier one is at {}", hidden.display()))
    }
}

fn hidden_file() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".puzzlebook-");
    builder
}

/// On Windows, tempfile's `persist` can neither take a long path nor replace a file being read.
fn put(mut hidden: TempPath, target: &Path) -> Result<()> {
    std::fs::rename(&hidden, target).map_err(|cause| unwritable(target, cause))?;
    hidden.disable_cleanup(true);
    Ok(())
}

/// Windows refuses a path of 260 characters unless it is in verbatim form. The standard library
/// converts paths itself, but tempfile's `persist_noclobber` does not.
fn without_length_limit(path: &Path) -> io::Result<PathBuf> {
    if !cfg!(windows) {
        return Ok(path.to_owned());
    }
    // In verbatim form, Windows no longer resolves `..` or forward slashes.
    let path = std::path::absolute(path)?;
    Ok(path.to_str().and_then(verbatim).map_or(path, PathBuf::from))
}

/// The verbatim form of an absolute Windows path. None if it has that form, or names a device.
fn verbatim(absolute: &str) -> Option<String> {
    match absolute.strip_prefix(r"\\") {
        Some(rest) if rest.starts_with(r"?\") || rest.starts_with(r".\") => None,
        Some(share) => Some(format!(r"\\?\UNC\{share}")),
        None => Some(format!(r"\\?\{absolute}")),
    }
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The file that `path` leads to, whether or not it exists yet.
pub(super) fn follow_links(path: &Path) -> io::Result<PathBuf> {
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

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn if_any_file_cannot_be_replaced_all_stay_as_they_were() {
        for blocked in ["cover", "interior"] {
            let folder = tempfile::tempdir().unwrap();
            let path = |name: &str| folder.path().join(name);
            fs::write(path("answers"), "old").unwrap();
            let staged = ["answers", "extra", "cover", "interior"]
                .map(|name| Staged::bytes(&path(name), b"new").unwrap());
            // No file can be renamed over a folder.
            fs::create_dir(path(blocked)).unwrap();
            let error = Staged::replace_all(staged).unwrap_err().to_string();
            assert!(error.contains(blocked), "{error}");
            assert_eq!(fs::read(path("answers")).unwrap(), b"old");
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2, "{blocked}");
        }
    }

    #[test]
    fn windows_paths_on_drives_and_shares_get_their_verbatim_form_once() {
        assert_eq!(verbatim(r"C:\My books\a.pdf").unwrap(), r"\\?\C:\My books\a.pdf");
        assert_eq!(verbatim(r"\\school\maths\a.pdf").unwrap(), r"\\?\UNC\school\maths\a.pdf");
        assert_eq!(verbatim(r"\\?\C:\a.pdf"), None);
        assert_eq!(verbatim(r"\\.\NUL"), None);
    }

    #[test]
    fn writers_at_once_never_leave_one_s_file_beside_another_s() {
        let folder = tempfile::tempdir().unwrap();
        let paths = ["answers", "interior"].map(|name| folder.path().join(name));
        let write = |text: &str| {
            Staged::replace_all(
                paths.iter().map(|path| Staged::bytes(path, text.as_bytes()).unwrap()),
            )
        };
        write("first").unwrap();
        let other_run = Guard::for_renaming(&paths[1]).unwrap();
        std::thread::scope(|scope| {
            let second = scope.spawn(|| write("second"));
            // Its two hidden files show that it is about to rename them.
            while fs::read_dir(folder.path()).unwrap().count() < 5 && !second.is_finished() {
                std::thread::yield_now();
            }
            std::thread::sleep(std::time::Duration::from_millis(100));
            assert!(paths.iter().all(|path| fs::read(path).unwrap() == b"first"));
            drop(other_run);
        });
        assert!(paths.iter().all(|path| fs::read(path).unwrap() == b"second"));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
