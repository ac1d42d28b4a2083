//! Which puzzles share a page, and the places of those and of any answers among them.

use super::page::{Page, Slot};
use crate::draw::{Frame, Length, Point};
use crate::layout::furniture::Head;
use crate::layout::manuscript::Manuscript;
use crate::layout::plan::{Inset, Plan, Tiling, Tilings, may_share_a_page};
use crate::spec::{Answers, Book};
use std::sync::Arc;

/// Between the answers at a page's foot and the rule over them, in points.
const UNDER_FOOTER_RULE: f32 = 7.0;

/// The puzzles of one page.
pub struct PagePuzzles<'a> {
    pub puzzles: Vec<usize>,
    /// One for each puzzle. All have their tiles in the same places.
    tilings: Vec<&'a Tilings>,
}

impl<'a> PagePuzzles<'a> {
    /// Deals the running order into pages. A change of run starts a page, unless the new run begins
    /// there, needs no opening and has grids like those before.
    pub fn all_in(manuscript: &Manuscript, plan: &'a Plan) -> Vec<Self> {
        let book = &manuscript.book;
        let mut loads: Vec<Self> = vec![];
        for &puzzle in manuscript.all() {
            let (run, tilings) = plan.run_of(puzzle);
            let joins = |last: &&mut Self| {
                let (before, _) = plan.run_of(puzzle - 1);
                let runs_on = || {
                    puzzle == run.puzzles[0]
                        && may_share_a_page(before, run, &plan.outline)
                        && (before.section == run.section || book.parts.answers != Answers::Section)
                        && (before.board == run.board || !plan.lacks_kind_names)
                        && last.tilings[0].is_like(tilings)
                };
                last.puzzles.len() < tilings.puzzles.count
                    && (std::ptr::eq(before, run) || runs_on())
            };
            match loads.last_mut().filter(joins) {
                Some(last) => {
                    last.puzzles.push(puzzle);
                    last.tilings.push(tilings);
                }
                None => loads.push(Self { puzzles: vec![puzzle], tilings: vec![tilings] }),
            }
        }
        loads
    }

    /// A slot for each puzzle that `place` gives a tiling and a corner.
    fn slots(
        &self,
        place: impl Fn(usize, &'a Tilings) -> Option<(&'a Arc<Tiling>, Point)>,
    ) -> Vec<Slot> {
        let slot = |(index, (puzzle, &tilings))| {
            let (tiling, corner) = place(index, tilings)?;
            Some(Slot { puzzle, tiling: tiling.clone(), corner, upside_down: false })
        };
        self.puzzles.iter().copied().zip(&self.tilings).enumerate().filter_map(slot).collect()
    }

    pub fn page(&self, head: Head) -> Page {
        let slots =
            self.slots(|index, tilings| Some((&tilings.puzzles, tilings.puzzles.corner(index))));
        Page::of_grids(slots, head)
    }

    /// Its answers, for a page of their own.
    pub fn answers(&self) -> Vec<Slot> {
        self.slots(|index, tilings| {
            tilings.answers.as_ref().map(|tiling| (tiling, tiling.corner(index)))
        })
    }

    /// Whether its answers fit the room that the page of `next` keeps for answers.
    pub fn fits_among(&self, next: &PagePuzzles) -> bool {
        self.tilings[0].is_like(next.tilings[0])
    }

    /// Adds its answers to a page of puzzles: upside down if that is their own.
    pub fn add_answers_to(&self, page: &mut Page, book: &Book, plan: &Plan) {
        let body = plan.master.body_size();
        let upside_down = book.parts.answers == Answers::Footer;
        let slots = self.slots(|index, tilings| {
            let inset = tilings.inset.as_ref()?;
            if !upside_down {
                return Some((&inset.tiling, inset.corner(index, &tilings.puzzles, body)));
            }
            let (corner, tile) = (inset.tiling.corner(index), inset.tiling.tile_size());
            Some((
                &inset.tiling,
                Point::new(
                    body.width - corner.x - tile.width,
                    body.height - corner.y - tile.height,
                ),
            ))
        });
        page.slots.extend(slots.into_iter().map(|slot| Slot { upside_down, ..slot }));
        if let Some(Inset { tiling, is_beside: false }) = &self.tilings[0].inset {
            let mut divider = Frame::new(body);
            let y = body.height - tiling.height() - plan.master.pt(UNDER_FOOTER_RULE);
            divider.rule(Point::new(Length::ZERO, y), body.width, book.style.hairline());
            page.body = Some(divider.into());
        }
    }
}
