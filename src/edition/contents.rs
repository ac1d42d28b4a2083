//! Getting a book's puzzles, with the sizes and the turns that only layout can settle.

use super::length::manuscript;
use crate::error::Result;
use crate::generate::{self, BookPuzzles, Lock};
use crate::layout;
use crate::monitor::Monitor;
use crate::spec::{Arrange, Book};

/// New puzzles, which climb in the order in which they are printed.
pub fn fresh_contents(book: &Book, monitor: &Monitor) -> Result<BookPuzzles> {
    let mut contents = that_share_a_page(book, monitor)?;
    if book.numbering.arrange == Arrange::Alternate {
        contents.per_turn = layout::per_turn(book, &contents.seed, &contents.sections, monitor)?;
        generate::redeal(book, &mut contents);
    }
    Ok(contents)
}

/// New puzzles, in smaller grids than the spec first took if those cannot share their page.
pub fn that_share_a_page(book: &Book, monitor: &Monitor) -> Result<BookPuzzles> {
    // Every try must draw on one seed.
    let mut tried = Book { seed: Some(book.seed_or_fresh()), ..book.clone() };
    for smaller in tried.clone().with_smaller_grids() {
        if layout::may_fit(&tried)? {
            let contents = generate::fresh_contents(&tried, monitor)?;
            if layout::grids_fit(&manuscript(&tried, &contents)?) {
                return Ok(contents);
            }
        }
        tried = smaller;
    }
    generate::fresh_contents(&tried, monitor)
}

/// A book that alternated when it was frozen keeps its turns, and so its numbers, on any paper.
pub fn open_lock(book: &Book, monitor: &Monitor) -> Result<(Lock, BookPuzzles)> {
    let (lock, mut contents) = generate::open_lock(book, monitor)?;
    if book.numbering.arrange == Arrange::Alternate && contents.per_turn.is_empty() {
        contents.per_turn = layout::per_turn(book, &contents.seed, &contents.sections, monitor)?;
    }
    Ok((lock, contents))
}
