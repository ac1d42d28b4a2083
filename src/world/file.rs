//! Files and folders of a world.

use super::{FileStatus, Limit, World, text_of};
use crate::error::{Error, Result};
use std::io::Read;
use std::path::PathBuf;
use std::sync::Arc;

/// The folder that a spec's names of files start from.
#[derive(Debug, Clone)]
pub struct Folder {
    pub world: Arc<dyn World>,
    pub path: PathBuf,
}

impl Folder {
    /// Backslashes serve as slashes, so that a spec travels between systems.
    pub fn file(&self, name: &str) -> File {
        File { world: self.world.clone(), path: self.path.join(name.replace('\\', "/")) }
    }

    /// The user's file, unless `name` means something built in. A file always wins, so that a
    /// built-in added later cannot take its place.
    pub fn own_file(&self, name: &str) -> Option<File> {
        Some(self.file(name)).filter(|file| name.contains(['.', '/', '\\']) || file.is_file())
    }

    /// Its files, in order.
    pub fn files(&self) -> Vec<File> {
        let mut paths = self.world.list(&self.path);
        paths.sort_unstable();
        paths.into_iter().map(|path| File { world: self.world.clone(), path }).collect()
    }
}

/// A file, which may not exist. It displays as its path.
#[derive(Debug, Clone, derive_more::Display)]
#[display("{}", path.display())]
pub struct File {
    pub world: Arc<dyn World>,
    pub path: PathBuf,
}

impl File {
    /// Whether anything has its name, even something that cannot be read.
    pub fn exists(&self) -> bool {
        self.world.entry(&self.path) != FileStatus::Missing
    }

    pub fn is_file(&self) -> bool {
        matches!(self.world.entry(&self.path), FileStatus::File { .. })
    }

    pub fn is_same_as(&self, other: &File) -> bool {
        self.world.is_same_path(&self.path, &other.path)
    }

    /// The folder that it is in.
    pub fn folder(&self) -> Folder {
        Folder {
            world: self.world.clone(),
            path: self.path.parent().map(PathBuf::from).unwrap_or_default(),
        }
    }

    pub fn read(&self, limit: Limit) -> Result<Vec<u8>> {
        limit.read(self.open(limit)?, &self.path)
    }

    /// Enough of its first bytes to tell its format by.
    pub fn read_start(&self, limit: Limit) -> Result<Vec<u8>> {
        const START_BYTES: u64 = 16 << 10;
        limit.read(self.open(limit)?.take(START_BYTES), &self.path)
    }

    fn open(&self, limit: Limit) -> Result<Box<dyn Read + '_>> {
        let stream =
            self.world.open(&self.path).map_err(|cause| Error::io("read", &self.path, cause))?;
        if let FileStatus::File { bytes } = self.world.entry(&self.path) {
            limit.check(&self.path, bytes)?;
        }
        Ok(stream)
    }

    pub fn read_text(&self, limit: Limit) -> Result<String> {
        text_of(self.read(limit)?, &self.path)
    }
}
