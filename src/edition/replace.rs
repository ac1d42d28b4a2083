//! Replacing a frozen book's puzzles with ones that leave every page where it is.

use super::contents;
use super::length::{length_depends_on_puzzles, manuscript};
use super::puzzles::styled_for;
use crate::error::Result;
use crate::generate::{self, BookPuzzles, Disturbance, Lock, Replacement};
use crate::layout;
use crate::monitor::Monitor;
use crate::spec::{Arrange, Book};
use std::sync::Arc;

/// The page count, and for each puzzle its own page and those of its answer and its hints.
type Pagination = (usize, Vec<(usize, [Option<usize>; 3])>);

/// None if the puzzles overrun the book's `max_pages`.
fn pagination(book: &Book, puzzles: &BookPuzzles, monitor: &Monitor) -> Result<Option<Pagination>> {
    // A cover moves no page, and one with a picture takes seconds to make.
    let book = Book { cover: None, ..book.clone() };
    let manuscript = Arc::new(manuscript(&book, puzzles)?);
    let Some(layout) = layout::lay_out(&manuscript, monitor)? else { return Ok(None) };
    let pages = layout.placed.iter().map(|placed| {
        (
            placed.page,
            [placed.answer.map(|(page, _)| page), placed.hint_page, placed.full_hint_page],
        )
    });
    Ok(Some((layout.pages.page_count, pages.collect())))
}

/// The book's lock with other puzzles at `places`.
pub fn replace(
    book: &Book,
    places: &[String],
    monitor: &Monitor,
) -> Result<(Lock, Vec<Replacement>)> {
    let (lock, contents) = contents::open_lock(book, monitor)?;
    let book = &styled_for(book, &contents, monitor)?;
    let before =
        if length_depends_on_puzzles(book) { pagination(book, &contents, monitor)? } else { None };
    let disturbance = |puzzles: &BookPuzzles| {
        // Other words may need more of a shared page than the old ones did.
        if book.numbering.arrange == Arrange::Together
            && !layout::grids_fit(&manuscript(book, puzzles)?)
        {
            return Ok(Disturbance::Crowds);
        }
        let Some(before) = &before else { return Ok(Disturbance::None) };
        Ok(match pagination(book, puzzles, monitor)? {
            None => Disturbance::TooLong,
            Some(after) if after != *before => Disturbance::PagesMove,
            Some(_) => Disturbance::None,
        })
    };
    generate::replace(book, lock, contents, places, disturbance, monitor)
}
