//! Getting a book's puzzles together with their turns, which only layout can measure.

use crate::error::Result;
use crate::generate::{self, BookPuzzles, Lock};
use crate::layout;
use crate::monitor::Monitor;
use crate::spec::{Arrange, Book};

/// New puzzles, which climb in the order in which they are printed.
pub fn fresh_contents(book: &Book, monitor: &Monitor) -> Result<BookPuzzles> {
    let mut contents = generate::fresh_contents(book, monitor)?;
    if book.numbering.arrange == Arrange::Alternate {
        contents.per_turn = layout::per_turn(book, &contents.seed, &contents.sections, monitor)?;
        generate::redeal(book, &mut contents);
    }
    Ok(contents)
}

/// A book that alternated when it was frozen keeps its turns, and so its numbers, on any paper.
pub fn open_lock(book: &Book, monitor: &Monitor) -> Result<(Lock, BookPuzzles)> {
    let (lock, mut contents) = generate::open_lock(book, monitor)?;
    if book.numbering.arrange == Arrange::Alternate && contents.per_turn.is_empty() {
        contents.per_turn = layout::per_turn(book, &contents.seed, &contents.sections, monitor)?;
    }
    Ok((lock, contents))
}
