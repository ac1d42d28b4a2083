//! The real file system: the [`World`] that the front ends supply, and writing files whole or not
//! at all.

mod guard;
mod save;
mod staged;

pub use guard::Guard;
pub use save::{leftovers, save};
pub use staged::{Staged, abandon_writing};

use crate::world::{File, FileStatus, Folder, World};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Debug)]
pub struct Disk;

pub fn file(path: &Path) -> File {
    File { world: Arc::new(Disk), path: path.to_owned() }
}

/// The folder that the program runs in.
pub fn current_folder() -> Folder {
    Folder { world: Arc::new(Disk), path: PathBuf::new() }
}

impl World for Disk {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(std::fs::File::open(path)?))
    }

    fn entry(&self, path: &Path) -> FileStatus {
        match path.metadata() {
            Ok(about) if about.is_file() => FileStatus::File { bytes: about.len() },
            _ if path.symlink_metadata().is_ok() => FileStatus::Other,
            _ => FileStatus::Missing,
        }
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(folder.join(".")).into_iter().flatten().flatten();
        entries.map(|entry| folder.join(entry.file_name())).collect()
    }

    fn is_same_path(&self, one: &Path, other: &Path) -> bool {
        matches!([one, other].map(std::path::absolute), [Ok(one), Ok(other)] if one == other)
    }

    fn fresh_seed(&self) -> String {
        fresh_seed()
    }
}

/// Six letters and digits that are hard to misread.
pub fn fresh_seed() -> String {
    const ALPHABET: &[u8] = b"23456789abcdefghjkmnpqrstuvwxyz";
    let chance = getrandom::u64().expect("every system has randomness");
    (0..6)
        .map(|at| char::from(ALPHABET[(chance >> (10 * at) & 1023) as usize % ALPHABET.len()]))
        .collect()
}
