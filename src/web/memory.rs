//! A project's files, in memory.

use super::project;
use crate::disk;
use crate::error::Result;
use crate::studio::{FileChange, Store};
use crate::world::{Digest, FileStatus, World, locked};
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex};
use unicode_normalization::UnicodeNormalization;

#[derive(Default, derive_more::Debug)]
#[debug("MemoryStore")]
pub struct MemoryStore(Mutex<Contents>);

#[derive(Default)]
struct Contents {
    files: BTreeMap<String, StoredFile>,
    /// How many times any file has been put.
    writes: u64,
    /// What has been written since they were last taken.
    changes: Vec<Overwritten>,
}

/// A file that has been written, and what it held before.
pub struct Overwritten {
    pub name: String,
    pub before: Option<Vec<u8>>,
}

struct StoredFile {
    bytes: Arc<[u8]>,
    /// The number of the write that put it.
    written: u64,
}

/// A path in one spelling, with its accents composed, as macOS does not write them. None if it leads
/// out of the project.
pub fn name_of(path: &Path) -> Option<String> {
    let mut parts: Vec<String> = vec![];
    for component in path.components() {
        match component {
            Component::Normal(part) => parts.push(part.to_str()?.nfc().collect()),
            Component::ParentDir => drop(parts.pop()?),
            Component::CurDir => {}
            Component::RootDir | Component::Prefix(_) => return None,
        }
    }
    Some(parts.join("/"))
}

impl MemoryStore {
    /// With no bytes, it removes the file.
    pub fn put(&self, path: &Path, bytes: Option<Vec<u8>>) {
        let Some(name) = name_of(path) else { return };
        let mut contents = locked(&self.0);
        contents.writes += 1;
        let written = contents.writes;
        match bytes {
            Some(bytes) => contents.files.insert(name, StoredFile { bytes: bytes.into(), written }),
            None => contents.files.remove(&name),
        };
    }

    pub fn bytes(&self, path: &Path) -> Option<Arc<[u8]>> {
        Some(locked(&self.0).files.get(&name_of(path)?)?.bytes.clone())
    }

    pub fn all(&self) -> BTreeMap<String, Arc<[u8]>> {
        let contents = locked(&self.0);
        contents.files.iter().map(|(name, file)| (name.clone(), file.bytes.clone())).collect()
    }

    pub fn take_changes(&self) -> Vec<Overwritten> {
        std::mem::take(&mut locked(&self.0).changes)
    }
}

impl World for MemoryStore {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        let missing = || io::Error::new(io::ErrorKind::NotFound, "the project has no such file");
        Ok(Box::new(Cursor::new(self.bytes(path).ok_or_else(missing)?)))
    }

    fn entry(&self, path: &Path) -> FileStatus {
        match self.bytes(path) {
            Some(bytes) => FileStatus::File { bytes: bytes.len() as u64 },
            None if self.list(path).is_empty() => FileStatus::Missing,
            None => FileStatus::Other,
        }
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let Some(own) = name_of(folder) else { return vec![] };
        let contents = locked(&self.0);
        let inner =
            contents.files.keys().filter_map(|name| Path::new(name).strip_prefix(&own).ok());
        let children: BTreeSet<_> = inner.filter_map(|path| path.components().next()).collect();
        children.into_iter().map(|child| folder.join(child)).collect()
    }

    fn is_same_path(&self, one: &Path, other: &Path) -> bool {
        one == other || name_of(one).is_some_and(|one| Some(one) == name_of(other))
    }

    fn fresh_seed(&self) -> String {
        disk::fresh_seed()
    }
}

impl Store for MemoryStore {
    fn stamp(&self, path: &Path) -> Option<Digest> {
        Some(Digest::of(&locked(&self.0).files.get(&name_of(path)?)?.written))
    }

    fn is_link(&self, _: &Path) -> bool {
        false
    }

    /// It holds no more than can be opened again, once it is saved.
    fn write(&self, changes: &[FileChange], check: &dyn Fn() -> Result<()>) -> Result<()> {
        check()?;
        let mut sizes: BTreeMap<Option<String>, usize> =
            self.all().into_iter().map(|(name, bytes)| (Some(name), bytes.len())).collect();
        for FileChange { path, after, .. } in changes {
            match after {
                Some(bytes) => sizes.insert(name_of(path), bytes.len()),
                None => sizes.remove(&name_of(path)),
            };
        }
        project::check_size(sizes.len(), sizes.values().map(|&size| size as u64).sum())?;
        changes.iter().for_each(|change| self.put(&change.path, change.after.clone()));
        let named = changes.iter().filter_map(|change| {
            Some(Overwritten { name: name_of(&change.path)?, before: change.before.clone() })
        });
        locked(&self.0).changes.extend(named);
        Ok(())
    }
}
