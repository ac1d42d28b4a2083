//! The order of a book's pages. They count from 0 here, which is a recto.

use super::answers::{answer_page, answer_pages};
use super::chapters::{Chapter, Chapters, Compositor};
use super::heads::Heads;
use super::{Page, puzzles};
use crate::content::{Block, Content, Division};
use crate::error::Result;
use crate::kinds::Purpose;
use crate::layout::furniture::Head;
use crate::layout::manuscript::version_name;
use crate::layout::matter;
use crate::layout::set::EntryPlace;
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
    /// The number, from 1, of the first page of each built-in chapter and page file, by its name.
    pub matter_pages: BTreeMap<String, usize>,
}

impl Sequence {
    pub fn arrange(compositor: Compositor) -> Result<Self> {
        let Compositor { manuscript, plan, .. } = compositor;
        let book = &manuscript.book;
        let mut chapters = compositor.all()?;
        let (loads, heads) = (puzzles::deal(manuscript, plan), &Heads::new(manuscript));
        let bind = |chapters: &Chapters| {
            let made = Self::default();
            Binder { book, compositor, chapters, heads, unanswered: None, made }.bind(&loads)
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
        sequence.has_lost_contents = plan.outline.has(BuiltInPage::Contents) && !is_wanted;
        sequence.pad_to_minimum(compositor)?;
        Ok(sequence)
    }

    /// Adds pages for notes, if layout's own savings have made the book too thin for its printer.
    /// Leaving out short contents saves up to a leaf, and so does each run that shares pages.
    fn pad_to_minimum(&mut self, compositor: Compositor) -> Result<()> {
        let savings = usize::from(self.has_lost_contents) + compositor.plan.runs.len() - 1;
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
    /// The puzzles whose answers go on the next page.
    unanswered: Option<&'a [usize]>,
    made: Sequence,
}

impl<'a> Binder<'a> {
    fn bind(mut self, loads: &'a [Vec<usize>]) -> Result<Sequence> {
        let Compositor { manuscript, plan, .. } = self.compositor;
        let is_class_set = self.book.numbering.versions.is_some();
        let version_of = |load: &[usize]| manuscript.labels[load[0]].version;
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

    fn note_start(&mut self, name: &str) {
        let number = self.next() + 1;
        self.made.matter_pages.entry(name.into()).or_insert(number);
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
        let is_front = self.made.pages.iter().all(|page| page.slots.is_empty());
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
                .any(|page| matter.is(page))
                || (is_front && matter.file().is_some_and(|file| file.is_dedication()));
            self.turn_to_recto(
                is_bound && (has_own_leaf || (follows(BuiltInPage::Title) && !may_back_title)),
            );
            self.note_start(matter.name());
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
        let mut with_grids =
            self.made.pages[start..].iter_mut().filter(|page| !page.slots.is_empty());
        if let Some(Page { head: Some(head), .. }) = with_grids.next() {
            head.has_name_line = true;
        }
        self.made.copy_ends.push(self.next());
    }

    /// Adds the puzzles of one copy. A section's opening goes before its first puzzle, and any
    /// answers of its own go after its last.
    fn add_copy(&mut self, loads: &'a [Vec<usize>]) -> Result<()> {
        let Compositor { manuscript, plan, .. } = self.compositor;
        let mut page_of = BTreeMap::new();
        let mut opening_pages = BTreeMap::new();
        // By the position of each section's first puzzle.
        let mut divisions = BTreeMap::new();
        for load in loads {
            let sections = load.iter().map(|&at| (at, manuscript.printed_section_of(at)));
            let mut head = None;
            for (_, section) in sections.clone().filter(|(at, section)| *at == section.puzzles[0]) {
                if let Some(opening) = self.chapters.openings.get(&section.index) {
                    self.add_due_answers();
                    self.turn_to_recto(plan.outline.is_bound);
                    opening_pages.insert(section.index, self.next());
                    let own = self.book.sections[section.index].opening.as_ref();
                    own.iter()
                        .filter_map(|own| own.file())
                        .for_each(|file| self.note_start(&file.name));
                    self.made.pages.extend(opening.pages.iter().cloned());
                } else if plan.outline.opens_with(section.index, BuiltInOpening::Heading) {
                    head = Some(self.heads.heading(section));
                }
            }
            let head = head.unwrap_or_else(|| self.heads.of_puzzles(load));
            let page = self.add_puzzles(load, head);
            page_of.extend(load.iter().map(|&puzzle| (puzzle, page)));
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
        self.add_due_answers();
        Ok(())
    }

    /// Returns the place of their page.
    fn add_puzzles(&mut self, load: &'a [usize], head: Head) -> usize {
        let plan = self.compositor.plan;
        let answers = self.book.parts.answers;
        // A class set has its name line once for each version.
        let has_name_line =
            self.book.style.theme.has_name_line && self.book.numbering.versions.is_none();
        let slots = puzzles::slots(plan, load, Purpose::Puzzle);
        let mut page = Page::of_grids(slots, Head { has_name_line, ..head });
        let fits =
            |earlier: &mut &[usize]| plan.tilings_of(earlier[0]).is_like(plan.tilings_of(load[0]));
        let own = (answers == Answers::Footer).then_some(load);
        if let Some(answered) = self.unanswered.take_if(fits).or(own) {
            puzzles::add_insets(&mut page, answered, self.book, plan);
        }
        self.add_due_answers();
        // The back of a verso is no hiding place: it has just been read.
        self.turn_to_recto(answers == Answers::Overleaf);
        let place = self.next();
        self.made.pages.push(page);
        self.unanswered = matches!(answers, Answers::Overleaf | Answers::Next).then_some(load);
        if answers == Answers::Overleaf {
            self.add_due_answers();
        }
        place
    }

    /// Gives the answers that are still to come a page of their own.
    fn add_due_answers(&mut self) {
        let Compositor { manuscript, plan, .. } = self.compositor;
        let slots = self.unanswered.take().map(|load| puzzles::slots(plan, load, Purpose::Answer));
        self.made.pages.extend(slots.map(|slots| answer_page(manuscript, plan, slots)));
    }

    /// Adds the answers of one section, or of all.
    fn add_answers(&mut self, puzzles: &[usize], wants_opening: bool) -> Result<Division> {
        let Compositor { manuscript, plan, .. } = self.compositor;
        let mut pages = answer_pages(manuscript, plan, puzzles);
        let is_parted = self.made.copy_ends.last() == Some(&self.next());
        let would_face = plan.outline.is_bound
            && self.next().is_multiple_of(2)
            && self.made.pages.last().zip(pages.first()).is_some_and(|(verso, recto)| {
                let mut puzzles = verso.slots.iter().filter(|slot| slot.is_puzzle());
                puzzles.any(|slot| recto.slots.iter().any(|answer| answer.puzzle == slot.puzzle))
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
