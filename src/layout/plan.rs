//! The decisions that need no puzzles: the page, the front matter, and the size of every grid.

use super::advice::Adviser;
use super::fitting::{Misfit, Tilings, Trial, tilings};
use super::{GridSize, Manuscript, Page, coverage, lessons};
use crate::draw::Length;
use crate::error::{Error, Result};
use crate::kinds::{self, Problem, paint::Symbols};
use crate::logic::Level;
use crate::press::{self, Printer};
use crate::spec::{Answers, Book, Fold, FrontMatter, Supply};
use std::ops::Range;

/// From either of these, puzzles are a book rather than a few sheets.
const LONG_BOOK_PAGES: usize = 10;
const LONG_BOOK_PUZZLES: usize = 50;

/// Puzzles of one section that are drawn alike.
#[derive(Clone)]
pub struct Run {
    pub section: usize,
    pub puzzles: Range<usize>,
    pub like: Problem,
    pub levels: Vec<Level>,
}

impl Run {
    pub fn symbols(&self, book: &Book) -> Symbols {
        book.sections[self.section].symbols.for_puzzles_like(&self.like)
    }

    /// How to play, in the book's language.
    pub fn rules(&self, book: &Book) -> String {
        book.words.rules(self.like.kind, self.like.size, self.symbols(book))
    }
}

pub struct Plan {
    pub page: Page,
    pub front_matter: Vec<FrontMatter>,
    /// Whether pages face each other.
    pub bound: bool,
    /// The run whose rules open a sheet that has no room for them at its foot.
    pub rules_first: Option<usize>,
    pub pips: usize,
    pub runs: Vec<(Run, Tilings)>,
}

/// Why there is no plan.
pub enum Unplanned {
    Page(Error),
    Grids(Misfit),
}

impl From<Error> for Unplanned {
    fn from(error: Error) -> Self {
        Unplanned::Page(error)
    }
}

pub fn runs(manuscript: &Manuscript) -> Vec<Run> {
    let mut runs = vec![];
    for (section, range) in manuscript.sections.iter().enumerate() {
        let mut start = range.start;
        let puzzles = &manuscript.puzzles[range.clone()];
        for alike in puzzles.chunk_by(|a, b| a.problem.is_like(&b.problem)) {
            let levels = Level::ALL
                .iter()
                .copied()
                .filter(|&level| alike.iter().any(|puzzle| puzzle.level == level));
            let (puzzles, like) = (start..start + alike.len(), alike[0].problem.clone());
            start = puzzles.end;
            runs.push(Run { section, puzzles, like, levels: levels.collect() });
        }
    }
    runs
}

/// The runs that the spec alone foretells: all but those that are read from a file.
fn foreseen_runs(book: &Book) -> Result<Vec<Run>> {
    let (mut runs, mut start) = (vec![], 0usize);
    for (index, section) in book.sections.iter().enumerate() {
        let puzzles = start..start.saturating_add(section.total().unwrap_or(0));
        start = puzzles.end;
        Book::check_length(start, section)?;
        if !matches!(section.supply, Supply::From(_)) {
            let levels =
                section.quotas(section.usual_levels()).into_iter().map(|quota| quota.0).collect();
            runs.push(Run { section: index, puzzles, like: section.blank(), levels });
        }
    }
    Ok(runs)
}

/// Refuses, before any puzzle is made, a book that cannot be set.
pub fn check(book: &Book) -> Result<()> {
    coverage::check(book)?;
    Plan::new(book, foreseen_runs(book)?, book.printer.profile().gutter(0)).map(drop)
}

/// How many puzzles fill one sheet of paper.
pub fn sheet_capacity(book: &Book) -> Result<usize> {
    let plan = Plan::new(book, foreseen_runs(book)?, Length::ZERO)?;
    let Some((_, tilings)) = plan.runs.first() else { return Ok(1) };
    let (pages, per_page) = (press::signature(book.fold), tilings.puzzles.count);
    let answer_pages = |puzzle_pages: usize| match (book.answers, &tilings.answers) {
        (Answers::Back | Answers::Section, Some(answers)) => {
            (puzzle_pages * per_page).div_ceil(answers.count)
        }
        (Answers::Overleaf, _) => puzzle_pages,
        _ => 0,
    };
    let others = lessons::sheet_rules(book, &plan)?.len() + usize::from(book.hints);
    let fits = |puzzle_pages: &usize| puzzle_pages + answer_pages(*puzzle_pages) + others <= pages;
    Ok((1..=pages).rfind(fits).unwrap_or(1) * per_page)
}

impl Plan {
    pub fn new(book: &Book, runs: Vec<Run>, gutter: Length) -> Result<Self> {
        Self::attempt(book, runs.clone(), gutter, None).map_err(|failure| match failure {
            Unplanned::Page(error) => error,
            Unplanned::Grids(Misfit { run, purpose }) => {
                Adviser { book, runs: &runs, gutter, run }.refusal(purpose)
            }
        })
    }

    /// With the spec's own settings, or with those of a `trial`.
    pub fn attempt(
        book: &Book,
        runs: Vec<Run>,
        gutter: Length,
        trial: Option<&Trial>,
    ) -> Result<Self, Unplanned> {
        let total = runs.last().map_or(0, |run| run.puzzles.end);
        let top = runs.iter().flat_map(|run| &run.levels).max();
        let pips = top.map_or(0, |&top| top as usize + 1).max(4);
        let tile = |page: &Page| {
            let mut all = vec![];
            for (index, run) in runs.iter().enumerate() {
                let settings = match trial {
                    Some(trial) => trial.for_section(&book.sections[run.section]),
                    None => Trial::as_written(book, run.section),
                };
                let fitted = tilings(book, page, run, &settings, total, pips);
                all.push(
                    fitted.map_err(|purpose| Unplanned::Grids(Misfit { run: index, purpose }))?,
                );
            }
            Ok::<_, Unplanned>(all)
        };
        let mut front_matter = match &book.front_matter {
            Some(listed) => listed.clone(),
            None => {
                let loose = tile(&Page::new(book, true, gutter, None)?)?;
                let pages = runs
                    .iter()
                    .zip(loose)
                    .map(|(run, tilings)| run.puzzles.len().div_ceil(tilings.puzzles.count));
                usual_front_matter(
                    book,
                    pages.sum::<usize>() >= LONG_BOOK_PAGES || total >= LONG_BOOK_PUZZLES,
                )
            }
        };
        front_matter.sort_unstable();
        front_matter.dedup();
        let bound = front_matter.contains(&FrontMatter::Title)
            || book.fold != Fold::None
            || book.printer != Printer::Home;
        // A sheet is passed around with no book, so it carries the rules of a variant.
        let is_variant = |run: &Run| run.like.kind != kinds::default_kind();
        let variant = runs.iter().position(is_variant).filter(|_| book.imprint.is_some());
        let rules_first = variant.filter(|_| book.fold != Fold::None || book.large_print);
        let instructions =
            variant.filter(|_| rules_first.is_none()).map(|run| runs[run].rules(book));
        let page =
            Page::new(book, front_matter.contains(&FrontMatter::Title), gutter, instructions)?;
        let tilings = tile(&page)?;
        Ok(Self {
            page,
            front_matter,
            bound,
            rules_first,
            pips,
            runs: runs.into_iter().zip(tilings).collect(),
        })
    }

    /// Whether sections and the answers get an opening page each.
    pub fn has_openings(&self) -> bool {
        self.front_matter.contains(&FrontMatter::Title)
    }

    /// About how many pages the puzzles and their answers take.
    pub fn grid_pages(&self) -> usize {
        let pages = |(run, tilings): &(Run, Tilings)| {
            let both = std::iter::once(&tilings.puzzles).chain(&tilings.answers);
            both.map(|tiling| run.puzzles.len().div_ceil(tiling.count)).sum::<usize>()
        };
        self.runs.iter().map(pages).sum()
    }

    pub fn grid_sizes(&self) -> Vec<GridSize> {
        let size = |(run, Tilings { puzzles, .. }): &(Run, Tilings)| GridSize {
            section: run.section,
            puzzles: run.puzzles.clone(),
            per_page: puzzles.count,
            width: puzzles.width,
            cell: puzzles.cell(),
        };
        self.runs.iter().map(size).collect()
    }
}

/// A few sheets get only the pages that hold text which the user wrote for them.
fn usual_front_matter(book: &Book, is_long: bool) -> Vec<FrontMatter> {
    use FrontMatter::*;
    if (is_long && book.fold != Fold::Pocket) || book.printer != Printer::Home {
        return vec![Title, Copyright, Contents, Introduction, Rules];
    }
    let asked = [
        (Copyright, book.copyright.is_some() || book.isbn.is_some()),
        (Introduction, book.introduction.is_some()),
    ];
    asked.into_iter().filter(|page| page.1).map(|page| page.0).collect()
}
