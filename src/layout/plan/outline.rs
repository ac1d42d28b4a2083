//! Which parts a book has besides its grids, and how each section opens.

use super::compaction::Compaction;
use super::run::Run;
use crate::draw::Readers;
use crate::printing::{Binding, Fold, Printer};
use crate::spec::{
    Arrange, Book, BuiltInOpening, BuiltInPage, Matter, Opening, Section, SectionKey,
};
use itertools::Itertools;

#[derive(Clone)]
pub struct BookOutline {
    pub front_matter: Vec<Matter>,
    pub back_matter: Vec<Matter>,
    /// The front matter was not listed, so a page of it that has too little to say is left out.
    pub is_usual: bool,
    pub has_title_page: bool,
    /// Whether pages face each other.
    pub is_bound: bool,
    /// For each of the book's sections. With none, it only starts on a fresh page.
    pub openings: Vec<Option<Opening>>,
    /// How each level opens, where sections alternate within several. With none, only on a fresh page.
    pub level_opening: Option<BuiltInOpening>,
    /// Whether the hints and the answers start on a recto, the answers with a page of their own.
    pub has_end_openings: bool,
    /// Hints name techniques, so that chapter stands before them unless the spec has a say.
    pub has_techniques_with_hints: bool,
    /// Whether some pages have a title in place of their running head.
    pub has_headings: bool,
}

impl BookOutline {
    pub fn new(book: &Book, runs: &[Run], is_long: bool, compaction: &Compaction) -> Self {
        let mut back_matter = book.parts.back_matter.clone();
        let is_at_back = |page| back_matter.iter().any(|matter| matter.is(page));
        let front_matter = book.parts.front_matter.clone().unwrap_or_else(|| {
            let usual = usual_front_matter(book, runs, is_long).into_iter();
            usual.filter(|&page| !is_at_back(page)).map(Matter::BuiltIn).collect()
        });
        let is_usual = book.parts.front_matter.is_none();
        let has_title_page = front_matter.iter().any(|matter| matter.is(BuiltInPage::Title));
        let has_techniques_at_back = is_at_back(BuiltInPage::Techniques);
        if book.parts.has_usual_back_matter {
            let usual = usual_back_matter(book, runs, has_title_page).into_iter();
            let is_at_front = |page| front_matter.iter().any(|matter| matter.is(page));
            back_matter.extend(usual.filter(|&page| !is_at_front(page)).map(Matter::BuiltIn));
        }

        let has_several_sections = runs.iter().any(|run| run.section != runs[0].section)
            || book.sections.len() > 1 && book.numbering.only.is_none();
        let usual = if compaction.runs_on { BuiltInOpening::Heading } else { BuiltInOpening::Page };
        let arrange = book.numbering.arrange;
        let has_several_levels = !runs.iter().flat_map(|run| &run.levels).all_equal();
        let level_opening = (book.sections.iter().find_map(opening_of_the_book))
            .or(has_title_page.then_some(usual))
            .filter(|_| book.goes_by_level() && has_several_levels);
        let usual = (has_title_page && has_several_sections).then_some(Opening::BuiltIn(usual));
        let opening = |section: &Section| match arrange {
            Arrange::Sections => section.opening.clone().or(usual.clone()),
            // Such a section has no first page to itself, and cannot run on from another.
            _ => section
                .opening
                .clone()
                .filter(|own| !runs_on(own) && opening_of_the_book(section).is_none()),
        };
        let openings: Vec<Option<Opening>> = book.sections.iter().map(opening).collect();
        let all_run_on = match arrange {
            Arrange::Sections => openings.iter().all(|own| own.as_ref().is_some_and(runs_on)),
            _ => book.sections.iter().all(|own| own.opening.as_ref().is_some_and(runs_on)),
        };
        Self {
            is_usual,
            has_title_page,
            is_bound: (has_title_page && !book.format.is_for_screen)
                || book.format.fold != Fold::None
                || book.format.binding != Binding::Paperback
                || book.format.printer != Printer::Home,
            has_end_openings: has_title_page && !compaction.runs_on && !all_run_on,
            has_techniques_with_hints: book.parts.hints
                && (runs.is_empty() || runs.iter().any(|run| run.board.kind.teacher().is_some()))
                && is_usual
                && book.format.fold != Fold::Pocket
                && !has_techniques_at_back,
            has_headings: (compaction.runs_on && has_title_page)
                || level_opening == Some(BuiltInOpening::Heading)
                || (arrange == Arrange::Together
                    && has_title_page
                    && book.sections.iter().any(|own| own.dates.is_some()))
                || openings.iter().flatten().any(|own| own.is(BuiltInOpening::Heading)),
            front_matter,
            back_matter,
            openings,
            level_opening,
        }
    }

    /// The front and the back matter that a spec would list to have these same pages.
    pub fn as_listed(&self, book: &Book, has_lost_contents: bool) -> (Vec<Matter>, Vec<Matter>) {
        let is_left_out = |page: &Matter| {
            (has_lost_contents && page.is(BuiltInPage::Contents))
                || (book.texts.introduction.is_none() && page.is(BuiltInPage::Introduction))
        };
        let mut front = self.front_matter.clone();
        front.retain(|page| !(self.is_usual && is_left_out(page)));
        // No list can put it among the hints, which is where it stands unasked.
        front.extend(
            self.has_techniques_with_hints.then_some(Matter::BuiltIn(BuiltInPage::Techniques)),
        );
        (front, self.back_matter.clone())
    }

    /// Whether the front or the back matter has this page.
    pub fn has(&self, page: BuiltInPage) -> bool {
        self.front_matter.iter().chain(&self.back_matter).any(|matter| matter.is(page))
    }

    pub fn opens_with(&self, section: usize, opening: BuiltInOpening) -> bool {
        self.openings[section].as_ref().is_some_and(|own| own.is(opening))
    }
}

/// The built-in opening that a section has from its book, and not of its own.
fn opening_of_the_book(section: &Section) -> Option<BuiltInOpening> {
    match section.opening {
        Some(Opening::BuiltIn(opening)) if section.origins.is_inherited(SectionKey::Opening) => {
            Some(opening)
        }
        _ => None,
    }
}

/// Whether a section that opens so needs no page besides those of its puzzles.
pub fn runs_on(opening: &Opening) -> bool {
    opening.is(BuiltInOpening::Heading) || opening.is(BuiltInOpening::None)
}

/// A few sheets get only the pages that hold text which the user wrote for them.
fn usual_front_matter(book: &Book, runs: &[Run], is_long: bool) -> Vec<BuiltInPage> {
    use BuiltInPage::*;
    let is_book =
        (is_long && book.format.fold != Fold::Pocket) || book.format.printer != Printer::Home;
    let texts = &book.texts;
    let has_notice =
        [&texts.copyright, &texts.isbn, &texts.edition].iter().any(|own| own.is_some());
    // Among other kinds, the table would come before the rules that it goes with.
    let has_one_kind = runs.iter().all(|run| run.board.kind == runs[0].board.kind);
    let pages = [
        (Title, is_book),
        (Copyright, is_book || has_notice),
        (Contents, is_book && book.numbering.versions.is_none()),
        (Introduction, is_book || texts.introduction.is_some()),
        (Rules, is_book),
        (Combinations, is_book && has_one_kind && Run::any_has_combinations(runs, book)),
    ];
    pages.into_iter().filter_map(|(page, is_wanted)| is_wanted.then_some(page)).collect()
}

/// What is to be cut out is of no use on a screen, or in a sheet that is folded small.
fn usual_back_matter(book: &Book, runs: &[Run], has_title_page: bool) -> Vec<BuiltInPage> {
    let can_be_cut = !book.format.is_for_screen && book.format.fold != Fold::Pocket;
    let has_pictures = book.sections.iter().any(|section| section.symbols.are_pictures());
    let is_for_children = book.style.theme.readers == Readers::Children && book.plainness.is_none();
    let is_spread =
        book.numbering.arrange == Arrange::Alternate && !runs.iter().map(Run::shape).all_equal();
    let pages = [
        (BuiltInPage::Combinations, has_title_page && Run::any_has_combinations(runs, book)),
        (BuiltInPage::Index, has_title_page && is_spread && book.numbering.versions.is_none()),
        (BuiltInPage::Pieces, has_pictures && can_be_cut),
        (BuiltInPage::Certificate, is_for_children && has_title_page),
    ];
    pages.into_iter().filter_map(|(page, is_wanted)| is_wanted.then_some(page)).collect()
}
