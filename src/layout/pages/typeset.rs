//! Numbered pages: every reference is known, and any page can be drawn on its own.

use super::answers::answer_pages;
use super::body::Body;
use super::front::Front;
use super::page::{Page, Slot};
use crate::draw::{Bookmark, Document, Frame, Length, Point, Rect, Turn};
use crate::kinds::Purpose;
use crate::layout::furniture::{MasterPage, Reference};
use crate::layout::manuscript::Manuscript;
use crate::layout::plan::Plan;
use crate::printing::Fold;
use crate::spec::Answers;
use crate::text::Word;
use std::sync::{Arc, OnceLock};

/// Preflight and output both ask for every page. So many are kept; the rest are drawn twice.
const KEPT_PAGES: usize = 128;

/// Where a puzzle and its answer ended up. Pages count from 1.
#[derive(Debug, Clone, Default)]
pub struct Placed {
    pub page: usize,
    pub area: Rect,
    pub answer: Option<(usize, Rect)>,
    pub hint_page: Option<usize>,
}

pub struct Typeset {
    manuscript: Arc<Manuscript>,
    master: MasterPage,
    pages: Vec<Page>,
    bookmarks: Vec<Bookmark>,
    placed: Vec<Placed>,
    title: String,
}

impl Typeset {
    pub fn book(manuscript: &Arc<Manuscript>, plan: &Plan, front: Front, body: Body) -> Self {
        let first_page = front.pages.len() + 1;
        let divisions = body.divisions.iter().map(|division| division.bookmark(first_page));
        let mut placed = vec![Placed::default(); manuscript.puzzles.len()];
        for (placed, page) in placed.iter_mut().zip(body.hint_pages) {
            placed.hint_page = Some(first_page + page);
        }
        Self {
            manuscript: manuscript.clone(),
            master: plan.master.clone(),
            pages: front.pages.into_iter().chain(body.pages).collect(),
            bookmarks: front.bookmarks.into_iter().chain(divisions).collect(),
            placed,
            title: manuscript.title.text.clone(),
        }
        .finished()
    }

    /// The answers alone, which refer to this book's pages.
    pub fn answer_book(&self, plan: &Plan) -> Self {
        let answers = self.manuscript.book.words.get(Word::Answers);
        Self {
            manuscript: self.manuscript.clone(),
            master: self.master.clone(),
            pages: answer_pages(&self.manuscript, plan, plan.runs.iter()),
            bookmarks: vec![Bookmark::new(answers, 1)],
            placed: self.placed.clone(),
            title: format!("{}: {answers}", self.title),
        }
        .finished()
    }

    pub fn refer_to(self, answer_book: &Self) -> Self {
        Self { placed: answer_book.placed.clone(), ..self }
    }

    /// Pads the end as the binding needs, and notes where every grid is.
    fn finished(mut self) -> Self {
        let book = &self.manuscript.book;
        let profile = book.format.profile();
        let multiple = if profile.cover.is_some() { 2 } else { book.format.fold.signature() };
        let pages =
            (self.pages.len() + usize::from(profile.last_page_blank)).next_multiple_of(multiple);
        self.pages.resize(pages, Page::default());
        for (number, page) in (1..).zip(&self.pages) {
            for slot in &page.slots {
                let corner = self.corner(number, slot);
                let grid = slot.tiling.grid();
                let down = if slot.upside_down { slot.tiling.caption.below } else { grid.y };
                let area = Rect { x: corner.x, y: corner.y + down, ..grid };
                let placed = &mut self.placed[slot.puzzle];
                match slot.tiling.figure.purpose {
                    Purpose::Puzzle => (placed.page, placed.area) = (number, area),
                    Purpose::Answer => placed.answer = Some((number, area)),
                }
            }
        }
        self
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub fn placed(&self) -> Vec<Placed> {
        self.placed.clone()
    }

    fn corner(&self, number: usize, slot: &Slot) -> Point {
        let body = self.master.body(number);
        Point::new(body.x + slot.corner.x, body.y + slot.corner.y)
    }

    fn draw(&self, number: usize) -> Frame {
        let book = &self.manuscript.book;
        let page = &self.pages[number - 1];
        let mut frame = Frame::new(self.master.size);
        if let Some(head) = &page.head {
            self.master.draw_head(&mut frame, book, &self.manuscript.title.text, number, head);
        }
        if let Some(body) = &page.body {
            frame.place(self.master.body(number).corner(), body.frame(&book.style));
        }
        for slot in &page.slots {
            let turn = if slot.upside_down { Turn::HALF } else { Turn::NONE };
            frame.place_turned(self.corner(number, slot), turn, self.tile(slot));
        }
        if page.head.is_some() && self.pages.len() > 1 {
            self.master.draw_folio(&mut frame, book, number);
        }
        // Loose sheets part company, so each says how to remake it; a folded one says it once.
        if book.format.fold == Fold::None || number == self.pages.len() {
            self.master.draw_imprint(&mut frame, book, number);
        }
        frame
    }

    fn tile(&self, slot: &Slot) -> Frame {
        let book = &self.manuscript.book;
        let tiling = &slot.tiling;
        let puzzle = &self.manuscript.puzzles[slot.puzzle];
        let placed = &self.placed[slot.puzzle];
        let across = |key, page| {
            let linked = book.parts.answers != Answers::Separate;
            (book.parts.answers != Answers::Footer).then_some(Reference { key, page, linked })
        };
        let (level, references) = match tiling.figure.purpose {
            Purpose::Puzzle => {
                let hint = placed.hint_page.map(|page| Reference {
                    key: Word::HintPage,
                    page,
                    linked: true,
                });
                let answer = placed.answer.and_then(|(page, _)| across(Word::AnswerPage, page));
                (Some(puzzle.level), [hint, answer])
            }
            Purpose::Answer => (None, [across(Word::PuzzlePage, placed.page), None]),
        };
        let grid = puzzle.solved.draw(&tiling.figure, tiling.width, &book.style);
        let references: Vec<Reference> = references.into_iter().flatten().collect();
        tiling.caption.dress(book, grid, slot.puzzle + 1, level, &references)
    }

    pub fn into_document(self) -> Document {
        let book = &self.manuscript.book;
        let kept = vec![OnceLock::new(); KEPT_PAGES];
        Document {
            size: self.master.size,
            page_count: self.pages.len(),
            bleed: Length::ZERO,
            navigable: book.format.profile().navigation,
            bookmarks: self.bookmarks.clone(),
            title: self.title.clone(),
            author: book.texts.author.as_ref().map(|author| author.text.clone()),
            language: book.words.tag.clone(),
            page: Arc::new(move |number| match kept.get(number - 1) {
                Some(page) => page.get_or_init(|| self.draw(number)).clone(),
                None => self.draw(number),
            }),
        }
    }
}
