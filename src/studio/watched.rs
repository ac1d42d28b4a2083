//! The disk as one build sees it. It notes every file that the build asks about, and so can tell
//! when the build is out of date.

use crate::disk::Disk;
use crate::world::{Entry, Memo, World, lock};
use std::collections::HashMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

/// What all the builds of one run share.
#[derive(Debug)]
pub struct Shared {
    pub memo: Memo,
    /// For every book that has none, so that a new title brings no new puzzles.
    pub spare_seed: String,
}

#[derive(Debug)]
pub struct Watched {
    shared: Arc<Shared>,
    stamps: Mutex<HashMap<PathBuf, Stamp>>,
}

/// None if the file is not there.
type Stamp = Option<(Option<SystemTime>, u64)>;

fn stamp(path: &Path) -> Stamp {
    let about = path.metadata().ok()?;
    Some((about.modified().ok(), about.len()))
}

impl Watched {
    pub fn new(shared: &Arc<Shared>) -> Arc<Self> {
        Arc::new(Self { shared: shared.clone(), stamps: Mutex::default() })
    }

    pub fn has_changed(&self) -> bool {
        lock(&self.stamps).iter().any(|(path, was)| stamp(path) != *was)
    }

    /// A file is stamped before it is read, so that a save during the build is not missed.
    fn note(&self, path: &Path) {
        lock(&self.stamps).entry(path.into()).or_insert_with(|| stamp(path));
    }
}

impl World for Watched {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        self.note(path);
        Disk.open(path)
    }

    fn entry(&self, path: &Path) -> Entry {
        self.note(path);
        Disk.entry(path)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        Disk.list(folder)
    }

    fn is_same_path(&self, one: &Path, other: &Path) -> bool {
        Disk.is_same_path(one, other)
    }

    fn fresh_seed(&self) -> String {
        self.shared.spare_seed.clone()
    }

    fn memo(&self) -> Option<&Memo> {
        Some(&self.shared.memo)
    }
}
