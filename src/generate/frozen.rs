//! Checks that a frozen book still agrees with its lock, and that no other lock repeats it.

use super::avoid;
use super::contents::BookPuzzles;
use super::lock::Lock;
use crate::error::{Error, Origin, Result, quoted};
use crate::finding::{Finding, Subject};
use crate::kinds::{self, Puzzle};
use crate::message::either;
use crate::monitor::{Monitor, Stage};
use crate::named::counted;
use crate::spec::{Book, BookKey, Numbered};
use crate::world::File;
use std::collections::HashSet;

/// Refuses or warns of a frozen puzzle that is in something which the book avoids.
pub fn check_avoided(
    book: &Book,
    lock: &Lock,
    contents: &mut BookPuzzles,
    monitor: &Monitor,
) -> Result<()> {
    let numbered = contents.numbered(book);
    for name in &book.series.avoid {
        let seen = avoid::seen(book, std::slice::from_ref(name), monitor);
        let was_avoided = lock.avoid.contains(name);
        // A file avoided before freezing may since have been deleted, or gained this book's puzzles.
        if was_avoided && seen.is_err() {
            continue;
        }
        let seen = seen?;
        let is_avoided =
            |at: &&Numbered| seen.avoids_puzzle(&contents.sections[at.section][at.index]);
        let Some(Numbered { label, .. }) = numbered.iter().find(is_avoided) else { continue };
        let what = format!("its puzzle {label} is in {name}");
        let swap = either(
            format!("`puzzlebook replace {} {label}` puts another in its place", book.name),
            "click that puzzle to put another in its place",
        );
        if !was_avoided {
            let what = format!("{what}, which it now avoids");
            return Err(changed_error(book, what, book.origins.of(&[BookKey::Avoid])).hint(swap));
        }
        let message =
            swap.map(|swap| format!("this book is frozen, and {what}, which it avoids: {swap}"));
        let warning = Finding::warning("repeats", BookKey::Avoid, message);
        contents.findings.push(warning.about(Subject::Labelled(label.to_string())));
    }
    monitor.report(Stage::Puzzles, numbered.len(), numbered.len())
}

/// The book's lock and the puzzles in it, if the keys that choose puzzles are as they were.
/// A book with no seed of its own takes the lock's.
pub fn open_lock(book: &Book, monitor: &Monitor) -> Result<(Lock, BookPuzzles)> {
    let (lock, sections) = Lock::open(&book.lock_file(), monitor)?;
    if book.seed.as_ref().is_some_and(|seed| *seed != lock.seed) {
        let what = format!("its seed was {}", quoted(&lock.seed));
        return Err(changed_error(book, what, book.origins.of(&[BookKey::Seed])));
    }
    if book.sections.len() != lock.sections.len() {
        let what = format!("it had {}", counted(lock.sections.len(), "section"));
        return Err(changed_error(book, what, &book.origins.table));
    }
    let copies = lock.versions.unwrap_or(1);
    if book.numbering.copies() != copies {
        let what = format!("it had {}", counted(copies, "version"));
        return Err(changed_error(book, what, book.origins.of(&[BookKey::Versions])));
    }
    for ((now, locked), puzzles) in book.sections.iter().zip(&lock.sections).zip(&sections) {
        if let Some((what, origin)) = locked.recipe.change(now, puzzles) {
            return Err(changed_error(book, what, origin));
        }
    }
    let (seed, per_turn) = (lock.seed.clone(), lock.per_turn.clone());
    Ok((lock, BookPuzzles { seed, sections, per_turn, findings: vec![], is_frozen: true }))
}

fn changed_error(book: &Book, what: String, origin: &Origin) -> Error {
    Error::request(format!("{} is frozen, and {what}", quoted(&book.name))).at(origin).hint(either(format!(
        "undo the change to keep the puzzles in {}, or replace them with `puzzlebook freeze {} --force`",
        book.lock_file(),
        book.name,
    ), "undo the change to keep its puzzles, or press `Unfreeze` to get others"))
}

/// Warns of each other lock beside the spec that has the book's seed and some of its puzzles:
/// the sign of a book that was copied for the next volume, or renamed without its lock.
pub fn shared_puzzle_warnings(book: &Book, seed: &str, sections: &[Vec<Puzzle>]) -> Vec<Finding> {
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
        let other = file.path.file_stem()?.display();
        let advice = either(
            format!(
                "for another volume, add `avoid = [\"{name}\"]`; for the same book, rename the lock {}.lock",
                book.name
            ),
            format!(
                "those are the frozen puzzles of “{other}”, so change `seed`, or add that book to `avoid`"
            ),
        );
        let message = advice.map(|advice| {
            format!("{name} has the same seed, and {shared} of this book's puzzles: {advice}")
        });
        let section =
            sections.iter().position(|puzzles| puzzles.iter().any(|own| is_shared(&own)))?;
        Some(Finding::warning("repeats", BookKey::Seed, message).about(Subject::Section(section)))
    };
    book.folder.files().into_iter().filter(is_other_lock).filter_map(warn).collect()
}
