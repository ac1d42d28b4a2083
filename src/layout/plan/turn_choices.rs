//! The lengths that the turns of a book's sections could have.

use super::{Compaction, Plan, PlanOptions, Planner, Run};
use crate::layout::manuscript::Manuscript;
use crate::spec::PerPage;

pub struct TurnChoice {
    /// How many puzzles each section puts on a page.
    pub per_turn: Vec<usize>,
    /// The step of a budget that gives those counts.
    pub compaction: Compaction,
}

/// From the largest puzzles to the smallest; none if the grids do not fit the page. The manuscript's
/// own turns must not be settled yet.
pub fn turn_choices(manuscript: &Manuscript, has_budget: bool) -> Vec<TurnChoice> {
    let book = &manuscript.book;
    let runs = Run::all_in(manuscript);
    let plan = |compaction: &Compaction| -> Option<Plan> {
        let options = PlanOptions { compaction: compaction.clone(), ..PlanOptions::usual(book) };
        Planner::new(book, &runs, &options).attempt().ok().filter(|plan| !plan.is_cramped(book))
    };
    let choice = |counts: &[usize], compaction: Compaction| {
        let count = |section: usize| {
            let own = runs.iter().zip(counts).filter(|(run, _)| run.section == section);
            let least = own.map(|(_, &count)| count).min().unwrap_or(1);
            book.sections[section].per_page.map_or(least, PerPage::count)
        };
        TurnChoice { per_turn: (0..book.sections.len()).map(count).collect(), compaction }
    };
    let Some(usual) = plan(&Compaction::default()) else { return vec![] };
    let counts = Vec::from_iter(usual.runs.iter().map(|(_, tilings)| tilings.puzzles.count));
    let mut steps = if has_budget { Compaction::for_puzzles(book, &runs) } else { vec![] };
    steps.truncate(steps.partition_point(|step| plan(step).is_some()));
    if steps.is_empty() {
        steps.push(Compaction::default());
    }
    let of_step =
        |step: Compaction| choice(step.per_page.clone().as_deref().unwrap_or(&counts), step);
    steps.into_iter().map(of_step).collect()
}
