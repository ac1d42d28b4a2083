//! All that the core may ask of the outside: files to read, fresh seeds, and earlier results.

mod cache;
mod decoding;
mod digest;
mod file;
mod limit;
mod memory;

pub use cache::{Cache, locked};
pub use decoding::{decode, text_of};
pub use digest::{Digest, LazyDigest};
pub use file::{File, Folder};
pub use limit::Limit;
pub use memory::{WithCache, WithFile};

use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// The front ends supply one, and the core reaches nothing outside itself in any other way.
pub trait World: std::fmt::Debug + Send + Sync {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>>;

    fn entry(&self, path: &Path) -> FileStatus;

    /// The paths of what is in a folder, each starting with `folder`.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// Whether two paths are spellings of one, whether or not anything is there.
    fn is_same_path(&self, one: &Path, other: &Path) -> bool;

    /// A seed for a book that has none.
    fn fresh_seed(&self) -> String;

    /// Where results are kept, if the same book will be built again.
    fn cache(&self) -> Option<&Cache> {
        None
    }
}

/// What a path leads to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileStatus {
    Missing,
    File {
        bytes: u64,
    },
    /// A folder, a pipe, a broken link or the like.
    Other,
}
