//! Which puzzles share a page, and the places of those and of any answers among them.

use super::{Page, Slot};
use crate::draw::{Frame, Length, Point};
use crate::kinds::Purpose;
use crate::layout::manuscript::Manuscript;
use crate::layout::plan::{Inset, Plan, may_share_a_page};
use crate::spec::{Answers, Book};

/// Between the answers at a page's foot and the rule over them, in points.
const UNDER_FOOTER_RULE: f32 = 7.0;

/// Deals the running order into pages. A change of run starts a page, unless the new run begins
/// there, needs no opening and has grids like those before.
pub fn deal(manuscript: &Manuscript, plan: &Plan) -> Vec<Vec<usize>> {
    let book = &manuscript.book;
    let mut loads: Vec<Vec<usize>> = vec![];
    for &puzzle in manuscript.all() {
        let (run, tilings) = plan.run_of(puzzle);
        let joins = |load: &[usize]| {
            let (before, _) = plan.run_of(puzzle - 1);
            let runs_on = || {
                puzzle == run.puzzles[0]
                    && may_share_a_page(before, run, &plan.outline)
                    && (before.section == run.section || book.parts.answers != Answers::Section)
                    && (before.board == run.board || !plan.lacks_kind_names)
                    && plan.tilings_of(load[0]).is_like(tilings)
            };
            load.len() < tilings.puzzles.count && (std::ptr::eq(before, run) || runs_on())
        };
        match loads.last_mut() {
            Some(load) if joins(load) => load.push(puzzle),
            _ => loads.push(vec![puzzle]),
        }
    }
    loads
}

/// The places of one page's puzzles, or of their answers on a page of their own.
pub fn slots(plan: &Plan, load: &[usize], purpose: Purpose) -> Vec<Slot> {
    let slot = |(index, &puzzle): (usize, &usize)| {
        let tiling = match purpose {
            Purpose::Puzzle => plan.tilings_of(puzzle).puzzles.clone(),
            Purpose::Answer => plan.tilings_of(puzzle).answers.clone()?,
        };
        Some(Slot { puzzle, corner: tiling.corner(index), tiling, upside_down: false })
    };
    load.iter().enumerate().filter_map(slot).collect()
}

/// Adds the answers of `load` to a page of puzzles: upside down if that is their own.
pub fn add_insets(page: &mut Page, load: &[usize], book: &Book, plan: &Plan) {
    let body = plan.master.body_size();
    let upside_down = book.parts.answers == Answers::Footer;
    for (index, &puzzle) in load.iter().enumerate() {
        let tilings = plan.tilings_of(puzzle);
        let Some(Inset { tiling, is_beside }) = &tilings.inset else { continue };
        let (own, tile) = (tiling.corner(index), tiling.tile_size());
        let corner = if upside_down {
            Point::new(body.width - own.x - tile.width, body.height - own.y - tile.height)
        } else if *is_beside {
            let foot = tilings.puzzles.corner(index).y + tilings.puzzles.grid().bottom();
            Point::new(body.width - tiling.width, foot - tiling.grid().bottom())
        } else {
            own.shifted(body.height - tiling.area.height, 0.0, 1.0)
        };
        page.slots.push(Slot { puzzle, tiling: tiling.clone(), corner, upside_down });
    }
    if let Some(Inset { tiling, is_beside: false }) = &plan.tilings_of(load[0]).inset {
        let mut divider = Frame::new(body);
        let y = body.height - tiling.area.height - plan.master.pt(UNDER_FOOTER_RULE);
        divider.rule(Point::new(Length::ZERO, y), body.width, book.style.hairline());
        page.body = Some(divider.into());
    }
}
