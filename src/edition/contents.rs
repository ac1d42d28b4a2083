//! Getting a book's puzzles, with the sizes and the turns that only layout can settle.

use super::length::{manuscript, shortened};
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
        if layout::choose_style(&tried, layout::may_fit)?.is_some() {
            let contents = generate::fresh_contents(&tried, monitor)?;
            let fits = |styled: &Book| Ok(layout::grids_fit(&manuscript(styled, &contents)?));
            if layout::choose_style(&tried, fits)?.is_some() {
                return Ok(contents);
            }
        }
        tried = smaller;
    }
    if book.numbering.arrange == Arrange::Together
        && layout::choose_style(&tried, layout::may_fit)?.is_none()
    {
        // It cannot fit, and a few puzzles are enough to say what would.
        let short = shortened(&tried);
        layout::check_puzzles(&manuscript(&short, &generate::fresh_contents(&short, monitor)?)?)?;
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
