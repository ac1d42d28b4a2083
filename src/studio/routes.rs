//! What each address gives or does. None names a file to read: only the book and our own page are served.

use super::actions::Actions;
use super::builds::Snapshot;
use super::history::UndoOrRedo;
use super::placement::Upload;
use super::state::{self, ClientState, ErrorReport};
use super::{Editing, Studio, assets, catalogue, uploads};
use crate::edition::Part;
use crate::error::{Error, Result};
use crate::monitor::Monitor;
use crate::world::Limit;
use hyper::StatusCode;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::time::{Duration, Instant};

const SVG: &str = "image/svg+xml";
const DOWNLOAD: &str = "application/octet-stream";
/// An edit holds the book as it was seen, and its new values.
const EDIT: Limit = Limit { what: "an edit", mebibytes: 4 };

// How long a page that follows a book is kept waiting for news: while it is being built, and after.
// A browser has few connections to one server, so no page may hold one for long.
const BETWEEN_REPORTS: Duration = Duration::from_millis(200);
const LONGEST_WAIT: Duration = Duration::from_secs(1);

/// A request that the guard has let in.
pub struct Call {
    pub path: String,
    pub query: Query,
    pub has_secret: bool,
    /// Only a request that may change something has one.
    pub body: Option<Vec<u8>>,
    /// It is cancelled if the browser gives up.
    pub monitor: Monitor,
}

/// The part of an address after its `?`.
pub struct Query(pub String);

impl Query {
    fn all(&self, name: &str) -> impl Iterator<Item = String> {
        let pairs = form_urlencoded::parse(self.0.as_bytes()).filter(move |(key, _)| key == name);
        pairs.map(|(_, value)| value.into_owned())
    }

    fn text(&self, name: &str) -> Option<String> {
        self.all(name).next()
    }

    fn number<T: std::str::FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    fn part(&self) -> Option<Part> {
        let name = self.text("part");
        let is_it = |&part: &Part| name.as_deref().unwrap_or("pages") == state::part_name(part);
        Part::ALL.into_iter().find(is_it)
    }
}

pub struct Reply {
    pub status: StatusCode,
    pub media_type: &'static str,
    pub body: Vec<u8>,
}

impl Reply {
    fn new(media_type: &'static str, body: impl Into<Vec<u8>>) -> Self {
        Self { status: StatusCode::OK, media_type, body: body.into() }
    }

    fn json(value: &impl Serialize) -> Self {
        Self::new("application/json", serde_json::to_vec(value).expect("a reply is plain data"))
    }

    pub fn error(status: StatusCode, error: &Error) -> Self {
        Self { status, ..Self::json(&ErrorReport::of(error)) }
    }

    pub fn refusal(status: StatusCode, reason: &str) -> Self {
        Self::error(status, &Error::request(reason))
    }

    fn of(outcome: Result<Reply>) -> Self {
        outcome.unwrap_or_else(|error| Self::error(StatusCode::CONFLICT, &error))
    }
}

/// What to call a request's body, and how large it may be.
pub fn limit(call: &Call) -> Result<(String, Limit)> {
    if call.path != "/upload" {
        return Ok(("this".into(), EDIT));
    }
    let name = call.query.text("name").unwrap_or_default();
    uploads::limit(&name).map(|limit| (name, limit))
}

pub fn reply(studio: &Studio, call: &Call) -> Reply {
    let reply = match (&studio.editing, &call.body) {
        (Some(editing), Some(body)) => change(studio, editing, call, body).map(Reply::of),
        (Some(editing), None) => {
            show(studio, call).or_else(|| show_for_editing(studio, editing, call))
        }
        (None, _) => show(studio, call),
    };
    reply.unwrap_or_else(|| Reply::refusal(StatusCode::NOT_FOUND, "there is no such page"))
}

/// None if there is no such thing.
fn show(studio: &Studio, call: &Call) -> Option<Reply> {
    let query = &call.query;
    match call.path.as_str() {
        "/state" => Some(book_state(studio, call)),
        "/page.svg" => {
            let pages = studio.builds.pages(&query.text("book")?)?;
            Some(Reply::new(SVG, pages.laid_out.svg(query.part()?, query.number("page")?).ok()?))
        }
        "/book.pdf" => pdf(studio, &query.text("book")?, query.part()?, &call.monitor),
        path => assets::find(path).map(|(media_type, bytes)| Reply::new(media_type, bytes)),
    }
}

fn show_for_editing(studio: &Studio, editing: &Editing, call: &Call) -> Option<Reply> {
    let (query, actions) = (&call.query, Actions { builds: &studio.builds, editing });
    let download = |bytes| Reply::new(DOWNLOAD, bytes);
    match call.path.as_str() {
        "/catalogue" => Some(Reply::json(&catalogue::catalogue())),
        "/sample.svg" => {
            let (category, name) = (query.text("category")?, query.text("name")?);
            let pictures =
                editing.samples.pictures(&category, &name, &studio.builds, editing.paper).ok()?;
            Some(Reply::new(SVG, pictures.get(query.number("page").unwrap_or(0))?.as_str()))
        }
        "/spec" if call.has_secret => {
            Some(Reply::of(actions.spec().map(|spec| download(spec.bytes))))
        }
        "/lock" if call.has_secret => {
            Some(Reply::of(actions.lock_bytes(&query.text("book")?).map(download)))
        }
        _ => None,
    }
}

fn change(studio: &Studio, editing: &Editing, call: &Call, body: &[u8]) -> Option<Result<Reply>> {
    fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
        serde_json::from_slice(body)
            .map_err(|cause| Error::request(format!("this request cannot be read: {cause}")))
    }
    let actions = Actions { builds: &studio.builds, editing };
    let done = match call.path.as_str() {
        "/start" => read(body).and_then(|request| actions.start(request)),
        "/edit" => read(body).and_then(|request| actions.edit(request)),
        "/undo" => actions.go(UndoOrRedo::Undo),
        "/redo" => actions.go(UndoOrRedo::Redo),
        "/freeze" => read(body).and_then(|request| actions.freeze(request)),
        "/unfreeze" => read(body).and_then(|request| actions.unfreeze(request)),
        "/replace" => read(body).and_then(|request| actions.replace(request)),
        "/upload" => {
            let query = &call.query;
            let upload = Upload {
                name: query.text("name")?,
                bytes: body,
                book: query.text("book").unwrap_or_default(),
                held: query.all("held").collect(),
                companions: query.all("with").collect(),
            };
            return Some(actions.add_file(&upload).map(|added| Reply::json(&added)));
        }
        _ => return None,
    };
    Some(done.map(|done| Reply::json(&done)))
}

/// It waits for the book to be built. With `follow`, it waits only until there is something new.
fn book_state(studio: &Studio, Call { query, has_secret, monitor, .. }: &Call) -> Reply {
    let known = ClientState { revision: query.text("revision"), made: query.number("made") };
    let book = query.text("book");
    let start = Instant::now();
    let has_news = |snapshot: &Snapshot| {
        let wait = if snapshot.status.outcome.is_none() { BETWEEN_REPORTS } else { LONGEST_WAIT };
        !known.is_current(snapshot) || start.elapsed() >= wait
    };
    let snapshot = match query.text("follow") {
        Some(_) => studio.builds.snapshot_when(book.as_deref(), has_news),
        None => studio.builds.settled(book.as_deref(), monitor),
    };
    Reply::json(&state::state(studio, &snapshot, &known, *has_secret))
}

/// A download is never stale: it waits for the build, and starts again if a file changes meanwhile.
fn pdf(studio: &Studio, book: &str, part: Part, monitor: &Monitor) -> Option<Reply> {
    loop {
        let snapshot = studio.builds.settled(Some(book), monitor);
        if !snapshot.book.as_ref().is_some_and(|book| snapshot.books.contains(book)) {
            return None;
        }
        let pdf = match snapshot.status.outcome? {
            Ok(edition) if edition.document(part).is_none() => return None,
            Ok(edition) => edition.pdf(part, monitor),
            Err(error) => Err(error),
        };
        let now = studio.builds.snapshot(Some(book));
        if now.build == snapshot.build || monitor.check().is_err() {
            return Some(Reply::of(pdf.map(|bytes| Reply::new("application/pdf", bytes))));
        }
    }
}
