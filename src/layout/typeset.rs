//! Numbered pages: every reference is known, and any page can be drawn on its own.

use super::body::{self, Body, Leaf, Slot};
use super::caption::Reference;
use super::front::Front;
use super::plan::Plan;
use super::{Manuscript, Page};
use crate::draw::{Bookmark, Document, Frame, Length, Point, Rect, Turn};
use crate::kinds::paint::{self, Purpose, View};
use crate::press;
use crate::spec::{Answers, Fold};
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
    page: Page,
    leaves: Vec<Leaf>,
    bookmarks: Vec<Bookmark>,
    placed: Vec<Placed>,
    title: String,
}

impl Typeset {
    pub fn book(manuscript: &Arc<Manuscript>, plan: &Plan, front: Front, body: Body) -> Self {
        let first_page = front.leaves.len() + 1;
        let parts = body.parts.iter().map(|part| part.bookmark(first_page));
        let mut placed = vec![Placed::default(); manuscript.puzzles.len()];
        for (placed, leaf) in placed.iter_mut().zip(body.hint_leaves) {
            placed.hint_page = Some(first_page + leaf);
        }
        Self {
            manuscript: manuscript.clone(),
            page: plan.page.clone(),
            leaves: front.leaves.into_iter().chain(body.leaves).collect(),
            bookmarks: front.bookmarks.into_iter().chain(parts).collect(),
            placed,
            title: manuscript.book.title.clone(),
        }
        .finished()
    }

    /// The answers alone, which refer to this book's pages.
    pub fn answer_book(&self, plan: &Plan) -> Self {
        let answers = self.manuscript.book.words.get("answers");
        Self {
            manuscript: self.manuscript.clone(),
            page: self.page.clone(),
            leaves: body::answer_leaves(&self.manuscript, plan, plan.runs.iter()),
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
        let profile = book.printer.profile();
        let multiple = if profile.cover.is_some() { 2 } else { press::signature(book.fold) };
        let pages =
            (self.leaves.len() + usize::from(profile.last_page_blank)).next_multiple_of(multiple);
        self.leaves.resize(pages, Leaf::default());
        for (number, leaf) in (1..).zip(&self.leaves) {
            for slot in &leaf.slots {
                let (corner, grid) = (self.corner(number, slot), slot.tiling.grid());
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
        self.leaves.len()
    }

    pub fn placed(&self) -> Vec<Placed> {
        self.placed.clone()
    }

    fn corner(&self, number: usize, slot: &Slot) -> Point {
        let body = self.page.body(number);
        Point::new(body.x + slot.corner.x, body.y + slot.corner.y)
    }

    fn draw(&self, number: usize) -> Frame {
        let (book, leaf) = (&self.manuscript.book, &self.leaves[number - 1]);
        let mut frame = Frame::new(self.page.size);
        if let Some(head) = &leaf.head {
            self.page.draw_head(&mut frame, book, number, head);
        }
        if let Some(body) = &leaf.frame {
            frame.place(self.page.body(number).corner(), body.clone());
        }
        for slot in &leaf.slots {
            let turn = if slot.upside_down { Turn::HALF } else { Turn::NONE };
            frame.place_turned(self.corner(number, slot), turn, self.tile(slot));
        }
        if leaf.head.is_some() && self.leaves.len() > 1 {
            self.page.draw_folio(&mut frame, book, number);
        }
        // Loose sheets part company, so each says how to remake it; a folded one says it once.
        if book.fold == Fold::None || number == self.leaves.len() {
            self.page.draw_imprint(&mut frame, book, number);
        }
        frame
    }

    fn tile(&self, slot: &Slot) -> Frame {
        let (book, tiling) = (&self.manuscript.book, &slot.tiling);
        let (puzzle, placed) = (&self.manuscript.puzzles[slot.puzzle], &self.placed[slot.puzzle]);
        let across = |key, page| {
            let linked = book.answers != Answers::Separate;
            (book.answers != Answers::Footer).then_some(Reference { key, page, linked })
        };
        let (view, level, references) = match tiling.figure.purpose {
            Purpose::Puzzle => {
                let hint =
                    placed.hint_page.map(|page| Reference { key: "hint_page", page, linked: true });
                (
                    View::Clues,
                    Some(puzzle.level),
                    [hint, placed.answer.and_then(|at| across("answer_page", at.0))],
                )
            }
            Purpose::Answer => (View::Answer, None, [across("puzzle_page", placed.page), None]),
        };
        let grid = paint::draw(puzzle, view, &tiling.figure, tiling.width, &book.style);
        let references: Vec<Reference> = references.into_iter().flatten().collect();
        tiling.caption.dress(book, grid, slot.puzzle + 1, level, &references)
    }

    pub fn into_document(self) -> Document {
        let book = &self.manuscript.book;
        let kept = vec![OnceLock::new(); KEPT_PAGES];
        Document {
            size: self.page.size,
            page_count: self.leaves.len(),
            bleed: Length::ZERO,
            navigable: book.printer.profile().navigation,
            bookmarks: self.bookmarks.clone(),
            title: self.title.clone(),
            author: book.author.clone(),
            language: book.words.tag.clone(),
            page: Arc::new(move |number| match kept.get(number - 1) {
                Some(page) => page.get_or_init(|| self.draw(number)).clone(),
                None => self.draw(number),
            }),
        }
    }
}
