//! The order of a book's pages. They count from 0 here, which is a recto.

use super::answers::{answer_pages, answers_of_a_page};
use super::chapters::{Chapter, Chapters, Compositor};
use super::heads::Heads;
use super::{Page, puzzles};
use crate::content::{Block, Content, Division};
use crate::draw::Length;
use crate::error::Result;
use crate::layout::furniture::Head;
use crate::layout::manuscript::version_name;
use crate::layout::matter;
use crate::layout::plan::{InsetAnswers, Load};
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
    /// The page of each puzzle.
    puzzle_pages: Vec<usize>,
}

impl Sequence {
    pub fn arrange(compositor: Compositor) -> Result<Self> {
        let Compositor { manuscript, plan, .. } = compositor;
        let book = &manuscript.book;
        let mut chapters = compositor.all()?;
        let heads = &Heads::new(manuscript, plan.outline.has_title_page);
        let bind = |chapters: &Chapters| {
            let made = Self::default();
            Binder { book, compositor, chapters, heads, unanswered: None, made }.bind(&plan.loads)
        };
        let mut sequence = bind(&chapters)?;
        let has_index = plan.outline.has(BuiltInPage::Index);
        let index = |sequence: &Sequence| {
            compositor.text(&matter::index(manuscript, |at| sequence.puzzle_pages[at]))
        };
        if has_index {
            chapters.index = index(&sequence)?;
            sequence = bind(&chapters)?;
        }
        let listed = matter::listed(manuscript, &sequence.divisions);
        let lines: usize = listed.iter().map(|entry| 1 + entry.divisions.len()).sum();
        let is_wanted = !plan.outline.is_usual
            || lines >= FEWEST_CONTENTS_LINES
            || plan.outline.back_matter.iter().any(|matter| matter.is(BuiltInPage::Contents));
        let has_contents = plan.outline.has(BuiltInPage::Contents) && is_wanted;
        // These are set once for their length, and again with the page numbers that gives. Longer
        // numbers can lengthen an index, which moves every page if it is at the front.
        for round in (0..).take_while(|_| has_contents || has_index) {
            let length = sequence.pages.len();
            if has_contents {
                let table = Block::Contents(matter::listed(manuscript, &sequence.divisions));
                let content = Content::chapter(Word::Contents, &book.words, [table]);
                chapters.contents = compositor.text(&content)?.unlisted();
                chapters.contents.pages.iter_mut().for_each(|page| page.has_folio = false);
            }
            if has_index {
                let least = chapters.index.pages.len();
                chapters.index = index(&sequence)?;
                let pages = &mut chapters.index.pages;
                pages.resize(pages.len().max(least), Page::default());
            }
            sequence = bind(&chapters)?;
            if round > 0 && sequence.pages.len() == length {
                break;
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
    unanswered: Option<&'a Load>,
    made: Sequence,
}

impl<'a> Binder<'a> {
    fn bind(mut self, loads: &'a [Load]) -> Result<Sequence> {
        let Compositor { manuscript, plan, .. } = self.compositor;
        let is_class_set = self.book.numbering.versions.is_some();
        let version_of = |load: &Load| manuscript.labels[load.puzzles[0]].version;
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
            let chapter = match matter {
                Matter::BuiltIn(BuiltInPage::Contents) => &self.chapters.contents,
                Matter::BuiltIn(BuiltInPage::Index) => &self.chapters.index,
                _ => chapter,
            };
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

    /// Adds the puzzles of one copy. An opening goes before the first puzzle of its section or its
    /// level, and any answers of a part go after its last.
    fn add_copy(&mut self, loads: &'a [Load]) -> Result<()> {
        let manuscript = self.compositor.manuscript;
        let copy = Vec::from_iter(loads.iter().flat_map(|load| load.puzzles.iter().copied()));
        let parts = manuscript.parts(&copy);
        // By the position of the puzzle that follows each.
        let mut opening_pages = BTreeMap::new();
        let mut unfinished = parts.iter().peekable();
        for load in loads {
            let head = self.add_openings(load, &parts, &mut opening_pages)?;
            let page = self
                .add_puzzles(load, head.unwrap_or_else(|| self.heads.of_puzzles(&load.puzzles)));
            self.made.puzzle_pages.extend(load.puzzles.iter().map(|_| page));
            let dealt = self.made.puzzle_pages.len();
            while let Some(part) = unfinished.next_if(|part| part[part.len() - 1] < dealt) {
                let page_of = |at: usize| self.made.puzzle_pages[at];
                let page = opening_pages.get(&part[0]).copied().unwrap_or(page_of(part[0]));
                let mut division = matter::part_division(manuscript, part, page, page_of);
                if self.book.parts.answers == Answers::Section {
                    division.divisions.push(self.add_answers(part, false)?);
                }
                self.made.divisions.push(division);
            }
        }
        self.add_due_answers();
        Ok(())
    }

    /// Adds the pages that open whatever begins with `load`. Returns any heading for its own page.
    fn add_openings(
        &mut self,
        load: &Load,
        parts: &[&[usize]],
        pages: &mut BTreeMap<usize, usize>,
    ) -> Result<Option<Head>> {
        let Compositor { manuscript, plan, .. } = self.compositor;
        let first = load.puzzles[0];
        let mut head = None;
        let place =
            plan.outline.level_opening.and_then(|_| parts.iter().position(|part| part[0] == first));
        match place.zip(plan.outline.level_opening) {
            Some((place, BuiltInOpening::Page)) => {
                let opening = self.compositor.bare(&matter::level_opening(
                    manuscript,
                    place,
                    parts[place],
                ))?;
                pages.insert(first, self.add_opening(&opening));
            }
            Some((place, BuiltInOpening::Heading)) => {
                head = Some(self.heads.level_heading(parts[place]))
            }
            _ => {}
        }
        let sections = load.puzzles.iter().map(|&at| (at, manuscript.printed_section_of(at)));
        for (at, section) in sections.filter(|(at, section)| *at == section.puzzles[0]) {
            if let Some(opening) = self.chapters.openings.get(&section.index) {
                let page = self.add_opening(opening);
                pages.entry(at).or_insert(page);
                let own = self.book.sections[section.index].opening.as_ref();
                if let Some(file) = own.and_then(|own| own.file()) {
                    self.made.matter_pages.entry(file.name.clone()).or_insert(page + 1);
                }
            } else if plan.outline.opens_with(section.index, BuiltInOpening::Heading) {
                head = Some(self.heads.heading(section));
            }
        }
        Ok(head)
    }

    /// Returns the place of its first page.
    fn add_opening(&mut self, opening: &Chapter) -> usize {
        self.add_due_answers();
        self.turn_to_recto(self.compositor.plan.outline.is_bound);
        let place = self.next();
        self.made.pages.extend(opening.pages.iter().cloned());
        place
    }

    /// Returns the place of their page.
    fn add_puzzles(&mut self, load: &'a Load, head: Head) -> usize {
        let plan = self.compositor.plan;
        let answers = self.book.parts.answers;
        // A class set has its name line once for each version.
        let has_name_line =
            self.book.style.theme.has_name_line && self.book.numbering.versions.is_none();
        let slots = puzzles::slots(self.book, plan, load);
        // A mosaic has the rules in its captions.
        let lead = plan
            .tilings_of(load.puzzles[0])
            .lead
            .as_ref()
            .filter(|_| slots[0].tiling.top > Length::ZERO);
        let mut page = Page {
            lead: lead.map(|lead| lead.frame.clone()),
            ..Page::of_grids(slots, Head { has_name_line, ..head })
        };
        let has_room = !matches!(load.inset, InsetAnswers::None);
        let own = (answers == Answers::Footer).then_some(load);
        if let Some(answered) = self.unanswered.take_if(|_| has_room).or(own) {
            puzzles::add_answers(&mut page, load, &answered.puzzles, self.book, plan);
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
        let due = self.unanswered.take();
        self.made
            .pages
            .extend(due.into_iter().flat_map(|load| answers_of_a_page(manuscript, plan, load)));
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
