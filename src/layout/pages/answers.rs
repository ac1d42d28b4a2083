//! Pages of answers.

use super::{Page, Slot, puzzles};
use crate::draw::{Length, Point, Size};
use crate::kinds::Purpose;
use crate::layout::furniture::Head;
use crate::layout::manuscript::Manuscript;
use crate::layout::plan::{Ending, Load, Plan, Tile, Tiling, pack};
use crate::text::Word;
use std::sync::Arc;

/// Answers that have a page to themselves are tried at these multiples of their usual size.
const ALONE_SCALES: [f32; 5] = [2.1, 1.6, 1.2, 0.9, 0.0];

fn answer_page(manuscript: &Manuscript, plan: &Plan, slots: Vec<Slot>) -> Page {
    let answers = manuscript.book.words.get(Word::Answers);
    let range = manuscript.key_range(&Vec::from_iter(slots.iter().map(|slot| slot.puzzle)));
    // Where the title takes the aside's place, a teacher must still see whose answers these are.
    let needs_range = plan.master.is_titled && manuscript.book.numbering.versions.is_some();
    let name = if needs_range { format!("{answers}  ·  {range}") } else { answers.into() };
    Page::of_grids(slots, Head::new(name, range))
}

/// The pages for the answers of one page of puzzles: a single one, if they can be made to fit it.
pub fn answers_of_a_page(manuscript: &Manuscript, plan: &Plan, load: &Load) -> Vec<Page> {
    if load.are_alike {
        return vec![answer_page(
            manuscript,
            plan,
            puzzles::tiled(plan, &load.puzzles, Purpose::Answer),
        )];
    }
    let mut tries = ALONE_SCALES
        .into_iter()
        .map(|scale| packed(manuscript, plan, &load.puzzles, scale, Ending::Justified));
    let roomiest = tries.next().unwrap_or_default();
    if roomiest.len() == 1 {
        roomiest
    } else {
        tries.find(|pages| pages.len() == 1).unwrap_or(roomiest)
    }
}

fn packed(
    manuscript: &Manuscript,
    plan: &Plan,
    puzzles: &[usize],
    scale: f32,
    ending: Ending,
) -> Vec<Page> {
    let sizes = Vec::from_iter(puzzles.iter().map(|&own| plan.tilings_of(own).answer_sizes()));
    let mut puzzles = puzzles.iter();
    let page = |tiles: Vec<Tile>| {
        let slots =
            tiles.iter().zip(puzzles.by_ref()).map(|(tile, &puzzle)| Slot::new(puzzle, tile));
        answer_page(manuscript, plan, slots.collect())
    };
    pack(&sizes, plan.master.body_size(), scale, ending).into_iter().map(page).collect()
}

/// Answers side by side, which may be of several runs that are drawn at one size.
struct AnswerRow<'a> {
    tiling: &'a Arc<Tiling>,
    answers: Vec<(usize, &'a Arc<Tiling>)>,
}

impl AnswerRow<'_> {
    fn takes(&self, other: &Tiling) -> bool {
        let shape = |tiling: &Tiling| {
            let Size { width, height } = tiling.tile_size();
            (width.rounded(), height.rounded(), tiling.columns)
        };
        self.answers.len() < self.tiling.columns && shape(self.tiling) == shape(other)
    }
}

/// The answers to `puzzles` flow row by row, so that one kind follows another on the same page.
pub fn answer_pages(manuscript: &Manuscript, plan: &Plan, puzzles: &[usize]) -> Vec<Page> {
    if plan.packs_answers(&manuscript.book) {
        return packed(manuscript, plan, puzzles, 1.0, Ending::Short);
    }
    let height = plan.master.body_size().height + Length::HAIR / 2.0;
    let is_limited = manuscript.book.parts.answers_per_page.is_some();
    let mut pages: Vec<Vec<AnswerRow>> = vec![];
    for &puzzle in puzzles {
        let Some(tiling) = &plan.tilings_of(puzzle).answers else { continue };
        let rows = pages.last().map_or(&[][..], Vec::as_slice);
        let held: usize = rows.iter().map(|row| row.answers.len()).sum();
        let is_full = rows.is_empty()
            || (held >= tiling.count && (is_limited || rows[0].tiling.is_like(tiling)));
        let is_beside = !is_full && rows.last().is_some_and(|row| row.takes(tiling));
        let top: Length = rows.iter().map(|row| row.tiling.pitch()).sum();
        if is_full || (!is_beside && top + tiling.tile_size().height > height) {
            pages.push(vec![]);
        }
        let last = pages.len() - 1;
        match pages[last].last_mut().filter(|_| is_beside) {
            Some(row) => row.answers.push((puzzle, tiling)),
            None => pages[last].push(AnswerRow { tiling, answers: vec![(puzzle, tiling)] }),
        }
    }
    let page = |(index, rows): (usize, &Vec<AnswerRow>)| {
        answer_page(manuscript, plan, slots(rows, index + 1 == pages.len()))
    };
    pages.iter().enumerate().map(page).collect()
}

/// A short row is centred, or it would leave a hole. The very last keeps its places.
fn slots(rows: &[AnswerRow], is_last_page: bool) -> Vec<Slot> {
    let mut slots = vec![];
    let mut top = Length::ZERO;
    for (index, row) in rows.iter().enumerate() {
        let left = |column: usize| row.tiling.corner(column).x;
        let unused = left(row.tiling.columns - 1) - left(row.answers.len() - 1);
        let indent =
            if is_last_page && index + 1 == rows.len() { Length::ZERO } else { unused / 2.0 };
        for (column, &(puzzle, tiling)) in row.answers.iter().enumerate() {
            let corner = Point::new(left(column) + indent, top);
            slots.push(Slot { puzzle, tiling: tiling.clone(), corner, upside_down: false });
        }
        top += row.tiling.pitch();
    }
    slots
}
