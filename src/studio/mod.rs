//! The studio and the preview: one page that shows a book and redraws it when its files change. In
//! the studio it can also change them.
//!
//! A [`Session`] answers the page's requests, over a [`Store`] of files. It never waits, and knows
//! no thread, clock, socket or disk. Those belong to its two adapters, `server` and `web`.

mod actions;
mod build;
mod builds;
mod catalogue;
#[cfg(any(feature = "web", test))]
mod copies;
mod file_names;
mod fixed;
mod guides;
mod history;
mod messages;
mod new_page;
mod page_pictures;
mod placement;
mod removal;
mod request;
mod routes;
mod samples;
mod sheet;
mod spec_file;
mod state;
mod store;
#[cfg(test)]
mod tests;
mod texts;
mod undo;
mod uploads;
mod view;
mod watched;

pub use build::Build;
#[cfg(any(feature = "web", test))]
pub use fixed::fixed_paths;
pub use history::History;
pub use request::{Answer, Call, Readiness, Reply};
pub use routes::limit;
pub use store::{FileChange, Store};

use builds::Builds;
use samples::Samples;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use uploads::Uploads;

pub struct Session {
    builds: Arc<Builds>,
    /// None in the preview.
    editing: Option<Editing>,
}

/// What only the studio has.
struct Editing {
    builds: Arc<Builds>,
    /// Held while files are changed, so that changes come one at a time.
    history: Mutex<History>,
    uploads: Mutex<Uploads>,
    samples: Mutex<Samples>,
    /// What a starter is printed on.
    paper: &'static str,
}

impl Session {
    /// A session that changes no files. `seed` takes the place of each book's own.
    pub fn preview(
        store: Arc<dyn Store>,
        spec: PathBuf,
        first_book: Option<String>,
        seed: Option<String>,
    ) -> Self {
        Self { builds: Arc::new(Builds::new(store, spec, first_book, seed)), editing: None }
    }

    pub fn with_editing(store: Arc<dyn Store>, spec: PathBuf, paper: &'static str) -> Self {
        let builds = Arc::new(Builds::new(store, spec, None, None));
        let editing = Editing {
            builds: builds.clone(),
            history: Mutex::new(History::new(builds.store().clone())),
            uploads: Mutex::default(),
            samples: Mutex::default(),
            paper,
        };
        Self { builds, editing: Some(editing) }
    }
}
