//! What each address gives or does. No file is served but the spec, its locks and the texts that it names.

use super::history::UndoOrRedo;
use super::placement::Upload;
use super::{Answer, Call, Editing, Readiness, Reply, Session, fixed, state, uploads};
use crate::edition::Part;
use crate::error::{Error, Result};
use crate::spec::editing::Vocabulary;
use crate::world::Limit;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub const SVG: &str = "image/svg+xml";
pub const PDF: &str = "application/pdf";
const DOWNLOAD: &str = "application/octet-stream";
/// An edit holds the book as it was seen, and its new values.
const EDIT: Limit = Limit { what: "an edit", mebibytes: 4 };

/// What to call a request's body, and how large it may be.
pub fn limit(call: &Call) -> Result<(String, Limit)> {
    if call.path != "/upload" {
        return Ok(("this".into(), EDIT));
    }
    let name = call.text("name").unwrap_or_default();
    uploads::limit(&name).map(|limit| (name, limit))
}

impl Session {
    pub fn answer(&self, call: &Call) -> Answer {
        let editing = self.editing.as_ref().filter(|_| call.is_trusted);
        let answer = match (call.path.as_str(), &call.body) {
            (_, Some(body)) => {
                editing.and_then(|own| change(own, call, body)).map(Reply::of).map(Answer::from)
            }
            ("/state", None) => Some(state::state(self, call)),
            ("/book.pdf", None) => pdf(self, call),
            ("/sheet", None) => editing.map(|own| unless_cancelled(own.sheet_preview(call))),
            ("/sheet.pdf", None) => editing.map(|own| unless_cancelled(own.sheet_pdf(call))),
            (_, None) => show(self, call).map(Answer::from),
        };
        answer.unwrap_or_else(|| Reply::not_found().into())
    }
}

/// Work that has given way to something more urgent is asked for again.
fn unless_cancelled(outcome: Result<Reply>) -> Answer {
    match outcome {
        Err(error) if error.is_cancelled() => Answer { readiness: Readiness::Later, build: None },
        outcome => Reply::of(outcome).into(),
    }
}

fn part(call: &Call) -> Option<Part> {
    let name = call.text("part");
    let is_it = |&part: &Part| name.as_deref().unwrap_or("pages") == state::part_name(part);
    Part::ALL.into_iter().find(is_it)
}

/// None if there is no such thing.
fn show(session: &Session, call: &Call) -> Option<Reply> {
    let editing = session.editing.as_ref().filter(|_| call.is_trusted);
    let download = |bytes| Reply::new(DOWNLOAD, bytes);
    Some(match call.path.as_str() {
        "/page.svg" => {
            let pages = session.builds.pages(&call.text("book")?)?;
            Reply::new(SVG, pages.laid_out.svg(part(call)?, call.number("page")?).ok()?)
        }
        "/spec" => Reply::of(editing?.spec().map(|spec| download(spec.bytes))),
        "/text" => {
            Reply::of(editing?.text(call.text("name").as_deref()).map(|own| Reply::json(&own)))
        }
        "/lock" => Reply::of(editing?.lock_bytes(&call.text("book")?).map(download)),
        "/words" => {
            let (editing, book) = (editing?, call.text("book")?);
            let outline = editing.spec().and_then(|spec| editing.outline(&spec));
            Reply::of(outline.map(|outline| Reply::json(&Vocabulary::of(&outline, &book))))
        }
        path => fixed::find(session, path)?,
    })
}

fn change(editing: &Editing, call: &Call, body: &[u8]) -> Option<Result<Reply>> {
    fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
        serde_json::from_slice(body)
            .map_err(|cause| Error::request(format!("this request cannot be read: {cause}")))
    }
    fn json(outcome: Result<impl Serialize>) -> Option<Result<Reply>> {
        Some(outcome.map(|value| Reply::json(&value)))
    }
    let done = match call.path.as_str() {
        "/start" => read(body).and_then(|request| editing.start(request)),
        "/edit" => read(body).and_then(|request| editing.edit(request)),
        "/undo" => editing.go(UndoOrRedo::Undo),
        "/redo" => editing.go(UndoOrRedo::Redo),
        "/freeze" => read(body).and_then(|request| editing.freeze(request)),
        "/unfreeze" => read(body).and_then(|request| editing.unfreeze(request)),
        "/replace" => read(body).and_then(|request| editing.replace(request)),
        "/remove" => read(body).and_then(|request| editing.remove(request)),
        "/save-text" => read(body).and_then(|request| editing.save_text(request)),
        "/write-page" => read(body).and_then(|request| editing.write_page(request)),
        "/removal" => return json(read(body).and_then(|request| editing.removal_notes(request))),
        "/check-text" => return json(read(body).and_then(|request| editing.check_text(request))),
        "/upload" => {
            let upload = Upload {
                name: call.text("name")?,
                bytes: body,
                book: call.text("book").unwrap_or_default(),
                held: call.all("held").collect(),
                companions: call.all("with").collect(),
            };
            return json(editing.add_file(&upload));
        }
        _ => return None,
    };
    json(done)
}

/// A download is never stale: it comes after the build, and starts again if a file changes meanwhile.
fn pdf(session: &Session, call: &Call) -> Option<Answer> {
    let (book, part) = (call.text("book")?, part(call)?);
    let snapshot = session.builds.snapshot(Some(&book));
    if !snapshot.book.as_ref().is_some_and(|book| snapshot.books.contains(book)) {
        return None;
    }
    let pdf = match snapshot.status.outcome {
        None => return Some(Answer { readiness: Readiness::Later, build: snapshot.unfinished }),
        Some(Ok(edition)) if edition.document(part).is_none() => return None,
        Some(Ok(edition)) => edition.pdf(part, &call.monitor),
        Some(Err(error)) => Err(error),
    };
    let now = session.builds.snapshot(Some(&book));
    if now.build != snapshot.build {
        return Some(Answer { readiness: Readiness::Later, build: now.unfinished });
    }
    Some(unless_cancelled(pdf.map(|bytes| Reply::new(PDF, bytes))))
}
