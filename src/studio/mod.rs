//! The studio and the preview: one page, served to a browser on this machine, that shows a book and
//! redraws it when its files change. In the studio it can also change them.

mod actions;
mod assets;
mod builds;
mod catalogue;
mod file_names;
mod guard;
mod guides;
mod history;
mod page_pictures;
mod placement;
mod routes;
mod samples;
mod server;
mod spec_file;
mod state;
#[cfg(test)]
mod tests;
mod undo;
mod uploads;
mod view;
mod watched;

pub use server::Server;

use crate::error::Result;
use builds::Builds;
use guard::Secret;
use history::History;
use samples::Samples;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use uploads::Uploads;

/// For each thread that may make a book: as much as a command has.
const STACK_BYTES: usize = 8 << 20;

pub struct Studio {
    builds: Arc<Builds>,
    /// None in the preview.
    editing: Option<Editing>,
}

/// What only the studio has.
struct Editing {
    builds: Arc<Builds>,
    secret: Secret,
    /// Held while files are changed, so that changes come one at a time.
    history: Mutex<History>,
    uploads: Mutex<Uploads>,
    samples: Mutex<Samples>,
    /// What a starter is printed on.
    paper: &'static str,
}

impl Studio {
    /// A studio that changes no files. `seed` takes the place of each book's own.
    pub fn preview(spec: PathBuf, first_book: Option<String>, seed: Option<String>) -> Self {
        Self { builds: Builds::new(spec, first_book, seed), editing: None }
    }

    pub fn with_editing(spec: PathBuf, paper: &'static str) -> Result<Self> {
        let builds = Builds::new(spec, None, None);
        let editing = Editing {
            builds: builds.clone(),
            secret: Secret::new()?,
            history: Mutex::default(),
            uploads: Mutex::default(),
            samples: Mutex::default(),
            paper,
        };
        Ok(Self { builds, editing: Some(editing) })
    }

    /// Where to open it. A browser sends no one what follows the `#`.
    pub fn url(&self, server: &Server) -> String {
        let secret = self.editing.as_ref().map(|editing| format!("#secret={}", editing.secret.0));
        format!("http://127.0.0.1:{}/{}", server.port(), secret.unwrap_or_default())
    }
}
