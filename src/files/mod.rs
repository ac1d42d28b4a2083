//! Reading files as people save them, and writing files whole or not at all.

mod staged;
mod text;

pub use staged::{Staged, abandon_writing};
pub use text::{decode, read_text};

use crate::error::{Error, Result};
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// The most that a sort of file may hold.
#[derive(Debug, Clone, Copy)]
pub struct Limit {
    pub what: &'static str,
    pub mebibytes: u64,
}

impl Limit {
    pub const SPEC: Limit = Limit { what: "a spec, theme or language file", mebibytes: 1 };
    pub const PUZZLES: Limit = Limit { what: "a puzzle file", mebibytes: 256 };
    pub const MEDIA: Limit = Limit { what: "a font or picture", mebibytes: 128 };

    pub fn check(self, name: &Path, bytes: u64) -> Result<()> {
        let Limit { what, mebibytes } = self;
        if bytes <= mebibytes << 20 {
            return Ok(());
        }
        let message = format!("{} is over the limit of {mebibytes} MiB for {what}", name.display());
        Err(Error::request(message))
    }
}

/// Whether `name`, which leads to `path`, means the user's file and not something built in. A file
/// always wins, so that a built-in added later cannot take its place.
pub fn is_own_file(name: &str, path: &Path) -> bool {
    name.contains(['.', '/', '\\']) || path.is_file()
}

pub fn read(path: &Path, limit: Limit) -> Result<Vec<u8>> {
    let file = File::open(path).map_err(|cause| Error::io("read", path, cause))?;
    limit.check(path, file.metadata().map_or(0, |about| about.len()))?;
    read_stream(file, path, limit)
}

pub fn read_stream(stream: impl Read, name: &Path, limit: Limit) -> Result<Vec<u8>> {
    let mut bytes = vec![];
    let mut bounded = stream.take((limit.mebibytes << 20) + 1);
    bounded.read_to_end(&mut bytes).map_err(|cause| Error::io("read", name, cause))?;
    limit.check(name, bytes.len() as u64)?;
    Ok(bytes)
}
