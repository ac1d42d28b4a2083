//! The disk as one build sees it. It notes every file that the build asks about, and so can tell
//! when the build is out of date.

use crate::disk::{self, Disk};
use crate::world::{Cache, FileStatus, World, locked};
use std::collections::{BTreeSet, HashMap};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

/// What all the builds of one run share.
#[derive(Debug, Default)]
pub struct Shared {
    pub cache: Cache,
    /// By name, for the books that have none of their own, so that a new title brings no new puzzles.
    spare_seeds: Mutex<HashMap<String, String>>,
}

impl Shared {
    pub fn spare_seed(&self, book: &str) -> String {
        locked(&self.spare_seeds).entry(book.into()).or_insert_with(disk::fresh_seed).clone()
    }

    pub fn carry_seed(&self, old_name: &str, new_name: &str) {
        let seed = self.spare_seed(old_name);
        locked(&self.spare_seeds).insert(new_name.into(), seed);
    }
}

#[derive(Debug, Default)]
pub struct Watched {
    shared: Arc<Shared>,
    /// The one being built, if any is.
    book: Option<String>,
    stamps: Mutex<HashMap<PathBuf, Stamp>>,
    /// The locks in each folder that was listed. A build lists one only to find those.
    listings: Mutex<HashMap<PathBuf, BTreeSet<PathBuf>>>,
}

fn locks_in(folder: &Path) -> BTreeSet<PathBuf> {
    let is_lock = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "lock");
    Disk.list(folder).into_iter().filter(is_lock).collect()
}

/// None if the file is not there.
type Stamp = Option<(Option<SystemTime>, u64)>;

fn stamp(path: &Path) -> Stamp {
    let about = path.metadata().ok()?;
    Some((about.modified().ok(), about.len()))
}

impl Watched {
    pub fn new(shared: &Arc<Shared>, book: Option<&str>) -> Arc<Self> {
        Arc::new(Self { shared: shared.clone(), book: book.map(Into::into), ..Self::default() })
    }

    pub fn has_changed(&self) -> bool {
        locked(&self.stamps).iter().any(|(path, was)| stamp(path) != *was)
            || locked(&self.listings).iter().any(|(folder, were)| locks_in(folder) != *were)
    }

    /// A file is stamped before it is read, so that a save during the build is not missed.
    fn note(&self, path: &Path) {
        locked(&self.stamps).entry(path.into()).or_insert_with(|| stamp(path));
    }
}

impl World for Watched {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        self.note(path);
        Disk.open(path)
    }

    fn entry(&self, path: &Path) -> FileStatus {
        self.note(path);
        Disk.entry(path)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        locked(&self.listings).entry(folder.into()).or_insert_with(|| locks_in(folder));
        Disk.list(folder)
    }

    fn is_same_path(&self, one: &Path, other: &Path) -> bool {
        Disk.is_same_path(one, other)
    }

    fn fresh_seed(&self) -> String {
        self.book.as_ref().map_or_else(disk::fresh_seed, |book| self.shared.spare_seed(book))
    }

    fn cache(&self) -> Option<&Cache> {
        Some(&self.shared.cache)
    }
}
