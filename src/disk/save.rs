//! Writing a book's files.

use super::Staged;
use crate::edition::{Edition, Part};
use crate::error::{Error, Result};
use crate::finding::{Finding, Remedy};
use crate::monitor::Monitor;
use crate::spec::Book;
use std::path::{Path, PathBuf};

/// Writes every part in full before any takes the place of an earlier one. `path` is the
/// interior's. Returns a warning if an earlier build left a part that this one lacks.
pub fn save(edition: &Edition, path: &Path, monitor: &Monitor) -> Result<Option<Finding>> {
    edition
        .parts()
        .try_for_each(|part| check_is_no_page_file(&edition.manuscript.book, &part.path(path)))?;
    let pdfs = edition
        .parts()
        .map(|part| Ok((part, edition.pdf(part, monitor)?)))
        .collect::<Result<Vec<_>>>()?;
    let staged = pdfs
        .iter()
        .map(|(part, bytes)| Staged::bytes(&part.path(path), bytes))
        .collect::<Result<Vec<_>>>()?;
    Staged::replace_all(staged)?;
    let unwanted = Part::ALL.into_iter().filter(|&part| edition.document(part).is_none());
    let stale: Vec<PathBuf> =
        unwanted.map(|part| part.path(path)).filter(|path| path.exists()).collect();
    Ok(leftovers(&stale))
}

fn check_is_no_page_file(book: &Book, path: &Path) -> Result<()> {
    let Ok(written) = path.canonicalize() else { return Ok(()) };
    let is_written =
        |name: &str| book.folder.file(name).path.canonicalize().is_ok_and(|read| read == written);
    let Some(file) = book.page_files().find(|file| is_written(&file.name)) else { return Ok(()) };
    let message =
        format!("the book would be written over {}, which is one of its pages", file.name);
    Err(Error::request(message)
        .at(&file.origin)
        .hint("rename that file, or write to another folder"))
}

/// The user's files are never deleted, so stale ones are pointed out.
pub fn leftovers(paths: &[PathBuf]) -> Option<Finding> {
    let (which, it) = match paths {
        [] => return None,
        [only] => (format!("{} is", only.display()), "it"),
        [one, other] => (format!("{} and {} are", one.display(), other.display()), "them"),
        [first, .., last] => {
            let first = first.display();
            let last = last.display();
            (format!("{} files, from {first} to {last}, are", paths.len()), "them")
        }
    };
    let message = format!("{which} from an earlier run, and may hold other puzzles: delete {it}");
    Some(Finding::warning("leftover", Remedy::OutsideTheBook, message))
}
