//! One attempt at a plan, with the settings of the spec or with others that advice is trying.

use super::compaction::Compaction;
use super::dealing::{Dealer, Load};
use super::fitting::{Fitter, Tilings, Trial};
use super::outline::BookOutline;
use super::rules::{ShortRules, name_kinds};
use super::run::Run;
use super::smallest::settle_sizes;
use crate::draw::Length;
use crate::error::{Error, Result};
use crate::kinds::Purpose;
use crate::layout::furniture::{BINDING_SLACK, MasterPage, PageNeeds, Pips, TRIM_SLACK};
use crate::spec::{Answers, Arrange, Book, BuiltInPage, Matter};
use itertools::Itertools;
use std::iter::zip;

// From either of these lengths, puzzles count as a book rather than a few sheets.
const LONG_BOOK_PAGES: usize = 10;
const LONG_BOOK_PUZZLES: usize = 50;

pub struct Plan {
    pub options: PlanOptions,
    pub master: MasterPage,
    pub outline: BookOutline,
    pub short_rules: ShortRules,
    /// The captions have no room to name their kinds, so no two kinds share a page.
    pub lacks_kind_names: bool,
    pub pips: Pips,
    pub runs: Vec<(Run, Tilings)>,
    /// The puzzles of each page that has any.
    pub loads: Vec<Load>,
    /// For each puzzle, its index in `runs`.
    run_indices: Vec<usize>,
}

/// What a plan depends on besides the spec.
#[derive(Debug, Clone)]
pub struct PlanOptions {
    pub gutter: Length,
    pub gutters: Gutters,
    pub compaction: Compaction,
}

/// Which of a printer's gutters a book is given.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gutters {
    Advised,
    Least,
}

impl PlanOptions {
    /// With no compaction, and the gutter of the thinnest book.
    pub fn usual(book: &Book) -> Self {
        let gutter = book.format.least_gutter(0);
        Self { gutter, gutters: Gutters::Advised, compaction: Compaction::default() }
    }

    /// What a page needs before the outline is known. It assumes that the book has a title page.
    pub fn page_needs(&self) -> PageNeeds {
        PageNeeds {
            has_title_page: true,
            has_narrow_margins: self.compaction.has_narrow_margins,
            gutter: self.gutter,
            ..PageNeeds::default()
        }
    }

    /// The gutter that a book of `pages` needs.
    pub fn gutter_for(&self, book: &Book, pages: usize) -> Length {
        let advised = book.format.rules().advised_gutters.at(pages);
        let advised = advised.filter(|_| self.gutters == Gutters::Advised);
        // An advised gutter has its slack in it already.
        let bare = advised.map_or(Length::ZERO, |advised| advised + TRIM_SLACK - BINDING_SLACK);
        book.format.least_gutter(pages).max(bare)
    }
}

/// Why there is no plan.
#[derive(Clone)]
pub enum PlanError {
    Page(Error),
    /// The puzzles or the answers of a run cannot be set legibly.
    Grids {
        run: usize,
        purpose: Purpose,
    },
    /// A puzzle from each of these runs cannot share one page.
    Crowded {
        runs: Vec<usize>,
    },
}

/// What one attempt at a plan is made from.
#[derive(Clone, Copy)]
pub struct Planner<'a> {
    pub book: &'a Book,
    pub runs: &'a [Run],
    pub options: &'a PlanOptions,
    /// Settings to try in place of the spec's own.
    pub trial: Option<&'a Trial<'a>>,
}

impl<'a> Planner<'a> {
    pub fn new(book: &'a Book, runs: &'a [Run], options: &'a PlanOptions) -> Self {
        Self { book, runs, options, trial: None }
    }

    pub fn attempt(self) -> Result<Plan, PlanError> {
        let Self { book, runs, options, .. } = self;
        let is_long = book.parts.front_matter.is_none() && self.is_long()?;
        let outline = BookOutline::new(book, runs, is_long, &options.compaction);
        let mut named = runs.to_vec();
        name_kinds(book, &mut named, &outline);
        let has_names = named.iter().any(|run| run.kind_name.is_some());
        let rules = |has_room_at_foot| ShortRules::new(book, runs, &outline, has_room_at_foot);
        let with = |runs: &[Run], rules, lacks_kind_names| {
            Planner { runs, ..self }.fitted(outline.clone(), rules, lacks_kind_names)
        };

        // Grids that only just fit are not refused for the sake of the words around them.
        let usual = rules(true);
        let takes_room = matches!(usual, ShortRules::Foot(_) | ShortRules::EachPage);
        let mut plan = with(&named, usual, false);
        // But a page of several kinds is nothing without their names and their rules.
        if book.numbering.arrange == Arrange::Together {
            return plan;
        }
        if plan.is_err() && takes_room {
            plan = with(&named, rules(false), false);
        }
        if plan.is_err() && has_names {
            plan = with(runs, rules(false), true);
        }
        plan
    }

    fn fitted(
        self,
        mut outline: BookOutline,
        short_rules: ShortRules,
        lacks_kind_names: bool,
    ) -> Result<Plan, PlanError> {
        let Self { book, runs, options, trial } = self;
        let mut needs = options.page_needs();
        (needs.has_title_page, needs.has_headings) = (outline.has_title_page, outline.has_headings);
        match &short_rules {
            ShortRules::Chapter => outline.front_matter.push(Matter::BuiltIn(BuiltInPage::Rules)),
            ShortRules::Foot(instructions) => needs.instructions = instructions.clone(),
            ShortRules::NotNeeded | ShortRules::FirstPage(_) | ShortRules::EachPage => {}
        }
        let master = MasterPage::new(book, needs).map_err(PlanError::Page)?;
        let mut fitter = Fitter::new(book, &master, runs, &options.compaction);
        fitter.has_rules_on_pages = matches!(short_rules, ShortRules::EachPage);
        let mut tilings = fitter.all(trial)?;
        let mut loads = Dealer::new(&fitter, &tilings, &outline, !lacks_kind_names).deal()?;
        let mut run_indices = vec![0; Run::total(runs)];
        for (index, run) in runs.iter().enumerate() {
            run.puzzles.iter().for_each(|&puzzle| run_indices[puzzle] = index);
        }
        if book.numbering.arrange == Arrange::Together {
            settle_sizes(book, &master, &mut tilings, &mut loads, &run_indices);
        }
        Ok(Plan {
            runs: runs.iter().cloned().zip(tilings).collect(),
            loads,
            pips: fitter.pips,
            options: options.clone(),
            master,
            outline,
            short_rules,
            lacks_kind_names,
            run_indices,
        })
    }

    /// Whether one copy is long enough to get front matter. A page budget does not change that.
    fn is_long(self) -> Result<bool, PlanError> {
        let Self { book, runs, options, trial } = self;
        let copies = book.numbering.copies();
        if book.numbering.arrange == Arrange::Together {
            let pages = runs.iter().flat_map(|run| run.turns.iter()).unique().count();
            return Ok(pages / copies >= LONG_BOOK_PAGES);
        }
        if Run::total(runs) / copies >= LONG_BOOK_PUZZLES {
            return Ok(true);
        }
        let master = MasterPage::new(book, options.page_needs()).map_err(PlanError::Page)?;
        let usual = &Compaction::default();
        let fitter = Fitter::new(book, &master, runs, usual);
        let tilings = fitter.all(trial)?;
        // A file's unlike puzzles share pages, so only dealing them shows how many they take.
        let of_files = runs.iter().filter(|run| book.sections[run.section].prints_a_file());
        if !of_files.map(|run| (run.section, run.version)).all_unique() {
            let outline = BookOutline::new(book, runs, true, usual);
            let pages = Dealer::new(&fitter, &tilings, &outline, true).deal()?.len();
            return Ok(pages / copies >= LONG_BOOK_PAGES);
        }
        let pages =
            zip(runs, tilings).map(|(run, own)| run.puzzles.len().div_ceil(own.puzzles.count));
        Ok(pages.sum::<usize>() / copies >= LONG_BOOK_PAGES)
    }
}

impl Plan {
    /// Whether a key of many pages' answers is packed, and not tiled.
    pub fn packs_answers(&self, book: &Book) -> bool {
        book.parts.answers_per_page.is_none()
            && self.runs.iter().all(|(_, tilings)| tilings.packed.is_some())
    }

    /// A lower bound on the page count of a book with these grids.
    pub fn fewest_pages(&self, book: &Book) -> usize {
        let is_packed = self.packs_answers(book);
        let answer_pages =
            |(run, tilings): &(Run, Tilings)| match (&tilings.packed, &tilings.answers) {
                (Some(sizes), _) if is_packed => {
                    run.puzzles.len() as f32 * sizes.least_share(self.master.body_size())
                }
                (_, Some(tiling)) => (run.puzzles.len() / tiling.count) as f32,
                _ => 0.0,
            };
        self.loads.len()
            + match book.parts.answers {
                Answers::Back | Answers::Section => {
                    self.runs.iter().map(answer_pages).sum::<f32>() as usize
                }
                Answers::Overleaf => self.loads.len(),
                _ => 0,
            }
    }

    /// About how many pages the puzzles and their answers take.
    pub fn grid_pages(&self) -> usize {
        let pages = |(run, tilings): &(Run, Tilings)| {
            let both = std::iter::once(&tilings.puzzles).chain(&tilings.answers);
            both.map(|tiling| run.puzzles.len().div_ceil(tiling.count)).sum::<usize>()
        };
        self.runs.iter().map(pages).sum()
    }

    /// The run that holds a puzzle, with its tilings.
    pub fn run_of(&self, puzzle: usize) -> &(Run, Tilings) {
        &self.runs[self.run_indices[puzzle]]
    }

    pub fn tilings_of(&self, puzzle: usize) -> &Tilings {
        &self.run_of(puzzle).1
    }
}
