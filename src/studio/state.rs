//! What the page is told of a book: how its build stands, and in the studio its form.

use super::actions::Actions;
use super::builds::Snapshot;
use super::history::UndoOrRedo;
use super::{Editing, Studio, uploads, view};
use crate::edition::{Edition, Part};
use crate::error::Error;
use crate::spec::editing::{Form, KeyPath, Outline};
use crate::world::locked;
use serde::Serialize;
use serde_json::{Value as Json, json};

/// What the page already has, and need not be sent again.
pub struct ClientState {
    pub revision: Option<String>,
    /// The build whose pages it shows.
    pub made: Option<u64>,
}

impl ClientState {
    pub fn is_current(&self, snapshot: &Snapshot) -> bool {
        self.revision == Some(revision(snapshot).to_string())
    }
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum BuildStage {
    Building,
    /// The pages are there, and preflight is under way.
    Checking,
    Ready,
    Failed,
}

fn stage(snapshot: &Snapshot) -> BuildStage {
    match (&snapshot.status.outcome, &snapshot.status.pages) {
        (Some(Ok(_)), _) => BuildStage::Ready,
        (Some(Err(_)), _) => BuildStage::Failed,
        (None, Some(_)) => BuildStage::Checking,
        (None, None) => BuildStage::Building,
    }
}

/// It differs for each stage of each build.
fn revision(snapshot: &Snapshot) -> u64 {
    snapshot.build * 4 + stage(snapshot) as u64
}

/// An error as data, for the page to set out.
#[derive(Serialize)]
pub struct ErrorReport {
    message: String,
    hints: Vec<String>,
    /// The file and the line, where it has them.
    place: Option<String>,
    /// The text of that line.
    line: Option<String>,
    /// The field that it stands beside.
    field: Option<KeyPath>,
}

impl ErrorReport {
    pub fn of(error: &Error) -> Self {
        let place = error.place();
        Self {
            message: error.message().into(),
            hints: error.hints().into(),
            place: place.map(|place| format!("{}, line {}", place.file, place.line)),
            line: error.quoted_line().map(Into::into),
            field: None,
        }
    }
}

pub fn part_name(part: Part) -> &'static str {
    match part {
        Part::Interior => "pages",
        Part::Answers => "answers",
        Part::Cover => "cover",
    }
}

pub fn state(studio: &Studio, snapshot: &Snapshot, known: &ClientState, has_secret: bool) -> Json {
    let is_building = matches!(stage(snapshot), BuildStage::Building);
    let progress = snapshot.status.progress.filter(|_| is_building);
    let progress =
        progress.map(|progress| json!({ "done": progress.done, "total": progress.total }));
    if known.is_current(snapshot) {
        return json!({ "revision": revision(snapshot), "progress": progress });
    }

    let file = studio.builds.file();
    let spec = snapshot.reading.spec.as_ref().ok();
    let outline = spec.and_then(|spec| Outline::parse(&spec.text, &file).ok());
    let (edition, error) = match &snapshot.status.outcome {
        Some(Ok(edition)) => (Some(&**edition), None),
        Some(Err(error)) => (None, Some(error)),
        None => (None, None),
    };
    let problem = error.map(|error| {
        let book = outline.as_ref().zip(snapshot.book.as_ref());
        let field = book.and_then(|(outline, book)| outline.place_of(error, book));
        ErrorReport { field, ..ErrorReport::of(error) }
    });
    let new_pages = snapshot.pages.as_ref().filter(|pages| Some(pages.made) != known.made);
    let editing = studio.editing.as_ref().filter(|_| has_secret);
    json!({
        "revision": revision(snapshot),
        "build": snapshot.build,
        "progress": progress,
        "stage": stage(snapshot),
        "spec": file.path.file_name().map(|name| name.display().to_string()),
        "books": snapshot.books,
        "book": snapshot.book,
        "error": error.map(ToString::to_string),
        "problem": problem,
        "made": snapshot.pages.as_ref().map(|pages| pages.made),
        "view": new_pages.map(|pages| view::view(pages, edition)),
        "check": edition.map(check),
        "isStudio": studio.editing.is_some(),
        "editor": editing.map(|editing| editor(studio, editing, snapshot, outline.as_ref())),
    })
}

/// What preflight has found, and the files that can be had.
fn check(edition: &Edition) -> Json {
    let parts = [Part::Interior, Part::Answers, Part::Cover].into_iter();
    let parts = parts.filter(|&part| edition.document(part).is_some()).map(part_name);
    json!({
        "findings": edition.findings,
        "isRejected": edition.is_rejected(),
        "parts": Json::from_iter(parts),
    })
}

fn editor(
    studio: &Studio,
    editing: &Editing,
    snapshot: &Snapshot,
    outline: Option<&Outline>,
) -> Json {
    let file = studio.builds.file();
    let book = outline.zip(snapshot.book.as_deref());
    let actions = Actions { builds: &studio.builds, editing };
    let lock_file = book.and_then(|(outline, book)| actions.lock_file(outline, book).ok());
    let lock_name = lock_file
        .filter(|own| own.exists())
        .and_then(|own| Some(own.path.file_name()?.display().to_string()));
    let mut history = locked(&editing.history);
    actions.note_other_saves(&mut history);
    let label = |way| history.next(way).map(|step| &step.label);
    json!({
        "hasSpec": file.exists(),
        "isToml": outline.is_some(),
        "form": book.and_then(|(outline, book)| Form::of(outline, book)),
        "files": uploads::choosable(&file),
        "lock": lock_name,
        "undo": label(UndoOrRedo::Undo),
        "redo": label(UndoOrRedo::Redo),
        "loss": history.loss,
    })
}
