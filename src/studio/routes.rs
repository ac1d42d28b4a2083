//! What each address gives or does. None names a file to read: only the book and our own page are served.

use super::history::UndoOrRedo;
use super::placement::Upload;
use super::{Editing, Studio, assets, catalogue, state, uploads};
use crate::edition::Part;
use crate::error::{Error, Result};
use crate::monitor::Monitor;
use crate::world::Limit;
use hyper::StatusCode;
use serde::Serialize;
use serde::de::DeserializeOwned;

const SVG: &str = "image/svg+xml";
const DOWNLOAD: &str = "application/octet-stream";
/// An edit holds the book as it was seen, and its new values.
const EDIT: Limit = Limit { what: "an edit", mebibytes: 4 };

/// A request that the guard has let in.
pub struct Call {
    pub path: String,
    /// The part of the address after its `?`.
    pub query: String,
    pub has_secret: bool,
    /// Only a request that may change something has one.
    pub body: Option<Vec<u8>>,
    /// It is cancelled if the browser gives up.
    pub monitor: Monitor,
}

impl Call {
    fn all(&self, name: &str) -> impl Iterator<Item = String> {
        let pairs = form_urlencoded::parse(self.query.as_bytes());
        pairs.filter(move |(key, _)| key == name).map(|(_, value)| value.into_owned())
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.all(name).next()
    }

    pub fn number<T: std::str::FromStr>(&self, name: &str) -> Option<T> {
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
        Self { status, ..Self::json(&state::problem(error, None)) }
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
    let name = call.text("name").unwrap_or_default();
    uploads::limit(&name).map(|limit| (name, limit))
}

pub fn reply(studio: &Studio, call: &Call) -> Reply {
    let reply = match (&studio.editing, &call.body) {
        (Some(editing), Some(body)) => change(editing, call, body).map(Reply::of),
        _ => show(studio, call),
    };
    reply.unwrap_or_else(|| Reply::refusal(StatusCode::NOT_FOUND, "there is no such page"))
}

/// None if there is no such thing.
fn show(studio: &Studio, call: &Call) -> Option<Reply> {
    let editing = studio.editing.as_ref();
    let download = |bytes| Reply::new(DOWNLOAD, bytes);
    Some(match call.path.as_str() {
        "/state" => Reply::json(&state::state(studio, call)),
        "/page.svg" => {
            let pages = studio.builds.pages(&call.text("book")?)?;
            Reply::new(SVG, pages.laid_out.svg(call.part()?, call.number("page")?).ok()?)
        }
        "/book.pdf" => pdf(studio, &call.text("book")?, call.part()?, &call.monitor)?,
        "/catalogue" if editing.is_some() => Reply::json(&catalogue::catalogue()),
        "/sample.svg" => {
            let pictures = editing?.pictures(&call.text("category")?, &call.text("name")?).ok()?;
            Reply::new(SVG, pictures.get(call.number("page").unwrap_or(0))?.as_str())
        }
        "/spec" if call.has_secret => Reply::of(editing?.spec().map(|spec| download(spec.bytes))),
        "/lock" if call.has_secret => {
            Reply::of(editing?.lock_bytes(&call.text("book")?).map(download))
        }
        path => assets::find(path).map(|(media_type, bytes)| Reply::new(media_type, bytes))?,
    })
}

fn change(editing: &Editing, call: &Call, body: &[u8]) -> Option<Result<Reply>> {
    fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
        serde_json::from_slice(body)
            .map_err(|cause| Error::request(format!("this request cannot be read: {cause}")))
    }
    let done = match call.path.as_str() {
        "/start" => read(body).and_then(|request| editing.start(request)),
        "/edit" => read(body).and_then(|request| editing.edit(request)),
        "/undo" => editing.go(UndoOrRedo::Undo),
        "/redo" => editing.go(UndoOrRedo::Redo),
        "/freeze" => read(body).and_then(|request| editing.freeze(request)),
        "/unfreeze" => read(body).and_then(|request| editing.unfreeze(request)),
        "/replace" => read(body).and_then(|request| editing.replace(request)),
        "/upload" => {
            let upload = Upload {
                name: call.text("name")?,
                bytes: body,
                book: call.text("book").unwrap_or_default(),
                held: call.all("held").collect(),
                companions: call.all("with").collect(),
            };
            return Some(editing.add_file(&upload).map(|plan| Reply::json(&plan)));
        }
        _ => return None,
    };
    Some(done.map(|done| Reply::json(&done)))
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
