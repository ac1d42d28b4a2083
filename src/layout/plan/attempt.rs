//! One attempt at a plan, with the settings of the spec or with others that advice is trying.

use super::fitting::{Misfit, Tilings, Trial, tilings};
use super::run::Run;
use crate::draw::Length;
use crate::error::{Error, Result};
use crate::kinds;
use crate::layout::furniture::{MasterPage, Pips};
use crate::printing::{Fold, Printer};
use crate::spec::{Book, FrontMatter};
use std::ops::Range;

/// From either of these, puzzles are a book rather than a few sheets.
const LONG_BOOK_PAGES: usize = 10;
const LONG_BOOK_PUZZLES: usize = 50;

pub struct Plan {
    pub master: MasterPage,
    pub front_matter: Vec<FrontMatter>,
    /// Whether pages face each other.
    pub bound: bool,
    /// The run whose rules open a sheet that has no room for them at its foot.
    pub rules_first: Option<usize>,
    pub pips: Pips,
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

/// How a run of like puzzles came out.
#[derive(Debug, Clone)]
pub struct GridSize {
    pub section: usize,
    pub puzzles: Range<usize>,
    pub per_page: usize,
    pub width: Length,
    pub cell: Length,
}

impl Plan {
    /// With the spec's own settings, or with those of a `trial`.
    pub fn attempt(
        book: &Book,
        runs: Vec<Run>,
        gutter: Length,
        trial: Option<&Trial>,
    ) -> Result<Self, Unplanned> {
        let total = runs.last().map_or(0, |run| run.puzzles.end);
        let pips = Pips::for_levels(runs.iter().flat_map(|run| run.levels.iter().copied()));
        let tile = |master: &MasterPage| {
            let mut all = vec![];
            for (index, run) in runs.iter().enumerate() {
                let settings = match trial {
                    Some(trial) => trial.for_section(&book.sections[run.section]),
                    None => Trial::as_written(book, run.section),
                };
                let fitted = tilings(book, master, run, &settings, total, pips);
                all.push(
                    fitted.map_err(|purpose| Unplanned::Grids(Misfit { run: index, purpose }))?,
                );
            }
            Ok::<_, Unplanned>(all)
        };
        let mut front_matter = match &book.parts.front_matter {
            Some(listed) => listed.clone(),
            None => {
                let loose = tile(&MasterPage::new(book, true, gutter, None)?)?;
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
            || book.format.fold != Fold::None
            || book.format.printer != Printer::Home;
        // A sheet is passed around with no book, so it carries the rules of a variant.
        let is_variant = |run: &Run| run.board.kind != kinds::default_kind();
        let variant = runs.iter().position(is_variant).filter(|_| book.is_sheet);
        let rules_first =
            variant.filter(|_| book.format.fold != Fold::None || book.format.large_print);
        let rules = |run: &Run| run.board.kind.rules(run.board, run.symbols(book), &book.words);
        let instructions = variant.filter(|_| rules_first.is_none()).map(|run| rules(&runs[run]));
        let master = MasterPage::new(
            book,
            front_matter.contains(&FrontMatter::Title),
            gutter,
            instructions,
        )?;
        let tilings = tile(&master)?;
        Ok(Self {
            master,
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
    if (is_long && book.format.fold != Fold::Pocket) || book.format.printer != Printer::Home {
        return vec![Title, Copyright, Contents, Introduction, Rules];
    }
    let asked = [
        (Copyright, book.texts.copyright.is_some() || book.texts.isbn.is_some()),
        (Introduction, book.texts.introduction.is_some()),
    ];
    asked.into_iter().filter_map(|(page, has_text)| has_text.then_some(page)).collect()
}
