//! Why a user's picture or PDF cannot be used.

use crate::error::Error;

#[derive(Debug, Clone)]
pub struct MediaError {
    cause: String,
    pub fix: &'static str,
    /// The page of a PDF that is at fault, from 1.
    page: Option<usize>,
}

impl MediaError {
    pub fn new(cause: impl Into<String>, fix: &'static str) -> Self {
        Self { cause: cause.into(), fix, page: None }
    }

    /// `excess` says what there is too much of, with the limit.
    pub fn too_complex(excess: String) -> Self {
        let fix = "simplify the artwork, or flatten it to a picture of 300 pixels to the inch";
        Self::new(excess, fix)
    }

    pub fn on(self, page: usize) -> Self {
        Self { page: Some(page), ..self }
    }

    pub fn in_file(self, name: &str) -> Error {
        let page = self.page.map_or(String::new(), |page| format!("page {page} of "));
        Error::request(format!("cannot use {page}{name}: {}", self.cause)).hint(self.fix)
    }
}
