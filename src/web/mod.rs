//! The studio's adapter for a browser: one project's files in memory, for a worker that does one
//! thing at a time. The page keeps the files in the browser's storage.

// The tests use only a part of what the worker does.
#![cfg_attr(not(feature = "web"), allow(dead_code))]

mod memory;
mod project;
#[cfg(test)]
mod tests;

use crate::error::{Error, Result};
use crate::monitor::{Monitor, Progress};
use crate::spec::paper_for;
use crate::studio::{self, Answer, Build, Call, FileChange, History, Readiness, Reply, Session};
use memory::{MemoryStore, Overwritten};
use std::sync::Arc;
#[cfg(feature = "web")]
use wasm_bindgen::prelude::wasm_bindgen;

/// The spec of every project.
const SPEC: &str = "books.toml";

#[cfg(feature = "web")]
#[wasm_bindgen]
extern "C" {
    /// Tells the worker how many puzzles are made, and asks whether the page has a more urgent request.
    #[wasm_bindgen(js_name = shouldPause)]
    fn should_pause(done: usize, total: usize) -> bool;
}

#[cfg(not(feature = "web"))]
use tests::should_pause;

/// What one tab of the browser has open.
#[cfg_attr(feature = "web", wasm_bindgen)]
pub struct Tab {
    store: Arc<MemoryStore>,
    session: Session,
    /// The build of the book in view, until that is finished.
    in_view: Option<Arc<Build>>,
    /// One that a download has waited for since the last `work`.
    awaited: Option<Arc<Build>>,
    /// What the last change did, and the history before it.
    last_change: (Vec<Overwritten>, Option<History>),
}

/// A session's reply, as JavaScript can read it.
#[cfg_attr(feature = "web", wasm_bindgen)]
pub struct TabReply(Reply);

#[cfg_attr(feature = "web", wasm_bindgen)]
impl TabReply {
    pub fn status(&self) -> u16 {
        self.0.status
    }

    pub fn media_type(&self) -> String {
        self.0.media_type.into()
    }

    pub fn into_body(self) -> Vec<u8> {
        self.0.body
    }
}

#[cfg_attr(feature = "web", wasm_bindgen)]
impl Tab {
    /// An empty project. `locale` chooses the paper for its starters.
    pub fn new(locale: &str) -> Self {
        let store = Arc::new(MemoryStore::default());
        let session = Session::with_editing(store.clone(), SPEC.into(), paper_for(locale));
        Self { store, session, in_view: None, awaited: None, last_change: (vec![], None) }
    }

    /// The addresses whose replies never change.
    pub fn fixed_paths() -> Vec<String> {
        studio::fixed_paths()
    }

    /// Takes in a file as the browser's storage has it, or with no bytes its removal.
    pub fn load(&self, name: &str, bytes: Option<Vec<u8>>) {
        self.store.put(name.as_ref(), bytes);
    }

    pub fn file(&self, name: &str) -> Option<Vec<u8>> {
        self.store.bytes(name.as_ref()).map(|bytes| bytes.to_vec())
    }

    /// None if it must be asked again, after more `work` or a change.
    pub fn ask(&mut self, address: &str, body: Option<Vec<u8>>) -> Option<TabReply> {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let monitor = Monitor::new().stopping_when(|| should_pause(0, 0));
        let call = Call { path: path.into(), query: query.into(), is_trusted: true, body, monitor };
        let history = call.body.as_ref().and_then(|_| self.session.history());
        let Answer { readiness, build } = match (path, &call.body) {
            ("/project.zip", None) => Reply::of(self.save_project()).into(),
            ("/open", Some(body)) => Reply::of(self.open_project(&call, body)).into(),
            _ => self.session.answer(&call),
        };
        self.last_change = (self.store.take_changes(), history);
        if path == "/state" {
            self.in_view = build;
        } else if build.is_some() {
            self.awaited = build;
        }
        match readiness {
            Readiness::Ready(reply) => Some(TabReply(reply)),
            Readiness::Unchanged(_) | Readiness::Later => None,
        }
    }

    /// The names of the files that the last request changed.
    pub fn changed(&self) -> Vec<String> {
        self.last_change.0.iter().map(|change| change.name.clone()).collect()
    }

    /// Makes it as if the last request had never come, since what it changed could not be stored.
    pub fn take_back(&mut self) {
        let (changes, history) = std::mem::take(&mut self.last_change);
        changes.into_iter().rev().for_each(|change| self.load(&change.name, change.before));
        history.into_iter().for_each(|history| self.session.restore(history));
    }

    /// Does the next stage of the most wanted build. False if there is nothing to do.
    pub fn work(&mut self) -> bool {
        let Some(build) = self.most_wanted() else { return false };
        self.awaited = None;
        let is_in_view = self.in_view.as_ref().is_some_and(|own| Arc::ptr_eq(own, &build));
        build.advance(move |progress| match progress.filter(|_| is_in_view) {
            Some(Progress { done, total, .. }) => should_pause(done, total),
            None => should_pause(0, 0),
        });
        true
    }

    /// The book that `work` would go on with.
    pub fn next_book(&self) -> Option<String> {
        self.most_wanted().map(|build| build.book().into())
    }

    /// Ends the build of a book that has brought an earlier worker down.
    pub fn give_up(&self, book: &str) {
        let error = Error::failure("this browser could not make the book")
            .hint("it may lack the memory, so try fewer puzzles or smaller pictures")
            .hint("or it could not fetch a font, so check your connection and reload this page")
            .hint("or press Save project, and open that in puzzlebook on a computer");
        self.session.fail(book, error);
    }
}

impl Tab {
    fn most_wanted(&self) -> Option<Arc<Build>> {
        [&self.in_view, &self.awaited].into_iter().flatten().find(|own| !own.is_over()).cloned()
    }

    fn save_project(&self) -> Result<Reply> {
        let mut files = self.store.all();
        // Without its seed, a book would have other puzzles wherever it is opened.
        files.extend(self.session.seeded_spec().map(|spec| (SPEC.to_owned(), spec.into())));
        Ok(Reply::new("application/zip", project::pack(&files)?))
    }

    fn open_project(&self, call: &Call, bytes: &[u8]) -> Result<Reply> {
        if !self.store.all().is_empty() {
            return Err(Error::request("a project can be opened only from the first screen"));
        }
        let files = project::unpack(&call.text("name").unwrap_or_default(), bytes)?.into_iter();
        let files = files.map(|(name, bytes)| FileChange::creation(name.into(), bytes));
        studio::Store::write(&*self.store, &Vec::from_iter(files), &|| Ok(()))?;
        Ok(Reply::json(&serde_json::json!({})))
    }
}
