//! Numbered pages: every reference is known, and any page can be drawn on its own.

use super::answers::answer_pages;
use super::sequence::{Sequence, padded_length};
use super::{Page, Plate, Slot};
use crate::draw::{Align, Bookmark, Document, Frame, Length, Point, Rect, Turn, Type};
use crate::kinds::Purpose;
use crate::layout::furniture::{CaptionText, MasterPage, PageFurniture, PageReference, Pips};
use crate::layout::manuscript::{Manuscript, answer_label};
use crate::layout::matter;
use crate::layout::plan::{Plan, reference_words, way_back};
use crate::layout::set::EntryPlace;
use crate::printing::Fold;
use crate::spec::{Answers, Label};
use crate::text::Word;
use std::sync::{Arc, OnceLock};

/// Preflight and output both ask for every page. So many are kept; the rest are drawn twice.
const KEPT_PAGES: usize = 128;
/// The width of the link on a hint's number, in heights of its line.
const HINT_NUMBER_LINK: f32 = 1.5;

/// Where a puzzle and its answer ended up. Pages count from 1.
#[derive(Debug, Clone, Default)]
pub struct PuzzlePlace {
    pub page: usize,
    pub area: Rect,
    pub answer: Option<(usize, Rect)>,
    pub hint_page: Option<usize>,
    pub full_hint_page: Option<usize>,
}

#[derive(Clone)]
pub struct Typeset {
    manuscript: Arc<Manuscript>,
    master: MasterPage,
    pages: Vec<Page>,
    bookmarks: Vec<Bookmark>,
    pub placed: Vec<PuzzlePlace>,
    /// Each of [`Sequence::hints`], after the puzzle that it is for.
    hints: Vec<(usize, EntryPlace)>,
    title: String,
    /// What says how to make the book again.
    small_print: Option<String>,
    is_separate_key: bool,
    /// For a book that has its cover as a page.
    cover: Option<Arc<Frame>>,
    pips: Pips,
}

impl Typeset {
    pub fn book(
        manuscript: &Arc<Manuscript>,
        plan: &Plan,
        sequence: Sequence,
        cover: Option<Frame>,
    ) -> Self {
        let mut placed = vec![PuzzlePlace::default(); manuscript.puzzles.len()];
        let hinted = manuscript.hinted();
        let has_steps = |&&at: &&usize| manuscript.puzzles[at].board().kind.teacher().is_some();
        let stages = hinted.iter().chain(hinted.iter().filter(has_steps));
        let hints: Vec<_> = stages.copied().zip(sequence.hints).collect();
        for &(puzzle, hint) in &hints {
            let PuzzlePlace { hint_page, full_hint_page, .. } = &mut placed[puzzle];
            *(if hint_page.is_none() { hint_page } else { full_hint_page }) = Some(hint.page + 1);
        }
        Self {
            manuscript: manuscript.clone(),
            master: plan.master.clone(),
            pages: sequence.pages,
            bookmarks: sequence.divisions.iter().map(matter::bookmark).collect(),
            placed,
            hints,
            title: manuscript.title.text.clone(),
            small_print: matter::small_print(manuscript, plan),
            is_separate_key: false,
            cover: cover.map(Arc::new),
            pips: plan.pips,
        }
        .finished()
    }

    /// The answers alone, which refer to this book's pages.
    pub fn answer_book(&self, plan: &Plan) -> Self {
        let answers = self.manuscript.book.words.get(Word::Answers);
        Self {
            pages: answer_pages(&self.manuscript, plan, self.manuscript.all()),
            bookmarks: vec![Bookmark::new(answers, 1)],
            hints: vec![],
            title: format!("{}: {answers}", self.title),
            is_separate_key: true,
            ..self.clone()
        }
        .finished()
    }

    /// Pads the end as the binding needs, and notes where every grid is.
    fn finished(mut self) -> Self {
        let length = padded_length(self.pages.len(), &self.manuscript.book);
        self.pages.resize(length, Page::default());
        for (number, page) in (1..).zip(&self.pages) {
            for slot in &page.slots {
                let corner = self.corner(number, slot);
                let grid = slot.tiling.grid();
                let down = if slot.upside_down { slot.tiling.caption.below } else { grid.y };
                let figure = slot.tiling.figure_area();
                let (x, y) = (corner.x + figure.x, corner.y + down + figure.y);
                let area = slot.tiling.figure.grid_in(Rect { x, y, ..figure });
                let placed = &mut self.placed[slot.puzzle];
                match slot.tiling.figure.purpose {
                    Purpose::Puzzle => (placed.page, placed.area) = (number, area),
                    Purpose::Answer => placed.answer = Some((number, area)),
                }
            }
        }
        self
    }

    fn corner(&self, number: usize, slot: &Slot) -> Point {
        let body = self.master.body(number);
        Point::new(body.x + slot.corner.x, body.y + slot.corner.y)
    }

    fn draw(&self, number: usize) -> Frame {
        let book = &self.manuscript.book;
        let page = &self.pages[number - 1];
        let mut frame = Frame::new(self.master.size);
        let furniture = self.furniture(number);
        if !page.is_blank() {
            let puzzles = page.slots.iter().filter(|slot| slot.is_puzzle());
            let levels = puzzles.map(|slot| self.manuscript.puzzles[slot.puzzle].level);
            furniture.draw_edge(&mut frame, levels.collect(), self.pips);
        }
        furniture.draw_head(&mut frame, &self.manuscript.title.text);
        if let Some(body) = &page.body {
            frame.place(self.master.body(number).corner(), body.frame(&book.style));
        }
        if let Some(lead) = &page.lead {
            frame.place(self.master.body(number).corner(), lead.clone());
        }
        self.link_hints(&mut frame, number);
        if !page.is_blank() {
            furniture.decorate(&mut frame);
        }
        if let Some(plate) = &page.plate {
            self.draw_plate(&mut frame, number, plate);
        }
        for slot in &page.slots {
            let turn = if slot.upside_down { Turn::HALF } else { Turn::NONE };
            frame.place_turned(self.corner(number, slot), turn, self.tile(slot));
        }
        // The versions of a class set are handed out one by one, so its page numbers would mislead.
        let needs_folios =
            book.numbering.versions.is_none() && (self.pages.len() > 1 || self.is_separate_key);
        if page.has_folio && needs_folios {
            furniture.draw_folio(&mut frame, &self.folio(number, self.is_separate_key));
        }
        furniture.draw_foot(&mut frame);
        frame
    }

    fn furniture(&self, number: usize) -> PageFurniture<'_> {
        let Manuscript { book, puzzles, .. } = &*self.manuscript;
        let Page { slots, head, .. } = &self.pages[number - 1];
        let has_small_print = if book.keeps_answers_apart() {
            !slots.iter().all(Slot::is_puzzle)
        } else {
            // Loose sheets part company, so each says how to remake it; a folded one says it once.
            book.format.fold == Fold::None || number == self.pages.len()
        };
        let section_and_board = |slot: &Slot| {
            (self.manuscript.printed_section_of(slot.puzzle).index, puzzles[slot.puzzle].board())
        };
        let on_page =
            Vec::from_iter(slots.iter().filter(|slot| slot.is_puzzle()).map(section_and_board));
        let small_print = self.small_print.as_deref().filter(|_| has_small_print);
        let rules = self.master.instructions.for_puzzles(&on_page);
        PageFurniture {
            book,
            master: &self.master,
            number,
            head: head.as_ref(),
            rules,
            small_print,
        }
    }

    /// A hint's number leads back to its puzzle, and a nudge ends with the page of its second stage.
    fn link_hints(&self, frame: &mut Frame, number: usize) {
        let book = &self.manuscript.book;
        let body = self.master.body(number);
        let first = self.hints.partition_point(|(_, hint)| hint.page + 1 < number);
        let on_this_page =
            self.hints[first..].iter().take_while(|(_, hint)| hint.page + 1 == number);
        for (puzzle, hint) in on_this_page {
            let line = Rect { x: body.x + hint.line.x, y: body.y + hint.line.y, ..hint.line };
            let placed = &self.placed[*puzzle];
            frame.link(Rect { width: line.height * HINT_NUMBER_LINK, ..line }, placed.page);
            if let Some((size, page)) = hint.reference_type.zip(placed.full_hint_page) {
                let text = book.words.fill(Word::Page, &[("page", &page)]);
                let end = Point::new(line.right(), line.y + size * Type::ASCENT);
                let area = frame.write(&book.style.label(size).line(&text), end, Align::Right);
                frame.link(area, page);
            }
        }
    }

    fn draw_plate(&self, frame: &mut Frame, number: usize, plate: &Plate) {
        let centred = |plate: &Frame, room: Rect| {
            room.centre().shifted(plate.size.width, -0.5, 0.0).shifted(plate.size.height, 0.0, -0.5)
        };
        match plate {
            Plate::InMargins(plate) => {
                frame.place(centred(plate, self.master.area(number)), plate.clone());
            }
            Plate::WholePage(plate) => {
                // One with bleed on three sides has none at the binding.
                let bleed = self.manuscript.book.format.bleed().outer;
                let overhang = (plate.size.width - frame.size.width) / bleed.max(Length::HAIR);
                let is_three_sided = bleed > Length::ZERO && overhang.round() == 1.0;
                let outwards = if number % 2 == 1 { 0.5 } else { -0.5 };
                let shift = if is_three_sided { outwards } else { 0.0 };
                frame.place(centred(plate, frame.area()).shifted(bleed, shift, 0.0), plate.clone());
            }
            Plate::Cover => {
                self.cover.iter().for_each(|cover| frame.place(Point::ORIGIN, cover.clone()))
            }
        }
    }

    /// Separate answers have folios of their own, so that no page of theirs is taken for the book's.
    fn folio(&self, page: usize, is_in_separate_key: bool) -> String {
        let words = &self.manuscript.book.words;
        if is_in_separate_key {
            words.fill(Word::KeyFolio, &[("page", &page)])
        } else {
            page.to_string()
        }
    }

    fn references(&self, slot: &Slot) -> Vec<PageReference> {
        let book = &self.manuscript.book;
        let placed = &self.placed[slot.puzzle];
        let is_separate = book.parts.answers == Answers::Separate;
        let reference = |key: Option<Word>, page: Option<usize>, is_in_key: bool| {
            let link = page.filter(|_| is_in_key == self.is_separate_key);
            Some(PageReference { key: key?, folio: self.folio(page?, is_in_key), link })
        };
        let [hint, answer] = reference_words(book);
        let references = match slot.tiling.figure.purpose {
            Purpose::Puzzle => [
                reference(hint, placed.hint_page, false),
                reference(answer, placed.answer.map(|(page, _)| page), is_separate),
            ],
            Purpose::Answer => [reference(way_back(book), Some(placed.page), false), None],
        };
        references.into_iter().flatten().collect()
    }

    fn tile(&self, slot: &Slot) -> Frame {
        let book = &self.manuscript.book;
        let tiling = &slot.tiling;
        let puzzle = &self.manuscript.puzzles[slot.puzzle];
        let Label { number, version, .. } = self.manuscript.labels[slot.puzzle];
        let date = self.manuscript.date_heading(slot.puzzle);
        let (label, level) = match tiling.figure.purpose {
            Purpose::Puzzle => (number.to_string(), Some(puzzle.level)),
            Purpose::Answer => (answer_label(book, version, number), None),
        };
        let address = level.and_then(|_| self.manuscript.address(slot.puzzle));
        let symbols = &self.manuscript.symbols[slot.puzzle];
        let mut grid =
            puzzle.draw_within(&tiling.figure, symbols, tiling.grid_width(), &book.style);
        if let Some(fit) = &tiling.panel {
            grid = fit.draw(grid, puzzle, book);
        } else if tiling.narrower.is_some() {
            let mut wider = Frame::new(tiling.grid().size());
            wider.place(tiling.figure_area().corner(), grid);
            grid = wider;
        }
        let references = &self.references(slot);
        tiling.caption.draw(
            book,
            grid,
            CaptionText { label: &label, date, level, references, address },
        )
    }

    pub fn into_document(self) -> Document {
        let manuscript = self.manuscript.clone();
        let (size, page_count) = (self.master.size, self.pages.len());
        let (title, bookmarks) = (self.title.clone(), self.bookmarks.clone());
        let kept = vec![OnceLock::new(); KEPT_PAGES];
        let page = move |number: usize| match kept.get(number - 1) {
            Some(page) => page.get_or_init(|| self.draw(number)).clone(),
            None => self.draw(number),
        };
        Document { title, bookmarks, ..manuscript.described(Document::new(size, page_count, page)) }
    }
}
