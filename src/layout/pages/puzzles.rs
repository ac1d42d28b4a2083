//! The places of a page's puzzles, and of any answers among them.

use super::{Page, Slot};
use crate::draw::{Frame, Length, Point};
use crate::kinds::Purpose;
use crate::layout::plan::{Inset, InsetAnswers, Load, Plan, Tile};
use crate::spec::{Answers, Arrange, Book};

/// Between the answers at a page's foot and the rule over them, in points.
const UNDER_FOOTER_RULE: f32 = 7.0;

/// The places of one page's puzzles.
pub fn slots(book: &Book, plan: &Plan, load: &Load) -> Vec<Slot> {
    if let Some(tiles) = &load.tiles {
        return load
            .puzzles
            .iter()
            .zip(tiles)
            .map(|(&puzzle, tile)| Slot::new(puzzle, tile))
            .collect();
    }
    let mut slots = tiled(plan, &load.puzzles, Purpose::Puzzle);
    let tilings = plan.tilings_of(load.puzzles[0]);
    let tiling = &tilings.puzzles;
    // Where kinds take turns, any page may be short of a puzzle, and must not look unfinished.
    let in_last_row = slots.len() % tiling.columns;
    if book.numbering.arrange == Arrange::Alternate && in_last_row > 0 {
        let unused = tiling.corner(tiling.columns - 1).x - tiling.corner(in_last_row - 1).x;
        slots.iter_mut().rev().take(in_last_row).for_each(|slot| slot.corner.x += unused / 2.0);
    }
    slots
}

/// The places that their runs' tilings give to some puzzles, or to their answers.
pub fn tiled(plan: &Plan, puzzles: &[usize], purpose: Purpose) -> Vec<Slot> {
    let slot = |(index, &puzzle): (usize, &usize)| {
        let tiling = match purpose {
            Purpose::Puzzle => plan.tilings_of(puzzle).puzzles.clone(),
            Purpose::Answer => plan.tilings_of(puzzle).answers.clone()?,
        };
        Some(Slot { puzzle, corner: tiling.corner(index), tiling, upside_down: false })
    };
    puzzles.iter().enumerate().filter_map(slot).collect()
}

/// Adds the answers of `answered` to the page of `load`: upside down if that is their own.
pub fn add_answers(page: &mut Page, load: &Load, answered: &[usize], book: &Book, plan: &Plan) {
    let body = plan.master.body_size();
    let (tiles, height) = match &load.inset {
        InsetAnswers::Strip(strip) => (strip.tiles.clone(), Some(strip.height)),
        _ => insets(answered, plan),
    };
    let upside_down = book.parts.answers == Answers::Footer;
    for (&puzzle, Tile { corner, tiling }) in answered.iter().zip(tiles) {
        let tile = tiling.tile_size();
        let corner = match height {
            _ if upside_down => {
                Point::new(body.width - corner.x - tile.width, body.height - corner.y - tile.height)
            }
            Some(height) => corner.shifted(body.height - height, 0.0, 1.0),
            None => corner,
        };
        page.slots.push(Slot { puzzle, tiling, corner, upside_down });
    }
    if let Some(height) = height {
        let mut divider = Frame::new(body);
        let y = body.height - height - plan.master.pt(UNDER_FOOTER_RULE);
        divider.rule(Point::new(Length::ZERO, y), body.width, book.style.hairline());
        page.body = Some(divider.into());
    }
}

/// The answers that their runs' tilings leave room for, with their height if they are at the foot.
fn insets(answered: &[usize], plan: &Plan) -> (Vec<Tile>, Option<Length>) {
    let width = plan.master.body_size().width;
    let tile = |(index, &puzzle): (usize, &usize)| {
        let tilings = plan.tilings_of(puzzle);
        let Inset { tiling, is_beside } = tilings.inset.as_ref()?;
        let corner = if *is_beside {
            let foot = tilings.puzzles.corner(index).y + tilings.puzzles.grid().bottom();
            Point::new(width - tiling.width, foot - tiling.grid().bottom())
        } else {
            tiling.corner(index)
        };
        Some(Tile { corner, tiling: tiling.clone() })
    };
    let at_foot = plan.tilings_of(answered[0]).inset.as_ref().filter(|inset| !inset.is_beside);
    let tiles = answered.iter().enumerate().filter_map(tile).collect();
    (tiles, at_foot.map(|inset| inset.tiling.area.height))
}
