//! The lengths that the turns of a book's sections could have.

use super::{Compaction, PlanOptions, Planner, Run, has_room};
use crate::layout::manuscript::Manuscript;
use itertools::Itertools;

/// The counts for each section to try, from the largest puzzles to the smallest; none if the grids do not fit the page.
/// The manuscript's own turns must not be settled yet.
pub fn turn_choices(manuscript: &Manuscript, has_budget: bool) -> Vec<Vec<usize>> {
    let book = &manuscript.book;
    let runs = Run::all_in(manuscript);
    let compactions = match has_budget && has_room(book, &runs) {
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
