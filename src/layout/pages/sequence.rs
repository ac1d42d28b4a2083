//! The order of a book's pages. They count from 0 here, which is a recto.

use super::answers::{answer_page, answer_pages};
use super::chapters::{Chapter, Chapters, Compositor, HelpCache};
use super::heads::Heads;
use super::page::Page;
use super::puzzles::PagePuzzles;
use crate::content::{Block, Content, Division};
use crate::error::Result;
use crate::kinds::Purpose;
use crate::layout::furniture::Head;
use crate::layout::manuscript::{Manuscript, version_name};
use crate::layout::matter::{self, Lessons};
use crate::layout::plan::Plan;
use crate::layout::set::{EntryPlace, Setter};
use crate::monitor::Monitor;
use crate::spec::{Answers, Book, BuiltInOpening, BuiltInPage, Matter};
use crate::text::Word;
use std::collections::BTreeMap;

/// Contents of fewer lines are not worth a page, unless it is asked for.
const FEWEST_CONTENTS_LINES: usize = 4;

#[derive(Default)]
pub struct Sequence {
    pub pages: Vec<Page>,
    pub divisions: Vec<Division>,
    /// Where the book has hints: one for each puzzle that has a hint, and then again for any second stage.
    pub hints: Vec<EntryPlace>,
    /// The page after each version of a class set, where it is parted from the next.
    pub copy_ends: Vec<usize>,
    /// How many pages for notes make the book up to its printer's least.
    pub padding: usize,
    /// The usual table of contents was too short to be worth a page.
    pub has_lost_contents: bool,
}

impl Sequence {
    pub fn arrange(
        manuscript: &Manuscript,
        plan: &Plan,
        lessons: &Lessons,
        help: &HelpCache,
        monitor: &Monitor,
    ) -> Result<Self> {
        let book = &manuscript.book;
        let compositor = Compositor { manuscript, plan, setter: Setter::new(book, plan, monitor) };
        let mut chapters = compositor.all(lessons, help)?;
        let (loads, heads) = (PagePuzzles::all_in(manuscript, plan), Heads::new(manuscript));
        let bind = |chapters: &Chapters| {
            Binder { book, compositor, chapters, heads: &heads, made: Self::default() }.bind(&loads)
        };
        let mut sequence = bind(&chapters)?;
        let listed = matter::listed(manuscript, &sequence.divisions);
        let lines: usize = listed.iter().map(|entry| 1 + entry.divisions.len()).sum();
        let is_wanted = !plan.outline.is_usual
            || lines >= FEWEST_CONTENTS_LINES
            || plan.outline.back_matter.iter().any(|matter| matter.is(BuiltInPage::Contents));
        if plan.outline.has(BuiltInPage::Contents) && is_wanted {
            // The contents are set once for their length, and again with the page numbers that gives.
            for _ in 0..2 {
                let table = Block::Contents(matter::listed(manuscript, &sequence.divisions));
                let content = Content::chapter(Word::Contents, &book.words, [table]);
                chapters.contents = compositor.text(&content)?.unlisted();
                chapters.contents.pages.iter_mut().for_each(|page| page.has_folio = false);
                sequence = bind(&chapters)?;
            }
        }
        let lost_contents = plan.outline.has(BuiltInPage::Contents) && !is_wanted;
        sequence.has_lost_contents = lost_contents;
        sequence.pad_to_minimum(compositor, usize::from(lost_contents) + plan.runs.len() - 1)?;
        Ok(sequence)
    }

    /// Adds pages for notes, if layout's own `savings` have made the book too thin for its printer.
    /// Leaving out short contents saves up to a leaf, and so does each run that shares pages.
    fn pad_to_minimum(&mut self, compositor: Compositor, savings: usize) -> Result<()> {
        let book = &compositor.manuscript.book;
        let format = &book.format;
        let Some((fewest, _)) = format.page_limits() else { return Ok(()) };
        let shortfall = fewest.saturating_sub(self.page_count(book));
        let is_allowed = format.max_pages.is_none_or(|most| most >= fewest);
        if !is_allowed || !(1..=(savings * 2).min(fewest / 3)).contains(&shortfall) {
            return Ok(());
        }
        let notes = compositor.text(&matter::notes(book))?.pages;
        let length = fewest - usize::from(format.profile().last_page_blank);
        self.padding = length - self.pages.len();
        self.pages.extend(notes.iter().cycle().take(self.padding).cloned());
        Ok(())
    }

    /// How many pages the book has once it is padded as its binding needs.
    pub fn page_count(&self, book: &Book) -> usize {
        padded_length(self.pages.len(), book)
    }
}

pub fn padded_length(pages: usize, book: &Book) -> usize {
    let blank = usize::from(book.format.profile().last_page_blank);
    (pages + blank).next_multiple_of(book.format.page_multiple())
}

/// Puts the pages in order.
struct Binder<'a> {
    book: &'a Book,
    compositor: Compositor<'a>,
    chapters: &'a Chapters,
    heads: &'a Heads<'a>,
    made: Sequence,
}

impl<'a> Binder<'a> {
    fn bind(mut self, loads: &'a [PagePuzzles<'a>]) -> Result<Sequence> {
        let Compositor { manuscript, plan, .. } = self.compositor;
        let is_class_set = self.book.numbering.versions.is_some();
        let version_of = |load: &PagePuzzles| manuscript.labels[load.puzzles[0]].version;
        for copy in loads.chunk_by(|one, other| version_of(one) == version_of(other)) {
            let start = self.next();
            let earlier_divisions = self.made.divisions.len();
            self.add_matter(&plan.outline.front_matter, &self.chapters.front);
            self.turn_to_recto(
                plan.outline.is_bound || self.book.parts.answers == Answers::Overleaf,
            );
            self.add(&self.chapters.sheet_rules);
            self.add_copy(copy)?;
            if let Some(version) = version_of(&copy[0]) {
                self.add_matter(&plan.outline.back_matter, &self.chapters.back);
                self.end_copy(start);
                self.made.divisions.truncate(earlier_divisions);
                self.made.divisions.push(Division::new(version_name(self.book, version), start));
            }
        }
        self.turn_to_recto(plan.outline.has_end_openings && !self.chapters.help.is_empty());
        self.chapters.help.iter().for_each(|chapter| self.add(chapter));
        if self.book.parts.answers == Answers::Back {
            let division = self.add_answers(manuscript.all(), plan.outline.has_end_openings)?;
            self.made.divisions.push(division);
        }
        if !is_class_set {
            self.add_matter(&plan.outline.back_matter, &self.chapters.back);
        }
        Ok(self.made)
    }

    /// The place of the next page.
    fn next(&self) -> usize {
        self.made.pages.len()
    }

    fn turn_to_recto(&mut self, is_needed: bool) {
        if is_needed && self.next() % 2 == 1 && !self.book.format.is_for_screen {
            self.made.pages.push(Page::default());
        }
    }

    fn add(&mut self, chapter: &Chapter) {
        let first = self.next();
        let moved =
            |division: &Division| Division { page: first + division.page, ..division.clone() };
        self.made.divisions.extend(chapter.divisions.iter().map(moved));
        let entries =
            chapter.entries.iter().map(|place| EntryPlace { page: first + place.page, ..*place });
        self.made.hints.extend(entries);
        self.made.pages.extend(chapter.pages.iter().cloned());
    }

    fn add_matter(&mut self, list: &[Matter], chapters: &[Chapter]) {
        let is_bound = self.compositor.plan.outline.is_bound;
        let mut previous: Option<&Matter> = None;
        for (matter, chapter) in list.iter().zip(chapters) {
            let chapter =
                if matter.is(BuiltInPage::Contents) { &self.chapters.contents } else { chapter };
            if chapter.pages.is_empty() {
                continue;
            }
            // The back of the title page is for the copyright, or for a page of the user's own.
            let may_back_title = matter.is(BuiltInPage::Copyright) || matter.file().is_some();
            let follows = |page| previous.is_some_and(|previous| previous.is(page));
            let has_own_leaf = [BuiltInPage::Title, BuiltInPage::Pieces, BuiltInPage::Certificate]
                .into_iter()
                .any(|page| matter.is(page));
            self.turn_to_recto(
                is_bound && (has_own_leaf || (follows(BuiltInPage::Title) && !may_back_title)),
            );
            if matter.is(BuiltInPage::Notes) && follows(BuiltInPage::Notes) {
                // Several pages for notes are listed once.
                self.made.pages.extend(chapter.pages.iter().cloned());
            } else {
                self.add(chapter);
            }
            previous = Some(matter);
        }
    }

    /// Pads a version to whole sheets, so that no two share one when both sides are printed.
    fn end_copy(&mut self, start: usize) {
        let length = self.next() - start;
        let sheet = self.book.format.fold.signature().max(if length > 1 { 2 } else { 1 });
        self.made.pages.resize(start + length.next_multiple_of(sheet), Page::default());
        if let Some(head) = self.made.pages[start..]
            .iter_mut()
            .filter(|page| !page.slots.is_empty())
            .find_map(|page| page.head.as_mut())
        {
            head.has_name_line = true;
        }
        self.made.copy_ends.push(self.next());
    }

    /// Adds the puzzles of one copy. A section's opening goes before its first puzzle, and any
    /// answers of its own go after its last.
    fn add_copy(&mut self, loads: &'a [PagePuzzles<'a>]) -> Result<()> {
        let Compositor { manuscript, plan, .. } = self.compositor;
        let mut page_of = BTreeMap::new();
        let mut opening_pages = BTreeMap::new();
        // With `answers = "next"`, the puzzles whose answers are still to come.
        let mut unanswered: Option<&PagePuzzles> = None;
        // By the position of each section's first puzzle.
        let mut divisions = BTreeMap::new();
        for load in loads {
            let sections = load.puzzles.iter().map(|&at| (at, manuscript.printed_section_of(at)));
            let mut head = None;
            for (_, section) in sections.clone().filter(|(at, section)| *at == section.puzzles[0]) {
                if let Some(opening) = self.chapters.openings.get(&section.index) {
                    self.add_answer_page(unanswered.take());
                    self.turn_to_recto(plan.outline.is_bound);
                    opening_pages.insert(section.index, self.next());
                    self.made.pages.extend(opening.pages.iter().cloned());
                } else if plan.outline.opens_with(section.index, BuiltInOpening::Heading) {
                    head = Some(self.heads.heading(section));
                }
            }
            let head = head.unwrap_or_else(|| self.heads.of_puzzles(&load.puzzles));
            let page = self.add_puzzles(load, head, &mut unanswered);
            page_of.extend(load.puzzles.iter().map(|&puzzle| (puzzle, page)));
            for (_, section) in sections.filter(|(at, section)| section.puzzles.last() == Some(at))
            {
                let first = section.puzzles[0];
                let page = *opening_pages.get(&section.index).unwrap_or(&page_of[&first]);
                let mut division =
                    matter::section_division(manuscript, section, page, |at| page_of[&at]);
                if self.book.parts.answers == Answers::Section {
                    division.divisions.push(self.add_answers(&section.puzzles, false)?);
                }
                divisions.insert(first, division);
            }
        }
        self.made.divisions.extend(divisions.into_values());
        self.add_answer_page(unanswered);
        Ok(())
    }

    /// Returns the place of their page.
    fn add_puzzles(
        &mut self,
        load: &'a PagePuzzles,
        head: Head,
        unanswered: &mut Option<&'a PagePuzzles<'a>>,
    ) -> usize {
        let plan = self.compositor.plan;
        let answers = self.book.parts.answers;
        // A class set has its name line once for each version.
        let has_name_line =
            self.book.style.theme.has_name_line && self.book.numbering.versions.is_none();
        let mut page = load.page(Head { has_name_line, ..head });
        match unanswered.take() {
            Some(earlier) if earlier.fits_among(load) => {
                earlier.add_answers_to(&mut page, self.book, plan)
            }
            earlier => self.add_answer_page(earlier),
        }
        if answers == Answers::Footer {
            load.add_answers_to(&mut page, self.book, plan);
        }
        // The back of a verso is no hiding place: it has just been read.
        self.turn_to_recto(answers == Answers::Overleaf);
        let place = self.next();
        self.made.pages.push(page);
        self.add_answer_page((answers == Answers::Overleaf).then_some(load));
        *unanswered = (answers == Answers::Next).then_some(load);
        place
    }

    /// Adds a page with only the answers of `load`, if there is one.
    fn add_answer_page(&mut self, load: Option<&PagePuzzles>) {
        let Compositor { manuscript, plan, .. } = self.compositor;
        self.made.pages.extend(load.map(|load| answer_page(manuscript, plan, load.answers())));
    }

    /// Adds the answers of one section, or of all.
    fn add_answers(&mut self, puzzles: &[usize], wants_opening: bool) -> Result<Division> {
        let Compositor { manuscript, plan, .. } = self.compositor;
        let mut pages = answer_pages(manuscript, plan, puzzles);
        let is_parted = self.made.copy_ends.last() == Some(&self.next());
        let would_face = plan.outline.is_bound
            && self.next().is_multiple_of(2)
            && self.made.pages.last().zip(pages.first()).is_some_and(|(verso, recto)| {
                recto.slots.iter().any(|slot| verso.holds(slot.puzzle, Purpose::Puzzle))
            });
        let has_opening = (would_face || wants_opening) && !is_parted;
        self.turn_to_recto(has_opening);
        let title = self.book.words.get(Word::Answers);
        let division = Division::new(title, self.next());
        if has_opening {
            self.add(&self.compositor.bare(&matter::answers_opening(manuscript, puzzles))?);
        } else if plan.outline.has_headings
            && let Some(Page { head: Some(head), .. }) = pages.first_mut()
        {
            (head.section, head.is_heading) = (title.into(), true);
        }
        self.made.pages.extend(pages);
        Ok(division)
    }
}
