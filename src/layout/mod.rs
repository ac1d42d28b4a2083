//! From puzzles and words to pages of frames. It knows no rules of any puzzle.
//!
//! `docs/architecture.md` has a table of its folders.

mod budget;
mod cover;
mod furniture;
mod manuscript;
mod matter;
mod pages;
mod plan;
mod set;
mod sheet;
#[cfg(test)]
mod tests;
mod turn_lengths;

pub use budget::{Mockup, Squeeze, can_fit, check_puzzles, grids_fit, page_limit};
pub use cover::CoverSheet;
pub use furniture::with_panel;
pub use manuscript::{Manuscript, PrintedSection};
pub use pages::PuzzlePlace;
pub use plan::{check, choose_style, may_fit};
pub use sheet::sheet_capacity;
pub use turn_lengths::per_turn;

use crate::draw::{Document, Frame, Length};
use crate::error::Result;
use crate::finding::{Finding, Subject};
use crate::monitor::Monitor;
use crate::spec::{Answers, Book, BuiltInPage, Matter};
use budget::{Arranged, Arranger};
use furniture::MasterPage;
use matter::Lessons;
use pages::Typeset;
use plan::{Run, ShortRules, Tiling};
use std::collections::BTreeMap;
use std::sync::Arc;

pub struct Layout {
    pub pages: Document,
    /// How many pages come before the end of each version of a class set.
    pub copy_ends: Vec<usize>,
    /// The answers, where they are a document of their own.
    pub answers: Option<Document>,
    /// The cover, even where it is also the book's first page.
    pub cover: Option<CoverSheet>,
    pub placed: Vec<PuzzlePlace>,
    pub master: MasterPage,
    /// How each run of one copy is tiled.
    pub grids: Vec<(Run, Arc<Tiling>)>,
    /// The pages that it has around its puzzles, whether or not the spec lists them.
    pub front_matter: Vec<Matter>,
    pub back_matter: Vec<Matter>,
    /// The first page of each of those, and of each opening from a file, by its name.
    pub matter_pages: BTreeMap<String, usize>,
    pub findings: Vec<Finding>,
}

impl Layout {
    /// The pages, with a blank for any that is the cover: that keeps to no margins.
    pub fn pages_within_cover(&self, book: &Book) -> Document {
        let pages = self.pages.clone();
        if !book.parts.starts_with_cover() {
            return pages;
        }
        let copy_ends = self.copy_ends.clone();
        let page = move |number: usize| {
            let is_cover = number == 1
                || copy_ends.contains(&(number - 1)) && Some(&(number - 1)) != copy_ends.last();
            if is_cover { Frame::new(pages.size) } else { (pages.page)(number) }
        };
        Document { page: Arc::new(page), ..self.pages.clone() }
    }
}

/// None if the book cannot be set within its `max_pages`.
pub fn lay_out(manuscript: &Arc<Manuscript>, monitor: &Monitor) -> Result<Option<Layout>> {
    let book = &manuscript.book;
    plan::check_puzzle_texts(manuscript)?;
    let lessons = Lessons::new(manuscript, monitor)?;
    let arranger = Arranger::new(manuscript, &lessons, monitor);
    let Some(Arranged { plan, sequence }) = arranger.most_generous()? else { return Ok(None) };
    let (copy_ends, matter_pages) = (sequence.copy_ends.clone(), sequence.matter_pages.clone());
    let (mut front_matter, back_matter) = plan.outline.as_listed(book, sequence.has_lost_contents);
    // A list takes the place of the usual pages, so it must not lose the rules.
    if matches!(plan.short_rules, ShortRules::Foot(_) | ShortRules::FirstPage(_)) {
        front_matter.push(Matter::BuiltIn(BuiltInPage::Rules));
    }
    let first_padding = Subject::Page(sequence.pages.len() - sequence.padding + 1);
    let padding =
        matter::padding_note(book, sequence.padding).map(|note| note.about(first_padding));
    let mut cover_findings = vec![];
    let cover = cover::cover(manuscript, sequence.page_count(book), &mut cover_findings)?;
    let cover_page = cover.as_ref().filter(|_| book.parts.starts_with_cover());
    let cover_page = cover_page.map(|cover| (cover.document.page)(1));
    let mut typeset = Typeset::book(manuscript, &plan, sequence, cover_page);
    let separate = (book.parts.answers == Answers::Separate).then(|| typeset.answer_book(&plan));
    let placed = separate.as_ref().unwrap_or(&typeset).placed.clone();
    typeset.placed.clone_from(&placed);
    // The versions of a class set are all alike.
    let first_copy = plan.runs.iter().filter(|(run, _)| run.version.unwrap_or(1) == 1);
    let grids =
        Vec::from_iter(first_copy.map(|(run, tilings)| (run.clone(), tilings.puzzles.clone())));

    let mut findings = Vec::from_iter(budget::choices(manuscript, &plan));
    for (warning, (run, _)) in plan::small_cells(book, &plan).into_iter().zip(&grids) {
        let places = run.puzzles.iter().map(|&puzzle| &placed[puzzle]);
        let is_smaller = |own: &PuzzlePlace, least: &PuzzlePlace| {
            own.area.width + Length::HAIR < least.area.width
        };
        let page = places
            .reduce(|least, own| if is_smaller(own, least) { own } else { least })
            .map_or(1, |own| own.page);
        findings.extend(warning.map(|warning| warning.for_section(run.section).on(page)));
    }
    findings.extend(plan::omissions(book, &plan));
    findings.extend(furniture::crowded_edge(book, plan.master.margins));
    findings.extend(matter::remarks(book, &plan).into_iter().chain(padding));
    findings.extend(matter::false_claims(manuscript));
    findings.extend(plan.master.broken_command(book));
    findings.extend(cover_findings.into_iter().map(|finding| finding.about(Subject::Cover)));
    Ok(Some(Layout {
        pages: typeset.into_document(),
        copy_ends,
        answers: separate.map(Typeset::into_document),
        cover,
        placed,
        master: plan.master,
        grids,
        front_matter,
        back_matter,
        matter_pages,
        findings,
    }))
}
