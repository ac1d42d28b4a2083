//! How many puzzles a book's pages hold, which takes generation and layout in turn.

use super::contents;
use crate::error::Result;
use crate::generate::BookPuzzles;
use crate::layout::{self, Manuscript, Mockup, Squeeze};
use crate::monitor::Monitor;
use crate::spec::{Book, BuiltInPage, Mix, Section, Supply};

/// A mockup has so many puzzles of each level.
const SAMPLES: usize = 2;
/// After so many tries a count may only fall, so that the search ends.
const FREE_TRIES: usize = 2;

/// Whether the book's length depends on which puzzles it has, and not only on how many.
pub fn length_depends_on_puzzles(book: &Book) -> bool {
    let mut matter = book.parts.front_matter.iter().flatten().chain(&book.parts.back_matter);
    book.parts.hints
        || matter.any(|page| page.is(BuiltInPage::Techniques))
        || book.sections.iter().any(|section| matches!(section.supply, Supply::From(_)))
}

pub fn manuscript(book: &Book, contents: &BookPuzzles) -> Result<Manuscript> {
    Manuscript::new(book.clone(), contents.seed.clone(), &contents.sections, &contents.per_turn)
}

pub fn mockup<'a>(book: &Book, contents: &BookPuzzles, monitor: &'a Monitor) -> Result<Mockup<'a>> {
    Mockup::new(manuscript(book, contents)?, monitor)
}

/// A few puzzles of each level of each section, or all that it takes from a file.
pub fn sample(book: &Book, monitor: &Monitor) -> Result<BookPuzzles> {
    contents::that_share_a_page(&shortened(book), monitor)
}

/// A book like it, with just the puzzles of a [`sample`].
pub fn shortened(book: &Book) -> Book {
    let few = |section: &Section| {
        if section.selects() {
            let count = if section.fills { Some(SAMPLES) } else { section.count };
            return Section { count, ..section.clone() };
        }
        let levels: Vec<_> =
            section.quotas(section.usual_mix()).into_iter().map(|(level, _)| level).collect();
        let count = (levels.len() * SAMPLES).min(section.total().unwrap_or(usize::MAX));
        Section { count: Some(count), mix: Some(Mix::even(levels)), cycle: None, ..section.clone() }
    };
    book.with_sections(book.sections.iter().map(few).collect())
}

/// A search for the largest size of a book that fits.
pub struct LengthSearch<'a> {
    pub book: &'a Book,
    /// The sections' counts at each size, from 1 up to `most`.
    pub counts_at: &'a dyn Fn(usize) -> Vec<usize>,
    pub most: usize,
    pub squeeze: Squeeze,
    pub monitor: &'a Monitor,
}

impl LengthSearch<'_> {
    /// The largest size up to `most` at which a mockup fits; none if not even 1 does.
    pub fn estimate(&self, mockup: &Mockup, most: usize) -> Result<Option<usize>> {
        let (mut fitting, mut too_many) = (0, most + 1);
        while fitting + 1 < too_many {
            let size = fitting.midpoint(too_many);
            if mockup.fits(&(self.counts_at)(size), self.squeeze)? {
                fitting = size;
            } else {
                too_many = size;
            }
        }
        Ok((fitting > 0).then_some(fitting))
    }

    /// The largest size that has been seen to fit with its real puzzles, and those puzzles.
    pub fn proved(&self, first: &Mockup) -> Result<Option<(usize, BookPuzzles)>> {
        let mut best = None;
        let mut ceiling = self.most;
        let mut next = self.estimate(first, ceiling)?;
        for tries in 1.. {
            let is_gain = |size: &usize| best.as_ref().is_none_or(|(best, _)| size > best);
            let Some(size) = next.filter(is_gain) else { break };
            let sections = self.book.sections.iter().zip((self.counts_at)(size));
            let sections =
                sections.map(|(own, count)| Section { count: Some(count), ..own.clone() });
            let book = self.book.with_sections(sections.collect());
            let contents = contents::fresh_contents(&book, self.monitor)?;
            let real = mockup(self.book, &contents, self.monitor)?;
            if real.fits(&contents.counts(self.book.numbering.copies()), self.squeeze)? {
                best = Some((size, contents));
                if tries >= FREE_TRIES || !length_depends_on_puzzles(self.book) {
                    break;
                }
            } else {
                ceiling = size - 1;
            }
            next = self.estimate(&real, ceiling)?;
        }
        Ok(best)
    }
}

/// The most pages that a book with a budget may have.
pub fn limit(book: &Book) -> usize {
    layout::page_limit(book).unwrap_or(0)
}
