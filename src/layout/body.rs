//! The order of the pages after the front matter. Places here count leaves from 0, a recto.

use super::fitting::Tilings;
use super::page::Head;
use super::plan::{Plan, Run};
use super::tiling::Tiling;
use super::{Manuscript, display, hints, lessons};
use crate::draw::{Bookmark, Frame, Length, Point};
use crate::error::Result;
use crate::kinds::paint::Purpose;
use crate::logic::Level;
use crate::spec::{Answers, Order};
use std::ops::Range;
use std::sync::Arc;

/// One side of a leaf, waiting for its number.
#[derive(Clone, Default)]
pub struct Leaf {
    /// Whatever fills the body besides grids.
    pub frame: Option<Arc<Frame>>,
    pub slots: Vec<Slot>,
    /// A page with a running head has a folio too.
    pub head: Option<Head>,
}

/// A grid's place in the body.
#[derive(Clone)]
pub struct Slot {
    pub puzzle: usize,
    pub tiling: Arc<Tiling>,
    pub corner: Point,
    pub upside_down: bool,
}

impl Leaf {
    pub fn display(frame: Frame) -> Self {
        Self { frame: Some(Arc::new(frame)), ..Self::default() }
    }

    fn holds(&self, puzzle: usize, purpose: Purpose) -> bool {
        self.slots.iter().any(|slot| (slot.puzzle, slot.tiling.figure.purpose) == (puzzle, purpose))
    }
}

/// A part of the book, for the contents and the bookmarks.
#[derive(Debug, Clone)]
pub struct Part {
    pub title: String,
    pub leaf: usize,
    pub level: Option<Level>,
    pub puzzles: Range<usize>,
    pub parts: Vec<Part>,
}

impl Part {
    fn new(title: impl Into<String>, leaf: usize) -> Self {
        Self { title: title.into(), leaf, level: None, puzzles: 0..0, parts: vec![] }
    }

    pub fn bookmark(&self, first_page: usize) -> Bookmark {
        let children = self.parts.iter().map(|part| part.bookmark(first_page)).collect();
        Bookmark { title: self.title.clone(), page: first_page + self.leaf, children }
    }
}

#[derive(Default)]
pub struct Body {
    pub leaves: Vec<Leaf>,
    pub parts: Vec<Part>,
    /// By puzzle, where the book has hints.
    pub hint_leaves: Vec<usize>,
}

impl Body {
    pub fn arrange(manuscript: &Manuscript, plan: &Plan) -> Result<Self> {
        let (book, mut body) = (&manuscript.book, Self::default());
        body.leaves.extend(lessons::sheet_rules(book, plan)?.into_iter().map(Leaf::display));
        for section in 0..manuscript.sections.len() {
            body.add_section(manuscript, plan, section)?;
            if book.answers == Answers::Section {
                let part = body.add_answers(manuscript, plan, Some(section))?;
                body.parts[section].parts.push(part);
            }
        }
        if book.hints {
            body.turn_to_recto(plan.has_openings());
            let (title, first) = (book.words.get("hints"), body.leaves.len());
            body.parts.push(Part::new(title, first));
            let (pages, places) = hints::pages(manuscript, &plan.page)?;
            let head = Head { section: title.into(), aside: book.title.clone() };
            body.leaves.extend(
                pages
                    .into_iter()
                    .map(|page| Leaf { head: Some(head.clone()), ..Leaf::display(page) }),
            );
            body.hint_leaves = places.into_iter().map(|page| first + page).collect();
        }
        if book.answers == Answers::Back {
            let part = body.add_answers(manuscript, plan, None)?;
            body.parts.push(part);
        }
        Ok(body)
    }

    fn turn_to_recto(&mut self, needed: bool) {
        if needed && self.leaves.len() % 2 == 1 {
            self.leaves.push(Leaf::default());
        }
    }

    fn add_section(&mut self, manuscript: &Manuscript, plan: &Plan, section: usize) -> Result<()> {
        let (book, puzzles) = (&manuscript.book, manuscript.sections[section].clone());
        self.turn_to_recto(plan.has_openings());
        let mut part = Part {
            puzzles: puzzles.clone(),
            ..Part::new(manuscript.section_title(section), self.leaves.len())
        };
        if plan.has_openings() && manuscript.sections.len() > 1 {
            self.leaves.push(Leaf::display(display::section_opening(manuscript, plan, section)?));
        }
        let mut leaf_of = Vec::with_capacity(puzzles.len());
        for (run, tilings) in plan.runs.iter().filter(|(run, _)| run.section == section) {
            for first in run.puzzles.clone().step_by(tilings.puzzles.count) {
                let on_page = first..run.puzzles.end.min(first + tilings.puzzles.count);
                // The back of a verso is no hiding place: it has just been read.
                self.turn_to_recto(book.answers == Answers::Overleaf);
                leaf_of.extend(on_page.clone().map(|_| self.leaves.len()));
                self.add_puzzles(manuscript, plan, &part.title, tilings, on_page);
            }
        }
        let mut start = puzzles.start;
        let levels = manuscript.puzzles[puzzles.clone()].chunk_by(|a, b| a.level == b.level);
        for alike in levels.filter(|_| book.sections[section].order == Order::Ramp) {
            let (level, range) = (alike[0].level, start..start + alike.len());
            let entry = Part::new(book.words.name(level), leaf_of[start - puzzles.start]);
            start = range.end;
            part.parts.push(Part { level: Some(level), puzzles: range, ..entry });
        }
        self.parts.push(part);
        Ok(())
    }

    fn add_puzzles(
        &mut self,
        manuscript: &Manuscript,
        plan: &Plan,
        title: &str,
        tilings: &Tilings,
        puzzles: Range<usize>,
    ) {
        let book = &manuscript.book;
        let slots = |tiling: &Arc<Tiling>| -> Vec<Slot> {
            let slot = |(at, puzzle)| Slot {
                puzzle,
                tiling: tiling.clone(),
                corner: tiling.corner(at),
                upside_down: false,
            };
            puzzles.clone().enumerate().map(slot).collect()
        };
        let levels = display::levels(book, &manuscript.puzzles[puzzles.clone()]);
        let head = Some(match plan.has_openings() && title != book.title {
            true if book.large_print || title.ends_with(&levels) => {
                Head { section: title.into(), aside: book.title.clone() }
            }
            true => Head { section: format!("{title}  ·  {levels}"), aside: book.title.clone() },
            false => Head { section: title.into(), aside: levels },
        });
        let mut leaf = Leaf { frame: None, slots: slots(&tilings.puzzles), head };
        if let (Answers::Footer, Some(strip)) = (book.answers, &tilings.answers) {
            let (body, tile) = (plan.page.body_size(), strip.tile_size());
            let mut divider = Frame::new(body);
            let y = body.height - strip.height() - plan.page.pt(7.0);
            divider.rule(Point::new(Length::ZERO, y), body.width, book.style.hairline());
            leaf.frame = Some(Arc::new(divider));
            leaf.slots.extend(slots(strip).into_iter().map(|slot| {
                let corner = Point::new(
                    body.width - slot.corner.x - tile.width,
                    body.height - slot.corner.y - tile.height,
                );
                Slot { corner, upside_down: true, ..slot }
            }));
        }
        self.leaves.push(leaf);
        if let (Answers::Overleaf, Some(tiling)) = (book.answers, &tilings.answers) {
            self.leaves.push(answer_leaf(manuscript, slots(tiling)));
        }
    }

    /// Adds the answers of one section, or of all.
    fn add_answers(
        &mut self,
        manuscript: &Manuscript,
        plan: &Plan,
        section: Option<usize>,
    ) -> Result<Part> {
        let runs = plan
            .runs
            .iter()
            .filter(|(run, _)| section.is_none_or(|section| run.section == section));
        let leaves = answer_leaves(manuscript, plan, runs);
        let would_face = plan.bound
            && self.leaves.len().is_multiple_of(2)
            && self.leaves.last().zip(leaves.first()).is_some_and(|(verso, recto)| {
                recto.slots.iter().any(|slot| verso.holds(slot.puzzle, Purpose::Puzzle))
            });
        let has_opening = would_face || (plan.has_openings() && section.is_none());
        self.turn_to_recto(has_opening);
        let part = Part::new(manuscript.book.words.get("answers"), self.leaves.len());
        if has_opening {
            self.leaves.push(Leaf::display(display::answers_opening(manuscript, plan, section)?));
        }
        self.leaves.extend(leaves);
        Ok(part)
    }
}

fn answer_leaf(manuscript: &Manuscript, slots: Vec<Slot>) -> Leaf {
    let book = &manuscript.book;
    let range = slots[0].puzzle..slots[slots.len() - 1].puzzle + 1;
    let aside = if range.len() > 1 { display::puzzle_range(book, &range) } else { String::new() };
    Leaf {
        frame: None,
        slots,
        head: Some(Head { section: book.words.get("answers").into(), aside }),
    }
}

/// Answers flow row by row, so that one kind follows another on the same page.
pub fn answer_leaves<'a>(
    manuscript: &Manuscript,
    plan: &Plan,
    runs: impl Iterator<Item = &'a (Run, Tilings)>,
) -> Vec<Leaf> {
    let height = plan.page.body_size().height + Length::HAIR / 2.0;
    let (mut pages, mut top, mut column): (Vec<Vec<Slot>>, _, _) = (vec![], Length::ZERO, 0);
    for (run, tiling) in runs.filter_map(|(run, tilings)| Some((run, tilings.answers.as_ref()?))) {
        for puzzle in run.puzzles.clone() {
            if let Some(last) = pages.last().and_then(|page| page.last()) {
                let is_alike = (last.tiling.tile_size(), last.tiling.columns)
                    == (tiling.tile_size(), tiling.columns);
                column += 1;
                if column >= tiling.columns || !is_alike {
                    (top, column) = (top + last.tiling.pitch(), 0);
                }
            }
            let most = manuscript.book.answers_per_page.map_or(usize::MAX, |_| tiling.count);
            let is_full = |page: &Vec<Slot>| {
                page.len() >= most
                    || (page.len() >= tiling.count && Arc::ptr_eq(&page[0].tiling, tiling))
            };
            if pages.last().is_none_or(is_full) || top + tiling.tile_size().height > height {
                pages.push(vec![]);
                (top, column) = (Length::ZERO, 0);
            }
            let corner = Point::new(tiling.corner(column).x, top);
            let last = pages.len() - 1;
            pages[last].push(Slot { puzzle, tiling: tiling.clone(), corner, upside_down: false });
        }
    }
    pages.into_iter().map(|slots| answer_leaf(manuscript, slots)).collect()
}
