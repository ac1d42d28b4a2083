//! The spec's file: its bytes as they were read, and a new text in the same form.

use crate::error::{Error, Result};
use crate::spec::Spec;
use crate::world::{File, Limit, text_of};
use std::path::Path;

const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct SpecFile {
    pub bytes: Vec<u8>,
    pub text: String,
}

impl SpecFile {
    pub fn read(file: &File) -> Result<Self> {
        let bytes = file.read(Limit::SPEC).map_err(|error| Spec::unreadable(file, error))?;
        Ok(Self { text: text_of(bytes.clone(), &file.path)?, bytes })
    }

    /// `text` with this file's line ends. A file that was not plain UTF-8 becomes UTF-8 with a
    /// mark that says so, since its own encoding may lack a letter of the new text.
    pub fn with_text(&self, text: &str, path: &Path) -> Result<Vec<u8>> {
        let is_plain =
            str::from_utf8(&self.bytes).is_ok_and(|own| !own.starts_with(BYTE_ORDER_MARK));
        let mark = if is_plain { "" } else { BYTE_ORDER_MARK };
        let has_returns = self.bytes.contains(&b'\r');
        let text = if has_returns { text.replace('\n', "\r\n") } else { text.into() };
        let bytes = format!("{mark}{text}").into_bytes();
        let hint = |error: Error| error.hint("put a long text in a page file of its own");
        Limit::SPEC.check(path, bytes.len() as u64).map_err(hint)?;
        Ok(bytes)
    }
}
