//! How many puzzles a book's pages hold, which takes generation and layout in turn.

use crate::error::{Error, Result};
use crate::generate::{self, BookPuzzles};
use crate::layout::{self, Dummy, Manuscript, Thrift};
use crate::monitor::Monitor;
use crate::named::{counted, list};
use crate::spec::{Book, BookKey, BuiltInPage, Mix, Section, SectionKey, Supply};

/// A dummy has so many puzzles of each level.
const SAMPLES: usize = 2;
/// After so many tries a count may only fall, so that the search ends.
const FREE_TRIES: usize = 2;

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
    if !has_unforeseen_pages(book) {
        let dummy = dummy(book, &sample(book, monitor)?, monitor)?;
        let counts: Vec<usize> = book.sections.iter().filter_map(Section::total).collect();
        if !dummy.fits(&counts, Thrift::Utmost)? {
            return Err(overrun(book, &dummy, &counts, monitor)?);
        }
    }
    generate::fresh_contents(book, monitor)
}

/// The error for a book whose puzzles do not fit its pages.
pub fn too_long(book: &Book, contents: &BookPuzzles, monitor: &Monitor) -> Result<Error> {
    if book.original.is_some() {
        let count = book.printed(&contents.lengths())?.len();
        let hint = "raise `max_pages`, or choose fewer of them with `only`";
        return Ok(does_not_fit(book, count).hint(hint));
    }
    let dummy = dummy(book, contents, monitor)?;
    let error = overrun(book, &dummy, &dummy.counts(), monitor)?;
    let frozen =
        "the book is frozen, so another count takes `puzzlebook freeze --force`, and other puzzles";
    Ok(if contents.is_frozen { error.hint(frozen) } else { error })
}

/// Whether its length depends on which puzzles it has, and not only on how many.
fn has_unforeseen_pages(book: &Book) -> bool {
    let mut matter = book.parts.front_matter.iter().flatten().chain(&book.parts.back_matter);
    book.parts.hints
        || matter.any(|page| page.is(BuiltInPage::Techniques))
        || book.sections.iter().any(|section| matches!(section.supply, Supply::From(_)))
}

fn dummy<'a>(book: &Book, contents: &BookPuzzles, monitor: &'a Monitor) -> Result<Dummy<'a>> {
    Dummy::new(Manuscript::new(book.clone(), contents.seed.clone(), &contents.sections)?, monitor)
}

/// A few puzzles of each level of each section, or all that it takes from a file.
fn sample(book: &Book, monitor: &Monitor) -> Result<BookPuzzles> {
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
    generate::fresh_contents(&book.with_sections(book.sections.iter().map(few).collect()), monitor)
}

/// The book's puzzles if its sections had `counts`.
fn with_counts(book: &Book, counts: &[usize], monitor: &Monitor) -> Result<BookPuzzles> {
    let counted =
        |(section, &count): (&Section, &usize)| Section { count: Some(count), ..section.clone() };
    let sections = book.sections.iter().zip(counts).map(counted).collect();
    generate::fresh_contents(&book.with_sections(sections), monitor)
}

/// A search for the largest size of a book that fits.
struct Search<'a> {
    book: &'a Book,
    /// The sections' counts at each size, from 1 up to `most`.
    counts_at: &'a dyn Fn(usize) -> Vec<usize>,
    most: usize,
    thrift: Thrift,
    monitor: &'a Monitor,
}

impl Search<'_> {
    /// The largest size up to `most` at which a dummy fits; none if not even 1 does.
    fn estimate(&self, dummy: &Dummy, most: usize) -> Result<Option<usize>> {
        let (mut fitting, mut too_many) = (0, most + 1);
        while fitting + 1 < too_many {
            let size = fitting.midpoint(too_many);
            if dummy.fits(&(self.counts_at)(size), self.thrift)? {
                fitting = size;
            } else {
                too_many = size;
            }
        }
        Ok((fitting > 0).then_some(fitting))
    }

    /// The largest size that has been seen to fit with its real puzzles, and those puzzles.
    fn proved(&self, first: &Dummy) -> Result<Option<(usize, BookPuzzles)>> {
        let mut best = None;
        let mut ceiling = self.most;
        let mut next = self.estimate(first, ceiling)?;
        for tries in 1.. {
            let is_gain = |size: &usize| best.as_ref().is_none_or(|(best, _)| size > best);
            let Some(size) = next.filter(is_gain) else { break };
            let contents = with_counts(self.book, &(self.counts_at)(size), self.monitor)?;
            let real = dummy(self.book, &contents, self.monitor)?;
            if real.fits(&real.counts(), self.thrift)? {
                best = Some((size, contents));
                if tries >= FREE_TRIES || !has_unforeseen_pages(self.book) {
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

fn limit(book: &Book) -> usize {
    layout::page_limit(book).unwrap_or(0)
}

fn does_not_fit(book: &Book, puzzles: usize) -> Error {
    let message =
        format!("{} cannot be set in {}", counted(puzzles, "puzzle"), counted(limit(book), "page"));
    book.refusal(&[BookKey::MaxPages], message)
}

/// The error for a book whose sections have `counts`, with the largest that would fit.
fn overrun(book: &Book, dummy: &Dummy, counts: &[usize], monitor: &Monitor) -> Result<Error> {
    // The longest section is shortened one puzzle at a time, and the others in step with it.
    let longest = counts.iter().copied().max().unwrap_or(1);
    let counts_at =
        |size: usize| counts.iter().map(|count| (count * size / longest).max(1)).collect();
    let search =
        Search { book, counts_at: &counts_at, most: longest - 1, thrift: Thrift::Utmost, monitor };
    let size = if has_unforeseen_pages(book) {
        search.proved(dummy)?.map(|(size, _)| size)
    } else {
        search.estimate(dummy, search.most)?
    };
    let error = does_not_fit(book, counts.iter().sum::<usize>() * book.numbering.copies());
    let error = match size.map(counts_at).as_deref() {
        None => {
            return Ok(
                error.hint("not even one puzzle fits beside the other pages: raise `max_pages`")
            );
        }
        Some([count]) => error.hint(format!(
            "the most that fit are {count}: set count = {count}, or raise `max_pages`"
        )),
        Some(counts) => error.hint(format!(
            "the most that fit are {}: give the sections counts of {}, or raise `max_pages`",
            counts.iter().sum::<usize>(),
            list(counts, "and")
        )),
    };
    let is_set = |key| book.sections.iter().any(|section| section.origins.get(key).is_some());
    let fixed = [
        ("per_page", is_set(SectionKey::PerPage)),
        ("grid_width", is_set(SectionKey::GridWidth)),
        ("answers_per_page", book.parts.answers_per_page.is_some()),
        ("margins", book.origins.get(BookKey::Margins).is_some()),
    ];
    let fixed: Vec<String> =
        fixed.iter().filter(|(_, is_set)| *is_set).map(|(key, _)| format!("`{key}`")).collect();
    let hint = format!(
        "what the spec sets is never changed: without {}, more may fit",
        list(&fixed, "or")
    );
    Ok(if fixed.is_empty() { error } else { error.hint(hint) })
}
