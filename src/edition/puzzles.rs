//! Getting a book's puzzles, within its page budget, and settling the style that it is printed in.

use super::contents;
use super::length::{LengthSearch, length_depends_on_puzzles, limit, manuscript, mockup, sample};
use super::overrun::{overrun, too_long};
use crate::error::Result;
use crate::generate::{self, BookPuzzles};
use crate::kinds::Extent;
use crate::layout::{self, Mockup, Squeeze};
use crate::message::either;
use crate::monitor::Monitor;
use crate::named::counted;
use crate::spec::{Arrange, Book, BookKey, Section};

/// A book's puzzles: those of its lock if it has one, else new ones. An edition has its original's.
pub fn puzzles(book: &Book, monitor: &Monitor) -> Result<BookPuzzles> {
    let source = book.source();
    if source.is_frozen() {
        let (lock, mut contents) = contents::open_lock(source, monitor)?;
        generate::check_avoided(source, &lock, &mut contents, monitor)?;
        return Ok(contents);
    }
    if book.original.is_some() && source.seed.is_none() {
        let message = format!(
            "`{}` has other puzzles in each build, so no edition can share them",
            source.name
        );
        let hint = either(
            format!("give it a `seed`, and keep them with `puzzlebook freeze {}`", source.name),
            "go to that book, and freeze it",
        );
        return Err(book.refusal(&[BookKey::EditionOf], message).hint(hint));
    }
    new_puzzles(source, monitor)
}

fn new_puzzles(book: &Book, monitor: &Monitor) -> Result<BookPuzzles> {
    if needs_sample(book) {
        return Ok(within_budget(book, monitor)?.1);
    }
    contents::fresh_contents(book, monitor)
}

/// The book in the style that it is printed in, and its puzzles.
pub fn styled_with_puzzles(book: &Book, monitor: &Monitor) -> Result<(Book, BookPuzzles)> {
    let planned = layout::check(book)?;
    if book.original.is_none() && !book.is_frozen() && needs_sample(book) {
        return within_budget(book, monitor);
    }
    let contents = puzzles(book, monitor)?;
    let styled = if room_depends_on_puzzles(book, &contents) {
        styled_for(book, &contents, monitor)?
    } else {
        planned
    };
    Ok((styled, contents))
}

/// New puzzles that have been seen to fit, since a lock keeps them for good.
pub fn puzzles_to_freeze(book: &Book, monitor: &Monitor) -> Result<BookPuzzles> {
    layout::check(book)?;
    let contents = new_puzzles(book, monitor)?;
    let fit = |book: &Book| fits(book, &contents, monitor);
    if book.format.max_pages.is_some() && layout::choose_style(book, fit)?.is_none() {
        return Err(too_long(book, &contents, monitor)?);
    }
    if book.numbering.arrange == Arrange::Together
        || book.sections.iter().any(|own| own.material.is_some() || !own.messages.is_empty())
    {
        layout::check_puzzles(&manuscript(&styled_for(book, &contents, monitor)?, &contents)?)?;
    }
    Ok(contents)
}

/// Whether the spec alone cannot tell which style fits. It does not give the pages that the puzzles
/// take, the grids of a file or a sampler, the size of a QR code, or what stands beside a grid.
fn room_depends_on_puzzles(book: &Book, contents: &BookPuzzles) -> bool {
    book.format.max_pages.is_some()
        || book.numbering.arrange == Arrange::Together
        || book.numbering.only.is_some()
        || book.parts.qr.is_some()
        || contents.sections.iter().flatten().any(|puzzle| puzzle.solved.extent() != Extent::NONE)
        || book.sections.iter().any(|section| section.prints_a_file() || section.material.is_some())
}

fn fits(book: &Book, contents: &BookPuzzles, monitor: &Monitor) -> Result<bool> {
    let manuscript = manuscript(book, contents)?;
    Ok(layout::grids_fit(&manuscript) && layout::can_fit(&manuscript, monitor)?)
}

/// The book in the first style that `contents` fit. If there is none, layout will refuse its own.
pub fn styled_for(book: &Book, contents: &BookPuzzles, monitor: &Monitor) -> Result<Book> {
    let has_no_choice = book.plainer_styles.is_empty();
    let styled =
        layout::choose_style(book, |book| Ok(has_no_choice || fits(book, contents, monitor)?))?;
    Ok(styled.unwrap_or_else(|| book.clone()))
}

/// Whether a sample is laid out before the puzzles are made: to find their count, or to refuse at
/// once a book that is too long.
fn needs_sample(book: &Book) -> bool {
    book.fills() || (book.format.max_pages.is_some() && !length_depends_on_puzzles(book))
}

/// Chooses the style with a sample, and then makes the puzzles.
fn within_budget(book: &Book, monitor: &Monitor) -> Result<(Book, BookPuzzles)> {
    // Every try must draw on one seed.
    let seeded = &Book { seed: Some(book.seed_or_fresh()), ..book.clone() };
    let sample = sample(seeded, monitor)?;
    // The sections that fill take equal numbers of puzzles.
    let counts_at = |size: usize| -> Vec<usize> {
        let count = |(section, sampled): (&Section, usize)| {
            if section.fills { size } else { section.total().unwrap_or(sampled) }
        };
        book.sections.iter().zip(sample.counts(book.numbering.copies())).map(count).collect()
    };
    let squeeze = if book.fills() { Squeeze::None } else { Squeeze::Full };
    let styled = layout::choose_style(seeded, |book| {
        let manuscript = manuscript(book, &sample)?;
        Ok(layout::grids_fit(&manuscript)
            && Mockup::new(manuscript, monitor)?.fits(&counts_at(1), squeeze)?)
    })?;
    let chosen = styled.as_ref().unwrap_or(seeded);
    let contents = if book.fills() {
        fill(chosen, &mockup(chosen, &sample, monitor)?, &counts_at, monitor)?
    } else if styled.is_some() {
        contents::fresh_contents(chosen, monitor)?
    } else {
        return Err(overrun(seeded, &mockup(seeded, &sample, monitor)?, &counts_at(1), monitor)?);
    };
    Ok((Book { seed: book.seed.clone(), ..chosen.clone() }, contents))
}

/// As many puzzles as the pages hold. `counts_at` gives the sections' counts for each size.
fn fill(
    book: &Book,
    mockup: &Mockup,
    counts_at: &dyn Fn(usize) -> Vec<usize>,
    monitor: &Monitor,
) -> Result<BookPuzzles> {
    let fixed: usize = counts_at(0).iter().sum();
    let filling = book.sections.iter().filter(|section| section.fills).count();
    let most = (Book::MOST_PUZZLES / book.numbering.copies()).saturating_sub(fixed) / filling;
    let search = LengthSearch { book, counts_at, most, squeeze: Squeeze::None, monitor };
    let Some((_, contents)) = search.proved(mockup)? else {
        let pages = counted(limit(book), "page");
        let message = format!("{pages} leave no room for a puzzle to fill them with");
        let hint = "raise `max_pages`, or take something out of the book";
        return Err(book.refusal(&[BookKey::MaxPages], message).hint(hint));
    };
    for (section, count) in book.sections.iter().zip(contents.counts(book.numbering.copies())) {
        section.check_holds_its_material(count)?;
    }
    Ok(contents)
}
