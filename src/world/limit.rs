//! How much of a file is read.

use crate::error::{Error, Result};
use std::io::Read;
use std::path::Path;

/// The most that one type of file may hold.
#[derive(Debug, Clone, Copy)]
pub struct Limit {
    pub what: &'static str,
    pub mebibytes: u64,
}

impl Limit {
    pub const TEXT_PAGES: Limit = Limit { what: "a Markdown file", mebibytes: 64 };
    pub const MARKDOWN_TEXT: Limit = Limit { what: "the text of a Markdown file", mebibytes: 1 };
    pub const SPEC: Limit =
        Limit { what: "a file of books, a theme or a language file", mebibytes: 1 };
    pub const WORDS: Limit = Limit { what: "a list of words", mebibytes: 1 };
    pub const PUZZLES: Limit = Limit { what: "a puzzle file", mebibytes: 256 };
    pub const MEDIA: Limit = Limit { what: "a font or picture", mebibytes: 128 };
    pub const PDF: Limit = Limit { what: "a PDF", mebibytes: 128 };

    pub fn bytes(self) -> u64 {
        self.mebibytes << 20
    }

    pub fn check(self, name: &Path, bytes: u64) -> Result<()> {
        let Limit { what, mebibytes } = self;
        if bytes <= self.bytes() {
            return Ok(());
        }
        let message = format!("{} is over the limit of {mebibytes} MiB for {what}", name.display());
        Err(Error::request(message))
    }

    /// All of a stream, unless it is over the limit.
    pub fn read(self, stream: impl Read, name: &Path) -> Result<Vec<u8>> {
        let mut bytes = vec![];
        let mut bounded = stream.take(self.bytes() + 1);
        bounded.read_to_end(&mut bytes).map_err(|cause| Error::io("read", name, cause))?;
        self.check(name, bytes.len() as u64)?;
        Ok(bytes)
    }
}
