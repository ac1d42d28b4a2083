//! The books being looked at, each remade when the spec or a file that it names has changed.

use crate::disk::{self, Disk};
use crate::edition::{Edition, Part};
use crate::error::Result;
use crate::monitor::Monitor;
use crate::spec::{Given, Overrides, Spec};
use crate::world::File;
use serde_json::{Value as Json, json};
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

pub struct Studio {
    /// Its world has one seed for all books with none, so that a new title brings no new puzzles.
    spec: File,
    first_book: Option<String>,
    seed: Option<String>,

    /// Held while a book is remade, so that pages of the old one can still be served.
    watches: Mutex<Watches>,
    /// The last good edition of each book, and the revision that made it.
    editions: Mutex<HashMap<String, (u64, Arc<Edition>)>>,
}

/// One for each book that a page has asked for, the latest last.
struct Watches {
    all: Vec<Watch>,
    revision: u64,
}

/// Books that no page has asked for in so many turns are forgotten.
const MOST_WATCHES: usize = 16;

/// What was last tried, and what came of it.
#[derive(Default)]
struct Watch {
    asked: Option<String>,
    /// The book that `asked` turned out to mean.
    book: String,
    books: Vec<String>,
    files: Vec<(PathBuf, Stamp)>,
    error: Option<String>,
    revision: u64,
}

/// When a file was changed, and its length; none if it is not there.
type Stamp = Option<(SystemTime, u64)>;

fn stamp(path: &PathBuf) -> Stamp {
    let about = std::fs::metadata(path).ok()?;
    Some((about.modified().ok()?, about.len()))
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Studio {
    pub fn new(spec: PathBuf, first_book: Option<String>, seed: Option<String>) -> Self {
        // Counted from the clock, so that a page left open notices when the server is restarted.
        let revision = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64);
        let watches = Mutex::new(Watches { all: vec![], revision });
        let world = Arc::new(Disk { spare_seed: Some(disk::fresh_seed()) });
        Self {
            spec: File { world, path: spec },
            first_book,
            seed,
            watches,
            editions: Mutex::default(),
        }
    }

    pub fn edition(&self, book: &str) -> Option<Arc<Edition>> {
        lock(&self.editions).get(book).map(|(_, edition)| edition.clone())
    }

    /// Brings a book up to date, and describes it unless the page already has that `revision`.
    pub fn state(&self, asked: Option<String>, revision: Option<u64>) -> Json {
        let mut watches = lock(&self.watches);
        let asked = asked.or(self.first_book.clone());
        let Watches { all, revision: latest } = &mut *watches;
        let is_wanted = |watch: &Watch| watch.asked == asked || asked.as_ref() == Some(&watch.book);
        let known = all.iter().position(is_wanted).map(|index| all.remove(index));
        all.drain(..all.len().saturating_sub(MOST_WATCHES));
        let mut watch = known.unwrap_or_default();
        if watch.files.is_empty() || watch.files.iter().any(|(path, was)| stamp(path) != *was) {
            *latest += 1;
            watch.revision = *latest;
            watch.asked = asked;
            watch.error = self.remake(&mut watch).err().map(|error| error.to_string());
        }
        all.push(watch);
        let watch = &all[all.len() - 1];
        if revision == Some(watch.revision) {
            return json!({ "revision": revision });
        }
        let view =
            lock(&self.editions).get(&watch.book).map(|(made, edition)| describe(*made, edition));
        json!({ "revision": watch.revision, "books": watch.books, "book": watch.book, "error": watch.error, "view": view })
    }

    /// Files are stamped before they are read, so that a save during the build is not missed.
    fn remake(&self, watch: &mut Watch) -> Result<()> {
        watch.files = vec![(self.spec.path.clone(), stamp(&self.spec.path))];
        let spec = Spec::load(&self.spec)?;
        watch.books = spec.names().into_iter().map(Into::into).collect();
        // A book that has been renamed gives way to the first.
        let name = watch.asked.as_deref().filter(|name| spec.check_name(Some(name)).is_ok());
        watch.files.extend(
            spec.files(name).into_iter().map(|file| (file.path.clone(), stamp(&file.path))),
        );
        watch.book = name.unwrap_or(&watch.books[0]).into();
        let book = spec.book(
            name,
            Overrides { seed: self.seed.as_deref(), given: Given::AsFlags, sheet: None },
        )?;
        let edition = Edition::compose(book, &Monitor::new())?;
        lock(&self.editions).insert(watch.book.clone(), (watch.revision, Arc::new(edition)));
        Ok(())
    }
}

fn describe(made: u64, edition: &Edition) -> Json {
    let manuscript = &edition.manuscript;
    let layout = &edition.layout;
    let size = layout.pages.size;
    let margins = layout.master.margins;
    let puzzles = manuscript.puzzles.iter().zip(&layout.placed);
    let puzzles = puzzles.map(|(puzzle, placed)| json!({ "level": puzzle.level, "effort": puzzle.effort(), "page": placed.page }));
    json!({
        "made": made,
        "title": manuscript.title.text,
        "seed": manuscript.seed,
        "pages": layout.pages.page_count,
        "answerPages": layout.answers.as_ref().map_or(0, |answers| answers.page_count),
        "width": size.width.to_pt(),
        "height": size.height.to_pt(),
        "margins": {
            "top": margins.top.to_pt(),
            "bottom": margins.bottom.to_pt(),
            "inner": margins.inner.to_pt(),
            "outer": margins.outer.to_pt(),
        },
        "cover": edition.document(Part::Cover).map(|cover| json!({
            "width": cover.untrimmed_size().width.to_pt(),
            "height": cover.untrimmed_size().height.to_pt(),
            "bleed": cover.bleed.outer.to_pt(),
        })),
        "sections": layout.pages.bookmarks,
        "findings": edition.findings,
        "rejected": edition.is_rejected(),
        "puzzles": puzzles.collect::<Vec<_>>(),
    })
}
