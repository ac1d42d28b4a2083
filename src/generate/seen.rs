//! The puzzles that must not come again.

use super::{Lock, sources};
use crate::error::{Error, Result, quoted};
use crate::import::{Assumed, Entry, PuzzleFile};
use crate::kinds::{Puzzle, default_kind};
use crate::logic::Boxes;
use crate::spec::Book;
use rayon::prelude::*;
use std::collections::HashSet;

/// The two numbers by which a puzzle is recognised.
#[derive(Debug, Clone, Copy)]
pub struct Mark {
    identity: u64,
    essence: u64,
}

impl Mark {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self { identity: puzzle.problem.identity(), essence: puzzle.essence() }
    }
}

/// Only ever asked whether it holds something, so its order reaches no result.
#[derive(Debug, Default)]
pub struct Seen {
    used: HashSet<u64>,
    avoided: HashSet<u64>,
}

impl Seen {
    /// Starts with the puzzles of `names`, which are books and files that `book` avoids.
    pub fn avoiding(book: &Book, names: &[String]) -> Result<Self> {
        let mut seen = Self::default();
        for name in names {
            seen.avoid(book, name).map_err(|error| error.at(book.origins.of(&["avoid"])))?;
        }
        Ok(seen)
    }

    /// The number of the first of a book's puzzles that it avoids.
    pub fn first_avoided(&self, sections: &[Vec<Puzzle>]) -> Option<usize> {
        let is_avoided = |puzzle| !self.avoided.is_empty() && self.avoids(Mark::of(puzzle));
        sections.iter().flatten().position(is_avoided).map(|index| index + 1)
    }

    pub fn avoids(&self, mark: Mark) -> bool {
        self.avoided.contains(&mark.essence)
    }

    /// Notes a puzzle, unless it is a repeat. Derived puzzles are disguises by design.
    pub fn admit(&mut self, mark: Mark, disguises_allowed: bool) -> bool {
        let key = if disguises_allowed { mark.identity } else { mark.essence };
        if self.avoids(mark) || self.used.contains(&key) {
            return false;
        }
        self.used.extend([mark.identity, key]);
        true
    }

    fn avoid(&mut self, book: &Book, name: &str) -> Result<()> {
        let is_lock = name.to_lowercase().ends_with(".lock");
        let (file, lock) = (
            book.path(name),
            book.path(&if is_lock { name.into() } else { format!("{name}.lock") }),
        );
        let is_lock_of = |other: &String| {
            let paths = [&lock, &book.path(&format!("{other}.lock"))].map(std::path::absolute);
            matches!(paths, [Ok(one), Ok(other)] if one == other)
        };
        // A series can list all its volumes once, under `[defaults]`: each avoids those before it.
        if is_lock_of(&book.name) || (book.later_books.iter().any(is_lock_of) && !lock.exists()) {
            return Ok(());
        }
        if lock.is_file() {
            let puzzles = Lock::load(&lock)?.puzzles()?.concat();
            self.avoided.extend(puzzles.par_iter().map(Puzzle::essence).collect::<Vec<_>>());
            return Ok(());
        }
        if !file.is_file() {
            let message = format!("{} is neither a frozen book nor a puzzle file", quoted(name));
            return Err(Error::request(message).hint(format!(
                "if it is a book, run `puzzlebook freeze {}` first; if not, mend the name",
                lock.file_stem().unwrap_or_default().display()
            )));
        }
        let file = PuzzleFile::open(&file)?;
        self.avoid_entries(file.entries(Assumed::default()))?;
        // Lines that name no kind and show no boxes may be like any section's.
        let mut tried = vec![Assumed::default()];
        for section in &book.sections {
            let is_variant = section.kind != default_kind() && section.kind.fits_on_a_line();
            let assumed = Assumed {
                kind: is_variant.then_some(section.kind),
                boxes: section.boxes.filter(|&boxes| boxes == Boxes::Tall),
            };
            if !tried.contains(&assumed) {
                tried.push(assumed);
                self.avoid_entries(file.entries(assumed).filter(Result::is_ok))?;
            }
        }
        Ok(())
    }

    /// A batch at a time, since the file may be huge. An improper puzzle cannot come anyway.
    fn avoid_entries(&mut self, mut entries: impl Iterator<Item = Result<Entry>>) -> Result<()> {
        loop {
            let batch: Vec<Entry> = entries.by_ref().take(sources::BATCH).collect::<Result<_>>()?;
            if batch.is_empty() {
                return Ok(());
            }
            let puzzles = batch.into_par_iter().filter_map(|entry| sources::solved(entry.problem));
            self.avoided.extend(puzzles.map(|puzzle| puzzle.essence()).collect::<Vec<_>>());
        }
    }
}
