//! The books being looked at. Each is built on a thread of its own, and again when its files change.

use super::STACK_BYTES;
use super::spec_file::SpecFile;
use super::watched::{Shared, Watched};
use crate::edition::{Edition, LaidOut};
use crate::error::{Error, Result};
use crate::monitor::{Monitor, Progress};
use crate::named::place_among;
use crate::spec::editing::Outline;
use crate::spec::{Given, Overrides, Spec};
use crate::world::{File, locked};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant, SystemTime};

/// How often files are looked at while a request waits.
const TICK: Duration = Duration::from_millis(100);
/// A build that no one has asked about for so long gives way to another book's.
const ABANDONED: Duration = Duration::from_millis(600);
/// Preflight takes every core, so it waits this long for the pages in view to be drawn.
const HEAD_START: Duration = Duration::from_millis(30);
/// Only so many books are kept, those asked for last.
const MOST_BOOKS: usize = 16;

pub struct Builds {
    pub path: PathBuf,
    first_book: Option<String>,
    seed: Option<String>,
    pub shared: Arc<Shared>,
    state: Mutex<BuildsState>,
    /// It counts the times that a build has got further, and `news` wakes those who wait for that.
    news_count: Mutex<u64>,
    news: Condvar,
}

struct BuildsState {
    reading: Option<Arc<Reading>>,
    /// The spec's books when it was last valid TOML, so that a typo does not empty the list.
    books: Vec<String>,
    /// The least recently requested comes first.
    slots: Vec<BookSlot>,
    /// It numbers readings and builds.
    counter: u64,
}

/// The spec at one moment.
pub struct Reading {
    pub number: u64,
    pub spec: Result<SpecFile>,
}

/// A book's latest build. There is one for each book, however that was asked for.
struct BookSlot {
    asked_at: Instant,
    build: Arc<Build>,
    thread: Option<JoinHandle<()>>,
}

struct Build {
    book: String,
    number: u64,
    reading: Arc<Reading>,
    world: Arc<Watched>,
    monitor: Monitor,
    status: Arc<Mutex<BuildStatus>>,
}

/// How far a build has got.
#[derive(Clone, Default)]
pub struct BuildStatus {
    pub progress: Option<Progress>,
    /// The pages come before preflight, which takes longer than all the rest of a small change.
    /// Until this build has its own, they are an earlier one's.
    pub pages: Option<Pages>,
    pub outcome: Option<Result<Arc<Edition>>>,
}

#[derive(Clone)]
pub struct Pages {
    /// The number of the build that made them.
    pub made: u64,
    pub laid_out: Arc<LaidOut>,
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
}

impl Snapshot {
    /// None while it has only an earlier build's.
    pub fn own_pages(&self) -> Option<&Pages> {
        self.status.pages.as_ref().filter(|pages| pages.made == self.build)
    }
}

impl Builds {
    pub fn new(path: PathBuf, first_book: Option<String>, seed: Option<String>) -> Arc<Self> {
        // Counted from the clock, so that a page left open notices when the server is restarted.
        let counter = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64);
        let state =
            Mutex::new(BuildsState { reading: None, books: vec![], slots: vec![], counter });
        let (shared, news_count, news) = Default::default();
        Arc::new(Self { path, first_book, seed, shared, state, news_count, news })
    }

    fn announce(&self) {
        *locked(&self.news_count) += 1;
        self.news.notify_all();
    }

    pub fn file(&self) -> File {
        File { world: Watched::new(&self.shared, None), path: self.path.clone() }
    }

    /// Has everything read again. A file's stamp can miss a change that follows closely on the last.
    pub fn invalidate(&self) {
        locked(&self.state).reading = None;
        self.announce();
    }

    /// The latest pages of a book, whether or not they are up to date.
    pub fn pages(&self, book: &str) -> Option<Pages> {
        let state = locked(&self.state);
        let slot = state.slots.iter().find(|slot| slot.build.book == book)?;
        locked(&slot.build.status).pages.clone()
    }

    /// Looks at a book again and again, until it `is_ready`.
    pub fn snapshot_when(
        self: &Arc<Self>,
        asked: Option<&str>,
        is_ready: impl Fn(&Snapshot) -> bool,
    ) -> Snapshot {
        loop {
            let heard = *locked(&self.news_count);
            let snapshot = self.snapshot(asked);
            if is_ready(&snapshot) {
                return snapshot;
            }
            let count = locked(&self.news_count);
            drop(self.news.wait_timeout_while(count, TICK, |count| *count == heard));
        }
    }

    /// A book once it is built from its files as they now are, or once `waiter` is cancelled.
    pub fn settled(self: &Arc<Self>, asked: Option<&str>, waiter: &Monitor) -> Snapshot {
        self.snapshot_when(asked, |now| now.status.outcome.is_some() || waiter.check().is_err())
    }

    /// Starts a build, if the last one is out of date, and does not wait for it.
    pub fn snapshot(self: &Arc<Self>, asked: Option<&str>) -> Snapshot {
        let mut state = locked(&self.state);
        let reading = self.read(&mut state);
        let books = state.books.clone();
        let asked = asked.or(self.first_book.as_deref()).or(books.first().map(String::as_str));
        let known = asked.and_then(|asked| place_among(&books, asked)).map(|place| &books[place]);
        state.cancel_unwanted(known);
        let Some(book) = known.cloned() else {
            let outcome = Some(Err(self.why_there_is_no(asked, &reading)));
            let status = BuildStatus { outcome, ..BuildStatus::default() };
            let book = asked.map(Into::into);
            return Snapshot { build: reading.number, reading, books, book, status };
        };

        let old = state.slots.extract_if(.., |slot| slot.build.book == book).next();
        let slot = match old {
            Some(slot) if slot.build.is_current(&reading) => {
                BookSlot { asked_at: Instant::now(), ..slot }
            }
            old => {
                state.counter += 1;
                self.start(book.clone(), state.counter, reading.clone(), old)
            }
        };
        let surplus = (state.slots.len() + 1).saturating_sub(MOST_BOOKS);
        state.slots.drain(..surplus).for_each(|other| other.build.monitor.cancel());
        let (build, status) = (slot.build.number, locked(&slot.build.status).clone());
        state.slots.push(slot);
        Snapshot { reading, books, book: Some(book), build, status }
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
        checked.err().unwrap_or_else(|| Error::request("the spec has no such book"))
    }

    fn start(
        self: &Arc<Self>,
        book: String,
        number: u64,
        reading: Arc<Reading>,
        old: Option<BookSlot>,
    ) -> BookSlot {
        old.iter().for_each(|old| old.build.monitor.cancel());
        let pages = old.as_ref().and_then(|old| locked(&old.build.status).pages.clone());
        let status = Arc::new(Mutex::new(BuildStatus { pages, ..BuildStatus::default() }));
        let reported = status.clone();
        let monitor =
            Monitor::new().on_progress(move |progress| locked(&reported).progress = Some(progress));
        let world = Watched::new(&self.shared, Some(&book));
        let build = Arc::new(Build { book, number, reading, world, monitor, status });

        let (builds, own) = (self.clone(), build.clone());
        let predecessor = old.and_then(|old| old.thread);
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            // The last build has been cancelled. Once it ends, what it has made is in the cache.
            drop(predecessor.map(JoinHandle::join));
            builds.run(&own);
        });
        if let Err(cause) = &thread {
            let error = Error::failure(format!("cannot start a thread: {cause}"));
            locked(&build.status).outcome = Some(Err(error));
        }
        BookSlot { asked_at: Instant::now(), build, thread: thread.ok() }
    }

    fn run(&self, Build { book, number, reading, world, monitor, status }: &Build) {
        let edition = || {
            monitor.check()?;
            let file = File { world: world.clone(), path: self.path.clone() };
            let seed = self.seed.as_deref();
            let overrides = Overrides { seed, given: Given::AsFlags, sheet: None };
            let book = reading.parse(&file)?.book(Some(book), overrides)?;
            let laid_out = Arc::new(LaidOut::new(book, monitor)?);
            locked(status).pages = Some(Pages { made: *number, laid_out: laid_out.clone() });
            self.announce();
            std::thread::sleep(HEAD_START);
            Edition::preflight(laid_out, monitor)
        };
        let outcome = catch_unwind(AssertUnwindSafe(edition))
            .unwrap_or_else(|_| Err(Error::failure("this is a fault in puzzlebook")));
        if outcome.is_ok() {
            self.shared.cache.end_build();
        }
        locked(status).outcome = Some(outcome.map(Arc::new));
        self.announce();
    }
}

impl BuildsState {
    /// Stops building the books that have gone from the spec, or that no one is waiting for.
    fn cancel_unwanted(&self, in_view: Option<&String>) {
        for BookSlot { asked_at, build, .. } in &self.slots {
            let is_abandoned = Some(&build.book) != in_view && asked_at.elapsed() > ABANDONED;
            let is_running = locked(&build.status).outcome.is_none();
            if is_running && (is_abandoned || !self.books.contains(&build.book)) {
                build.monitor.cancel();
            }
        }
    }
}

impl Reading {
    fn parse(&self, file: &File) -> Result<Spec> {
        Spec::parse(self.spec.as_ref().map_err(Error::clone)?.text.clone(), file)
    }
}

impl Build {
    fn is_current(&self, reading: &Reading) -> bool {
        self.reading.number == reading.number
            && self.monitor.check().is_ok()
            && !self.world.has_changed()
    }
}

#[cfg(test)]
#[test]
fn a_book_that_leaves_the_spec_is_no_longer_built() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("books.toml");
    let endless = |name| format!("[[book]]\nname = '{name}'\nkind = 'samurai'\ncount = 20000");
    std::fs::write(&path, endless("old")).unwrap();
    let builds = Builds::new(path.clone(), None, None);
    builds.snapshot(Some("old"));
    std::fs::write(&path, endless("new")).unwrap();
    builds.snapshot(Some("old"));
    assert!(locked(&builds.state).slots[0].build.monitor.check().is_err());
}
