//! Where the studio's files are kept: all that a session asks of its adapter.

use crate::error::Result;
use crate::world::{Digest, File, World};
use std::path::{Path, PathBuf};

/// A world whose files can be changed.
pub trait Store: World {
    /// It differs after each change to a file. None if the file is not there.
    fn stamp(&self, path: &Path) -> Option<Digest>;

    /// Whether `path` is a symbolic link, which could lead out of the spec's folder.
    fn is_link(&self, path: &Path) -> bool;

    /// Makes the changes in order. It calls `check` at the last moment, and changes nothing if that fails.
    fn write(&self, changes: &[FileChange], check: &dyn Fn() -> Result<()>) -> Result<()>;
}

/// None stands for no file.
#[derive(Clone)]
pub struct FileChange {
    pub path: PathBuf,
    pub before: Option<Vec<u8>>,
    pub after: Option<Vec<u8>>,
}

impl FileChange {
    pub fn creation(path: PathBuf, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path, before: None, after: Some(bytes.into()) }
    }

    pub fn removal(path: PathBuf, bytes: Vec<u8>) -> Self {
        Self { path, before: Some(bytes), after: None }
    }

    pub fn reversed(&self) -> Self {
        Self { path: self.path.clone(), before: self.after.clone(), after: self.before.clone() }
    }

    /// Whether this makes the very file that `removal` removes, with only the letter case of its name
    /// changed. On Windows and macOS those two names are one file, which must be renamed.
    pub fn changes_case_of(&self, removal: &FileChange) -> bool {
        (self.before.is_none() && removal.after.is_none())
            && self.after == removal.before
            && differ_only_in_case(&self.path, &removal.path)
    }
}

pub fn differ_only_in_case(one: &Path, other: &Path) -> bool {
    one != other && one.to_string_lossy().to_lowercase() == other.to_string_lossy().to_lowercase()
}

/// Whether its folder has a file of exactly its name, even on a system that ignores letter case.
pub fn is_listed(file: &File) -> bool {
    file.folder().files().iter().any(|other| other.path == file.path)
}
