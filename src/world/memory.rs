//! Worlds that hold something in memory, on top of another world.

use super::{Cache, FileStatus, World};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Another world, with one more file in it. That hides any other of its name.
#[derive(derive_more::Debug)]
#[debug("{rest:?} with {path:?}")]
pub struct WithFile {
    pub rest: Arc<dyn World>,
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl World for WithFile {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        if self.is_same_path(path, &self.path) {
            Ok(Box::new(&self.bytes[..]))
        } else {
            self.rest.open(path)
        }
    }

    fn entry(&self, path: &Path) -> FileStatus {
        if self.is_same_path(path, &self.path) {
            FileStatus::File { bytes: self.bytes.len() as u64 }
        } else {
            self.rest.entry(path)
        }
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let mut paths = self.rest.list(folder);
        if self.path.parent() == Some(folder) && !paths.contains(&self.path) {
            paths.push(self.path.clone());
        }
        paths
    }

    fn is_same_path(&self, one: &Path, other: &Path) -> bool {
        self.rest.is_same_path(one, other)
    }

    fn fresh_seed(&self) -> String {
        self.rest.fresh_seed()
    }

    fn cache(&self) -> Option<&Cache> {
        self.rest.cache()
    }
}

/// Another world, with a place to keep results.
#[derive(Debug)]
pub struct WithCache {
    rest: Arc<dyn World>,
    cache: Cache,
}

impl WithCache {
    /// A world that has a cache already is left as it is.
    pub fn over(rest: Arc<dyn World>) -> Arc<dyn World> {
        if rest.cache().is_some() { rest } else { Arc::new(Self { rest, cache: Cache::default() }) }
    }
}

impl World for WithCache {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        self.rest.open(path)
    }

    fn entry(&self, path: &Path) -> FileStatus {
        self.rest.entry(path)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.rest.list(folder)
    }

    fn is_same_path(&self, one: &Path, other: &Path) -> bool {
        self.rest.is_same_path(one, other)
    }

    fn fresh_seed(&self) -> String {
        self.rest.fresh_seed()
    }

    fn cache(&self) -> Option<&Cache> {
        Some(&self.cache)
    }
}
