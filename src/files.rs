//! Reading files as people save them, and writing files whole or not at all.

use crate::error::{Error, Result};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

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

pub fn read_text(path: &Path, limit: Limit) -> Result<String> {
    read(path, limit).map(decode)
}

/// Decodes UTF-8, UTF-16 or, failing those, Windows-1252, and ends every line with `\n`.
pub fn decode(bytes: Vec<u8>) -> String {
    let start = &bytes[..bytes.len().min(200)];
    let zeros = |from| start.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    let unmarked =
        [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(at, _)| zeros(at) * 4 > start.len());
    let text = match Encoding::for_bom(&bytes).map(|bom| bom.0).or(unmarked.map(|found| found.1)) {
        Some(encoding) => encoding.decode(&bytes).0.into_owned(),
        None => String::from_utf8(bytes)
            .unwrap_or_else(|error| WINDOWS_1252.decode(error.as_bytes()).0.into_owned()),
    };
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

/// A file written in full beside its destination, waiting to take its place.
pub struct Staged {
    file: NamedTempFile,
    path: PathBuf,
}

impl Staged {
    pub fn write(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<Self> {
        let stage = || {
            if path.exists() && !path.is_file() {
                return Err(io::Error::other("a folder or a device has that name"));
            }
            let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
            let folder = folder.unwrap_or(Path::new("."));
            std::fs::create_dir_all(folder)?;
            // Created as any file is, so that it does not end up readable by its owner alone.
            let create = |path: &Path| File::create_new(path);
            let file = tempfile::Builder::new().prefix(".puzzlebook-").make_in(folder, create)?;
            let mut writer = BufWriter::new(file.as_file());
            fill(&mut writer)?;
            writer.into_inner()?.sync_all()?;
            Ok(file)
        };
        let file = stage().map_err(|cause| unwritable(path, cause))?;
        Ok(Self { file, path: path.to_owned() })
    }

    pub fn bytes(path: &Path, bytes: &[u8]) -> Result<Self> {
        Self::write(path, |out| out.write_all(bytes))
    }

    /// Puts the file in place, in one step, over whatever was there.
    pub fn replace(self) -> Result<()> {
        self.file.persist(&self.path).map(drop).map_err(|cause| unwritable(&self.path, cause.error))
    }

    /// Puts the file in place, unless something is there.
    pub fn create(self) -> Result<()> {
        let placed = self.file.persist_noclobber(&self.path);
        placed.map(drop).map_err(|cause| unwritable(&self.path, cause.error))
    }
}

fn unwritable(path: &Path, cause: io::Error) -> Error {
    Error::io("write", path, cause).hint(
        "check that the folder can be written to and has room, and that no viewer holds the file",
    )
}
