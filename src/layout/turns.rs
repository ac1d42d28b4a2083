//! How many puzzles each section puts on a page, in a book whose sections take turns.
//!
//! The running order depends on that, so it is settled before the book is laid out.

use super::budget::{can_fit, page_limit};
use super::manuscript::Manuscript;
use super::plan::{self, Compaction, PlanOptions, Planner, Run};
use crate::error::Result;
use crate::kinds::Puzzle;
use crate::monitor::Monitor;
use crate::spec::Book;
use itertools::Itertools;

/// The usual count for each section, or with a page budget the lowest that keeps to it.
pub fn per_turn(
    book: &Book,
    seed: &str,
    sections: &[Vec<Puzzle>],
    monitor: &Monitor,
) -> Result<Vec<usize>> {
    let manuscript = |book: &Book, per_turn: &[usize]| {
        Manuscript::new(book.clone(), seed.into(), sections, per_turn)
    };
    let has_budget = page_limit(book).is_some() && !book.fills();
    let mut densest = vec![1; sections.len()];
    for styled in [book.clone()].into_iter().chain(book.plainer()) {
        for choice in choices(&manuscript(&styled, &[])?, has_budget) {
            if !has_budget || can_fit(&manuscript(&styled, &choice)?, monitor)? {
                return Ok(choice);
            }
            densest = choice;
        }
    }
    // Layout will say why the book does not fit.
    Ok(densest)
}

/// The counts to try, from the largest puzzles to the smallest; none if the grids do not fit the page.
/// The manuscript's own turns must not be settled yet.
pub fn choices(manuscript: &Manuscript, has_budget: bool) -> Vec<Vec<usize>> {
    let book = &manuscript.book;
    let runs = Run::all_in(manuscript);
    let compactions = match has_budget && plan::has_room(book, &runs) {
        true => Compaction::for_puzzles(book, &runs),
        false => vec![Compaction::default()],
    };
    let counts = |compaction: Compaction| {
        let options = PlanOptions { compaction, ..PlanOptions::usual(book) };
        let plan = Planner::new(book, &runs, &options).attempt().ok()?;
        let count = |section: usize| {
            let own = plan.runs.iter().filter(|(run, _)| run.section == section);
            own.map(|(_, tilings)| tilings.puzzles.count).min().unwrap_or(1)
        };
        (!plan.is_cramped(book)).then(|| Vec::from_iter((0..book.sections.len()).map(count)))
    };
    compactions.into_iter().filter_map(counts).unique().collect()
}
