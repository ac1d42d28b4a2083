//! What the page is told of a book: how its build stands, and in the studio its form.

use super::builds::Snapshot;
use super::history::UndoOrRedo;
use super::{Answer, Call, Editing, Readiness, Reply, Session, messages, uploads, view};
use crate::edition::{Edition, Part};
use crate::spec::editing::{Form, Outline};
use crate::world::locked;
use serde::Serialize;
use serde_json::{Value as Json, json};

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
    match (&snapshot.status.outcome, snapshot.own_pages()) {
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

pub fn part_name(part: Part) -> &'static str {
    match part {
        Part::Interior => "pages",
        Part::Answers => "answers",
        Part::Cover => "cover",
    }
}

/// It comes once the book is built. With `follow`, it comes as soon as there is something new.
/// The page names the `revision` that it has and the build that `made` its pages, and neither is sent again.
pub fn state(session: &Session, call: &Call) -> Answer {
    let snapshot = session.builds.snapshot(call.text("book").as_deref());
    let is_building = matches!(stage(&snapshot), BuildStage::Building);
    let progress = snapshot.status.progress.filter(|_| is_building);
    let progress =
        progress.map(|progress| json!({ "done": progress.done, "total": progress.total }));
    let readiness = if call.text("follow").is_none() && snapshot.unfinished.is_some() {
        Readiness::Later
    } else if call.number("revision") == Some(revision(&snapshot)) {
        let same = json!({ "revision": revision(&snapshot), "progress": progress });
        Readiness::Unchanged(Reply::json(&same))
    } else {
        Readiness::Ready(Reply::json(&whole_state(session, call, &snapshot, progress)))
    };
    Answer { readiness, build: snapshot.unfinished }
}

fn whole_state(
    session: &Session,
    call: &Call,
    snapshot: &Snapshot,
    progress: Option<Json>,
) -> Json {
    let file = session.builds.file();
    let spec = snapshot.reading.spec.as_ref().ok();
    let outline = spec.and_then(|spec| Outline::parse(&spec.text, &file).ok());
    let outcome = snapshot.status.outcome.as_ref();
    let error = outcome.and_then(|outcome| outcome.as_ref().err());
    let pages = snapshot.status.pages.as_ref();
    let editing = session.editing.as_ref().filter(|_| call.is_trusted);
    json!({
        "revision": revision(snapshot),
        "build": snapshot.build,
        "progress": progress,
        "stage": stage(snapshot),
        "spec": file.path.file_name().map(|name| name.display().to_string()),
        "books": snapshot.books,
        "book": snapshot.book,
        "error": error.map(ToString::to_string),
        "problem": error.map(|error| messages::problem_of_book(error, outline.as_ref(), snapshot.book.as_deref())),
        "made": pages.map(|pages| pages.made),
        "view": pages.filter(|pages| Some(pages.made) != call.number("made")).map(view::view),
        "check": outcome.and_then(|outcome| outcome.as_deref().ok()).map(check),
        "isStudio": session.editing.is_some(),
        "editor": editing.map(|editing| editor(editing, snapshot, outline.as_ref())),
    })
}

/// What preflight has found, and the files that can be had.
fn check(edition: &Edition) -> Json {
    let parts = [Part::Interior, Part::Answers, Part::Cover].into_iter();
    let parts = parts.filter(|&part| edition.document(part).is_some()).map(part_name);
    json!({
        "findings": Json::from_iter(edition.findings.iter().map(|own| messages::finding(own, edition))),
        "isRejected": edition.is_rejected(),
        "parts": Json::from_iter(parts),
    })
}

fn editor(editing: &Editing, snapshot: &Snapshot, outline: Option<&Outline>) -> Json {
    let file = editing.builds.file();
    let book = outline.zip(snapshot.book.as_deref());
    let lock_file = book.and_then(|(outline, book)| editing.lock_file(outline, book).ok());
    let lock_name = lock_file
        .filter(|own| own.exists())
        .and_then(|own| Some(own.path.file_name()?.display().to_string()));
    let mut history = locked(&editing.history);
    editing.note_other_saves(&mut history);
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
