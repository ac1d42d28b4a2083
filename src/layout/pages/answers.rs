//! Pages of answers.

use super::page::{Page, Slot};
use crate::draw::{Length, Point};
use crate::layout::furniture::Head;
use crate::layout::manuscript::Manuscript;
use crate::layout::plan::{Plan, Run, Tilings};
use crate::text::Word;
use std::sync::Arc;

pub fn answer_page(manuscript: &Manuscript, slots: Vec<Slot>) -> Page {
    let book = &manuscript.book;
    let range = slots[0].puzzle..slots[slots.len() - 1].puzzle + 1;
    let aside = if range.len() > 1 { manuscript.puzzle_range(&range) } else { String::new() };
    Page {
        body: None,
        slots,
        head: Some(Head { section: book.words.get(Word::Answers).into(), aside }),
    }
}

/// Answers flow row by row, so that one kind follows another on the same page.
pub fn answer_pages<'a>(
    manuscript: &Manuscript,
    plan: &Plan,
    runs: impl Iterator<Item = &'a (Run, Tilings)>,
) -> Vec<Page> {
    let height = plan.master.body_size().height + Length::HAIR / 2.0;
    let (mut pages, mut top, mut column): (Vec<Vec<Slot>>, _, _) = (vec![], Length::ZERO, 0);
    for (run, tiling) in runs.filter_map(|(run, tilings)| Some((run, tilings.answers.as_ref()?))) {
        for puzzle in run.puzzles.clone() {
            if let Some(last) = pages.last().and_then(|page| page.last()) {
                let is_alike = (last.tiling.tile_size(), last.tiling.columns)
                    == (tiling.tile_size(), tiling.columns);
                column += 1;
                if column >= tiling.columns || !is_alike {
                    top += last.tiling.pitch();
                    column = 0;
                }
            }
            let most = manuscript.book.parts.answers_per_page.map_or(usize::MAX, |_| tiling.count);
            let is_full = |page: &Vec<Slot>| {
                page.len() >= most
                    || (page.len() >= tiling.count && Arc::ptr_eq(&page[0].tiling, tiling))
            };
            if pages.last().is_none_or(is_full) || top + tiling.tile_size().height > height {
                pages.push(vec![]);
                top = Length::ZERO;
                column = 0;
            }
            let corner = Point::new(tiling.corner(column).x, top);
            let last = pages.len() - 1;
            pages[last].push(Slot { puzzle, tiling: tiling.clone(), corner, upside_down: false });
        }
    }
    pages.into_iter().map(|slots| answer_page(manuscript, slots)).collect()
}
