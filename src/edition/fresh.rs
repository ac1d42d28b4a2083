//! New puzzles for a book, within its page budget.

use super::length::{Search, dummy, length_depends_on_puzzles, limit, sample};
use super::overrun::{overrun, too_long};
use crate::error::Result;
use crate::generate::{self, BookPuzzles};
use crate::layout::Thrift;
use crate::monitor::Monitor;
use crate::named::counted;
use crate::spec::{Book, BookKey, Section};

/// New puzzles for a book: as many as it asks for, or as fill its pages.
pub fn fresh_puzzles(book: &Book, monitor: &Monitor) -> Result<BookPuzzles> {
    if book.format.max_pages.is_none() {
        return generate::fresh_contents(book, monitor);
    }
    // Every try must draw on one seed.
    let book = &Book { seed: Some(book.seed_or_fresh()), ..book.clone() };
    if book.fills() {
        return fill(book, monitor);
    }
    // Where a sample can tell, a book that is too long is refused before its puzzles are made.
    if !length_depends_on_puzzles(book) {
        let dummy = dummy(book, &sample(book, monitor)?, monitor)?;
        let counts: Vec<usize> = book.sections.iter().filter_map(Section::total).collect();
        if !dummy.fits(&counts, Thrift::Utmost)? {
            return Err(overrun(book, &dummy, &counts, monitor)?);
        }
    }
    generate::fresh_contents(book, monitor)
}

/// The same, but only once they have been seen to fit, since a lock keeps them for good.
pub fn puzzles_to_freeze(book: &Book, monitor: &Monitor) -> Result<BookPuzzles> {
    let contents = fresh_puzzles(book, monitor)?;
    if book.format.max_pages.is_some() {
        let dummy = dummy(book, &contents, monitor)?;
        if !dummy.fits(&dummy.counts(), Thrift::Utmost)? {
            return Err(too_long(book, &contents, monitor)?);
        }
    }
    Ok(contents)
}

/// The sections that fill take equal numbers of puzzles.
fn fill(book: &Book, monitor: &Monitor) -> Result<BookPuzzles> {
    let dummy = dummy(book, &sample(book, monitor)?, monitor)?;
    let sampled = dummy.counts();
    let counts_at = |size: usize| -> Vec<usize> {
        let count = |(section, &sampled): (&Section, &usize)| {
            if section.fills { size } else { section.total().unwrap_or(sampled) }
        };
        book.sections.iter().zip(&sampled).map(count).collect()
    };
    let fixed: usize = counts_at(0).iter().sum();
    let filling = book.sections.iter().filter(|section| section.fills).count();
    let most = (Book::MOST_PUZZLES / book.numbering.copies()).saturating_sub(fixed) / filling;
    let search = Search { book, counts_at: &counts_at, most, thrift: Thrift::None, monitor };
    let (_, contents) = search.proved(&dummy)?.ok_or_else(|| {
        let message = format!(
            "{} leave no room for a puzzle to fill them with",
            counted(limit(book), "page")
        );
        book.refusal(&[BookKey::MaxPages], message)
            .hint("raise `max_pages`, or take something out of the book")
    })?;
    Ok(contents)
}
