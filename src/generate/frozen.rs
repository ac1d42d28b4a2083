//! A book beside its lock: whether the two still agree, and whether another lock is too alike.

use super::avoid;
use super::contents::BookPuzzles;
use super::lock::Lock;
use crate::error::{Error, Origin, Result, quoted};
use crate::finding::Finding;
use crate::kinds::{self, Puzzle};
use crate::monitor::{Monitor, Stage};
use crate::named::counted;
use crate::spec::{Book, BookKey};
use crate::world::File;
use std::collections::HashSet;

/// The puzzles of the book's lock, unless it has been edited in a way that would change them.
/// A book with no seed of its own takes the lock's.
pub fn contents(book: &Book, monitor: &Monitor) -> Result<BookPuzzles> {
    let file = book.lock_file();
    let lock = Lock::load(&file)?;
    let sections = lock.puzzles(monitor)?;
    let changed = |what: String, origin: &Origin| {
        let error = Error::request(format!("{} is frozen, and {what}", quoted(&book.name)));
        Err(error.at(origin).hint(format!(
            "undo the change to keep the puzzles in {file}, or replace them with `puzzlebook freeze {} --force`",
            book.name,
        )))
    };
    if book.seed.as_ref().is_some_and(|seed| *seed != lock.seed) {
        return changed(
            format!("its seed was {}", quoted(&lock.seed)),
            book.origins.of(&[BookKey::Seed]),
        );
    }
    if book.sections.len() != lock.sections.len() {
        return changed(
            format!("it had {}", counted(lock.sections.len(), "section")),
            &book.origins.table,
        );
    }
    for ((now, locked), puzzles) in book.sections.iter().zip(&lock.sections).zip(&sections) {
        if let Some((what, origin)) = locked.recipe.change(now, puzzles) {
            return changed(what, origin);
        }
    }
    let mut findings = vec![];
    for name in &book.series.avoid {
        let seen = avoid::seen(book, std::slice::from_ref(name), monitor);
        let was_avoided = lock.avoid.contains(name);
        // What it avoided when it was frozen may since have gone, or taken in this book.
        if was_avoided && seen.is_err() {
            continue;
        }
        let Some(number) = seen?.first_avoided(&sections) else { continue };
        let what = format!("its puzzle {number} is in {name}");
        if !was_avoided {
            return changed(
                format!("{what}, which it now avoids"),
                book.origins.of(&[BookKey::Avoid]),
            );
        }
        findings.push(Finding::warning(
            "repeats",
            format!("this book is frozen, and {what}, which it avoids"),
        ));
    }
    let total = sections.iter().map(Vec::len).sum();
    monitor.report(Stage::Puzzles, total, total)?;
    Ok(BookPuzzles { seed: lock.seed, sections, findings, is_frozen: true })
}

/// Warns of each other lock beside the spec that has the book's seed and some of its puzzles:
/// the sign of a book that was copied for the next volume, or renamed without its lock.
pub fn look_alikes(book: &Book, seed: &str, sections: &[Vec<Puzzle>]) -> Vec<Finding> {
    let own = book.lock_file().path;
    let is_other_lock = |file: &File| {
        file.path != own && file.path.extension() == own.extension() && file.is_file()
    };
    let warn = |file: File| {
        let lock = Lock::load(&file).ok().filter(|lock| lock.seed == seed)?;
        let records = lock.sections.iter().flat_map(|section| &section.puzzles);
        let frozen: HashSet<u64> =
            records.flat_map(kinds::read).map(|problem| problem.identity()).collect();
        let is_shared = |puzzle: &&Puzzle| frozen.contains(&puzzle.problem().identity());
        let shared = sections.iter().flatten().filter(is_shared).count();
        let name = file.path.file_name()?.display();
        let message = format!(
            "{name} has the same seed, and {shared} of this book's puzzles: for another volume, add `avoid = [\"{name}\"]`; for the same book, rename the lock {}.lock",
            book.name,
        );
        (shared > 0).then(|| Finding::warning("repeats", message))
    };
    book.folder.files().into_iter().filter(is_other_lock).filter_map(warn).collect()
}
