//! The studio's adapter for the desktop: a server for a browser on this machine, over the files on its disk.

mod assets;
mod guard;
mod http;
mod runner;
mod store;

pub use http::Server;

use crate::disk::Disk;
use crate::error::Result;
use crate::studio::Session;
use guard::Secret;
use runner::Runner;
use std::path::PathBuf;
use std::sync::Arc;

/// For each thread that may make a book: as much as a command has.
const STACK_BYTES: usize = 8 << 20;

/// What a server serves.
pub struct Studio {
    runner: Runner,
    /// None in the preview.
    secret: Option<Secret>,
}

impl Studio {
    /// A studio that changes no files. `seed` takes the place of each book's own.
    pub fn preview(spec: PathBuf, first_book: Option<String>, seed: Option<String>) -> Self {
        let session = Session::preview(Arc::new(Disk), spec, first_book, seed);
        Self { runner: Runner::new(session), secret: None }
    }

    pub fn with_editing(spec: PathBuf, paper: &'static str) -> Result<Self> {
        let session = Session::with_editing(Arc::new(Disk), spec, paper);
        Ok(Self { runner: Runner::new(session), secret: Some(Secret::new()?) })
    }

    /// Where to open it. A browser sends no one what follows the `#`.
    pub fn url(&self, server: &Server) -> String {
        let secret = self.secret.as_ref().map(|secret| format!("#secret={}", secret.0));
        format!("http://127.0.0.1:{}/{}", server.port(), secret.unwrap_or_default())
    }
}
