//! The store as one build sees it. It notes every file that the build asks about, and so can tell
//! when the build is out of date.

use super::store::Store;
use crate::world::{Cache, Digest, FileStatus, World, locked};
use std::collections::{BTreeSet, HashMap};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

/// What all the builds of one session share.
#[derive(Debug)]
pub struct Shared {
    pub store: Arc<dyn Store>,
    pub cache: Cache,
    /// By name, for the books that have none of their own, so that a new title brings no new puzzles.
    spare_seeds: Mutex<HashMap<String, String>>,
}

impl Shared {
    pub fn over(store: Arc<dyn Store>) -> Arc<Self> {
        Arc::new(Self { store, cache: Cache::default(), spare_seeds: Mutex::default() })
    }

    pub fn spare_seed(&self, book: &str) -> String {
        let fresh = || self.store.fresh_seed();
        locked(&self.spare_seeds).entry(book.into()).or_insert_with(fresh).clone()
    }

    pub fn carry_seed(&self, old_name: &str, new_name: &str) {
        let seed = self.spare_seed(old_name);
        locked(&self.spare_seeds).insert(new_name.into(), seed);
    }
}

#[derive(Debug)]
pub struct Watched {
    pub shared: Arc<Shared>,
    /// The one being built, if any is.
    book: Option<String>,
    stamps: Mutex<HashMap<PathBuf, Option<Digest>>>,
    /// The locks in each folder that was listed. A build lists one only to find those.
    listings: Mutex<HashMap<PathBuf, BTreeSet<PathBuf>>>,
}

impl Watched {
    pub fn new(shared: &Arc<Shared>, book: Option<&str>) -> Arc<Self> {
        let (stamps, listings) = Default::default();
        Arc::new(Self { shared: shared.clone(), book: book.map(Into::into), stamps, listings })
    }

    pub fn has_changed(&self) -> bool {
        locked(&self.stamps).iter().any(|(path, was)| self.shared.store.stamp(path) != *was)
            || locked(&self.listings).iter().any(|(folder, were)| self.locks_in(folder) != *were)
    }

    fn locks_in(&self, folder: &Path) -> BTreeSet<PathBuf> {
        let is_lock = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "lock");
        self.shared.store.list(folder).into_iter().filter(is_lock).collect()
    }

    /// A file is stamped before it is read, so that a save during the build is not missed.
    fn note(&self, path: &Path) {
        locked(&self.stamps).entry(path.into()).or_insert_with(|| self.shared.store.stamp(path));
    }
}

impl World for Watched {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        self.note(path);
        self.shared.store.open(path)
    }

    fn entry(&self, path: &Path) -> FileStatus {
        self.note(path);
        self.shared.store.entry(path)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        locked(&self.listings).entry(folder.into()).or_insert_with(|| self.locks_in(folder));
        self.shared.store.list(folder)
    }

    fn is_same_path(&self, one: &Path, other: &Path) -> bool {
        self.shared.store.is_same_path(one, other)
    }

    fn fresh_seed(&self) -> String {
        let Shared { store, .. } = &*self.shared;
        self.book.as_ref().map_or_else(|| store.fresh_seed(), |book| self.shared.spare_seed(book))
    }

    fn cache(&self) -> Option<&Cache> {
        Some(&self.shared.cache)
    }
}
