//! The books being looked at. Each has one build, and gets another when its files change.

use super::build::{Build, BuildStatus, Pages};
use super::spec_file::SpecFile;
use super::store::Store;
use super::watched::{Shared, Watched};
use crate::error::{Error, Result};
use crate::monitor::Monitor;
use crate::named::place_among;
use crate::spec::Spec;
use crate::spec::editing::Outline;
use crate::world::{File, locked};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

/// Only so many books are kept, those asked for last.
const MOST_BOOKS: usize = 16;

pub struct Builds {
    pub path: PathBuf,
    first_book: Option<String>,
    seed: Option<String>,
    pub shared: Arc<Shared>,
    state: Mutex<BuildsState>,
}

struct BuildsState {
    reading: Option<Arc<Reading>>,
    /// The spec's books when it was last valid TOML, so that a typo does not empty the list.
    books: Vec<String>,
    /// One for each book, however that was asked for. The least recently requested comes first.
    latest: Vec<Arc<Build>>,
    /// It numbers readings and builds.
    counter: u64,
}

/// The spec at one moment.
pub struct Reading {
    pub number: u64,
    pub spec: Result<SpecFile>,
}

/// One book as it stands, by its files as they are now.
pub struct Snapshot {
    pub reading: Arc<Reading>,
    pub books: Vec<String>,
    /// The one that was asked for, even if the spec has none of that name.
    pub book: Option<String>,
    /// The number of its build, or else of the reading.
    pub build: u64,
    pub status: BuildStatus,
    /// Its build, until that has an outcome.
    pub unfinished: Option<Arc<Build>>,
}

impl Snapshot {
    /// None while it has only an earlier build's.
    pub fn own_pages(&self) -> Option<&Pages> {
        self.status.pages.as_ref().filter(|pages| pages.made == self.build)
    }
}

impl Builds {
    pub fn new(
        store: Arc<dyn Store>,
        path: PathBuf,
        first_book: Option<String>,
        seed: Option<String>,
    ) -> Self {
        // It starts anywhere, so that a page left open notices when its session is another.
        let counter = store.fresh_seed().bytes().fold(0, |sum, byte| sum << 7 | u64::from(byte));
        let state =
            Mutex::new(BuildsState { reading: None, books: vec![], latest: vec![], counter });
        Self { path, first_book, seed, shared: Shared::over(store), state }
    }

    pub fn store(&self) -> &Arc<dyn Store> {
        &self.shared.store
    }

    /// The spec.
    pub fn file(&self) -> File {
        File { world: Watched::new(&self.shared, None), path: self.path.clone() }
    }

    /// Has everything read again. A file's stamp can miss a change that follows closely on the last.
    pub fn invalidate(&self) {
        locked(&self.state).reading = None;
    }

    /// The latest pages of a book, whether or not they are up to date.
    pub fn pages(&self, book: &str) -> Option<Pages> {
        let state = locked(&self.state);
        let build = state.latest.iter().find(|build| build.book == book)?;
        locked(&build.status).pages.clone()
    }

    /// A build that is out of date is cancelled, and a new one takes its place.
    pub fn snapshot(&self, asked: Option<&str>) -> Snapshot {
        let mut state = locked(&self.state);
        let reading = self.read(&mut state);
        let books = state.books.clone();
        let is_unwanted = |build: &&Arc<Build>| !books.contains(&build.book) && !build.is_over();
        state.latest.iter().filter(is_unwanted).for_each(|build| build.cancel());
        let asked = asked.or(self.first_book.as_deref()).or(books.first().map(String::as_str));
        let known = asked.and_then(|asked| place_among(&books, asked)).map(|place| &books[place]);
        let Some(book) = known.cloned() else {
            let outcome = Some(Err(self.why_there_is_no(asked, &reading)));
            let status = BuildStatus { outcome, ..BuildStatus::default() };
            let (book, build) = (asked.map(Into::into), reading.number);
            return Snapshot { build, reading, books, book, status, unfinished: None };
        };

        let old = state.latest.extract_if(.., |build| build.book == book).next();
        let build = match old {
            Some(build) if build.is_current(&reading) => build,
            old => {
                state.counter += 1;
                self.succeed(old, book.clone(), state.counter, reading.clone())
            }
        };
        let surplus = (state.latest.len() + 1).saturating_sub(MOST_BOOKS);
        state.latest.drain(..surplus).for_each(|other| other.cancel());
        state.latest.push(build.clone());
        let (number, status) = (build.number, locked(&build.status).clone());
        let unfinished = status.outcome.is_none().then_some(build);
        Snapshot { reading, books, book: Some(book), build: number, status, unfinished }
    }

    /// The spec is small, so it is compared whole and no save can be missed.
    fn read(&self, state: &mut BuildsState) -> Arc<Reading> {
        let spec = SpecFile::read(&self.file());
        let is_the_same = |old: &Arc<Reading>| match (&old.spec, &spec) {
            (Ok(old), Ok(new)) => old.bytes == new.bytes,
            (Err(old), Err(new)) => old.message() == new.message(),
            _ => false,
        };
        if let Some(reading) = state.reading.clone().filter(is_the_same) {
            return reading;
        }
        if let Ok(Ok(outline)) = spec.as_ref().map(|spec| Outline::parse(&spec.text, &self.file()))
        {
            state.books = outline.names();
        }
        state.counter += 1;
        state.reading.insert(Arc::new(Reading { number: state.counter, spec })).clone()
    }

    fn why_there_is_no(&self, book: Option<&str>, reading: &Reading) -> Error {
        let checked = reading.parse(&self.file()).and_then(|spec| spec.check_name(book));
        checked.err().unwrap_or_else(|| Error::request("there is no such book"))
    }

    fn succeed(
        &self,
        old: Option<Arc<Build>>,
        book: String,
        number: u64,
        reading: Arc<Reading>,
    ) -> Arc<Build> {
        old.iter().for_each(|old| old.cancel());
        let pages = old.and_then(|old| locked(&old.status).pages.clone());
        Arc::new(Build {
            world: Watched::new(&self.shared, Some(&book)),
            book,
            number,
            reading,
            spec_path: self.path.clone(),
            seed: self.seed.clone(),
            monitor: Monitor::new(),
            status: Mutex::new(BuildStatus { pages, ..BuildStatus::default() }),
        })
    }
}

impl Reading {
    pub fn parse(&self, file: &File) -> Result<Spec> {
        Spec::parse(self.spec.as_ref().map_err(Error::clone)?.text.clone(), file)
    }
}
