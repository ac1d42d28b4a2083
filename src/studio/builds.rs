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
use crate::world::{Cache, File, locked};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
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
    news: Arc<ChangeSignal>,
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
    book: String,
    asked_at: Instant,
    build: Arc<Build>,
    thread: Option<JoinHandle<()>>,
    /// What an earlier build made, to look at until this one has pages.
    earlier: Option<Pages>,
}

struct Build {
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
    /// The latest that there are, which may be an earlier build's.
    pub pages: Option<Pages>,
}

/// Wakes the requests that wait, when a build has got further.
#[derive(Default)]
struct ChangeSignal {
    count: Mutex<u64>,
    signal: Condvar,
}

impl ChangeSignal {
    fn tell(&self) {
        *locked(&self.count) += 1;
        self.signal.notify_all();
    }
}

impl Builds {
    pub fn new(path: PathBuf, first_book: Option<String>, seed: Option<String>) -> Self {
        // Counted from the clock, so that a page left open notices when the server is restarted.
        let counter = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64);
        let state =
            Mutex::new(BuildsState { reading: None, books: vec![], slots: vec![], counter });
        Self { path, first_book, seed, shared: Arc::default(), state, news: Arc::default() }
    }

    pub fn file(&self) -> File {
        File { world: Watched::new(&self.shared, None), path: self.path.clone() }
    }

    /// Has everything read again. A file's stamp can miss a change that follows closely on the last.
    pub fn invalidate(&self) {
        locked(&self.state).reading = None;
        self.news.tell();
    }

    /// The latest pages of a book, whether or not they are up to date.
    pub fn pages(&self, book: &str) -> Option<Pages> {
        locked(&self.state).slots.iter().find(|slot| slot.book == book)?.pages()
    }

    /// Looks at a book again and again, until it `is_ready`.
    pub fn snapshot_when(
        &self,
        asked: Option<&str>,
        is_ready: impl Fn(&Snapshot) -> bool,
    ) -> Snapshot {
        loop {
            let heard = *locked(&self.news.count);
            let snapshot = self.snapshot(asked);
            if is_ready(&snapshot) {
                return snapshot;
            }
            let count = locked(&self.news.count);
            let waited = self.news.signal.wait_timeout_while(count, TICK, |count| *count == heard);
            drop(waited.unwrap_or_else(PoisonError::into_inner));
        }
    }

    /// A book once it is built from its files as they now are, or once `waiter` is cancelled.
    pub fn settled(&self, asked: Option<&str>, waiter: &Monitor) -> Snapshot {
        self.snapshot_when(asked, |now| now.status.outcome.is_some() || waiter.check().is_err())
    }

    /// Starts a build, if the last one is out of date, and does not wait for it.
    pub fn snapshot(&self, asked: Option<&str>) -> Snapshot {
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
            return Snapshot { build: reading.number, reading, books, book, status, pages: None };
        };

        let old = state.slots.extract_if(.., |slot| slot.book == book).next();
        let slot = match old {
            Some(slot) if slot.is_current(&reading) => {
                BookSlot { asked_at: Instant::now(), ..slot }
            }
            old => {
                state.counter += 1;
                self.start(&book, state.counter, &reading, old)
            }
        };
        let surplus = (state.slots.len() + 1).saturating_sub(MOST_BOOKS);
        state.slots.drain(..surplus).for_each(|other| other.build.monitor.cancel());
        let status = locked(&slot.build.status).clone();
        let pages = status.pages.clone().or(slot.earlier.clone());
        let build = slot.build.number;
        state.slots.push(slot);
        Snapshot { reading, books, book: Some(book), build, status, pages }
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
        &self,
        book: &str,
        number: u64,
        reading: &Arc<Reading>,
        old: Option<BookSlot>,
    ) -> BookSlot {
        let status = Arc::<Mutex<BuildStatus>>::default();
        let reported = status.clone();
        let monitor =
            Monitor::new().on_progress(move |progress| locked(&reported).progress = Some(progress));
        let world = Watched::new(&self.shared, Some(book));
        let build = Arc::new(Build { number, reading: reading.clone(), world, monitor, status });

        old.iter().for_each(|old| old.build.monitor.cancel());
        let earlier = old.as_ref().and_then(BookSlot::pages);
        let file = File { world: build.world.clone(), path: self.path.clone() };
        let (own, name) = (build.clone(), book.to_owned());
        let (seed, news) = (self.seed.clone(), self.news.clone());
        let predecessor = old.and_then(|old| old.thread);
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            // The last build has been cancelled. Once it ends, what it has made is in the cache.
            drop(predecessor.map(JoinHandle::join));
            own.run(&file, &name, seed.as_deref(), &news);
        });
        if let Err(cause) = &thread {
            let error = Error::failure(format!("cannot start a thread: {cause}"));
            locked(&build.status).outcome = Some(Err(error));
        }
        BookSlot {
            book: book.into(),
            asked_at: Instant::now(),
            build,
            thread: thread.ok(),
            earlier,
        }
    }
}

impl BuildsState {
    /// Stops building the books that have gone from the spec, or that no one is waiting for.
    fn cancel_unwanted(&self, in_view: Option<&String>) {
        for BookSlot { book, asked_at, build, .. } in &self.slots {
            let is_abandoned = Some(book) != in_view && asked_at.elapsed() > ABANDONED;
            let is_running = locked(&build.status).outcome.is_none();
            if is_running && (is_abandoned || !self.books.contains(book)) {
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

impl BookSlot {
    fn is_current(&self, reading: &Reading) -> bool {
        let Build { world, monitor, .. } = &*self.build;
        self.build.reading.number == reading.number
            && monitor.check().is_ok()
            && !world.has_changed()
    }

    fn pages(&self) -> Option<Pages> {
        locked(&self.build.status).pages.clone().or(self.earlier.clone())
    }
}

impl Build {
    fn run(&self, file: &File, book: &str, seed: Option<&str>, news: &ChangeSignal) {
        let Self { number, reading, monitor, status, .. } = self;
        let edition = || {
            monitor.check()?;
            let overrides = Overrides { seed, given: Given::AsFlags, sheet: None };
            let book = reading.parse(file)?.book(Some(book), overrides)?;
            let laid_out = Arc::new(LaidOut::new(book, monitor)?);
            locked(status).pages = Some(Pages { made: *number, laid_out: laid_out.clone() });
            news.tell();
            std::thread::sleep(HEAD_START);
            Edition::preflight(laid_out, monitor)
        };
        let outcome = catch_unwind(AssertUnwindSafe(edition))
            .unwrap_or_else(|_| Err(Error::failure("this is a fault in puzzlebook")));
        if outcome.is_ok() {
            file.world.cache().into_iter().for_each(Cache::end_build);
        }
        locked(status).outcome = Some(outcome.map(Arc::new));
        news.tell();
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
