//! The decisions that need no puzzles: the page, the front matter, and the size of every grid.

mod advice;
mod attempt;
mod compaction;
mod coverage;
mod crowding;
mod dealing;
mod fitting;
mod mosaic;
mod omissions;
mod outline;
mod packing;
mod rules;
mod run;
mod smallest;
mod tiling;
mod turn_choices;

pub use advice::small_cells;
pub use attempt::{Gutters, Plan, PlanOptions, Planner};
pub use compaction::{Compaction, is_answer_size_open};
pub use coverage::check_puzzle_texts;
pub use dealing::{InsetAnswers, Load};
pub use fitting::{Inset, reference_words, way_back};
pub use omissions::omissions;
pub use outline::runs_on;
pub use packing::{Ending, pack};
pub use rules::{ShortRules, is_unexplained, taught_boards};
pub use run::Run;
pub use tiling::{Tile, Tiling};
pub use turn_choices::{TurnChoice, turn_choices};

use crate::error::Result;
use crate::spec::Book;
use advice::Adviser;
use attempt::PlanError;

/// Plans a book with its own settings, or says which to change.
pub fn plan(book: &Book, runs: &[Run], options: &PlanOptions) -> Result<Plan> {
    Planner::new(book, runs, options).attempt().map_err(|failure| match failure {
        PlanError::Page(error) => error,
        PlanError::Crowded { runs: crowded } => crowding::refusal(book, runs, options, &crowded),
        PlanError::Grids { run, purpose } => Adviser { book, runs, options, run }.refusal(purpose),
    })
}

/// The plan that follows from the spec alone, before there are puzzles.
pub fn from_spec(book: &Book) -> Result<Plan> {
    plan(book, &Run::from_spec(book)?, &PlanOptions::usual(book))
}

/// Whether the grids of `runs` fit the page, even with the gutter that their pages need.
pub fn has_room(book: &Book, runs: &[Run]) -> bool {
    let attempt = |options: &PlanOptions| Planner::new(book, runs, options).attempt();
    let options = PlanOptions::usual(book);
    attempt(&options).is_ok_and(|plan| {
        let gutter = book.format.least_gutter(plan.fewest_pages(book));
        // A page budget may yet make the book thinner.
        gutter <= options.gutter
            || book.format.max_pages.is_some()
            || attempt(&PlanOptions { gutter, ..options }).is_ok()
    })
}

/// Whether the grids that are known from the spec fit the page.
pub fn may_fit(book: &Book) -> Result<bool> {
    Ok(has_room(book, &Run::from_spec(book)?))
}

/// The book in the first of its styles that `fits`. A theme's or a face's need for room is no
/// reason to print nothing, so its own style is followed by ever plainer ones.
pub fn choose_style(book: &Book, fits: impl Fn(&Book) -> Result<bool>) -> Result<Option<Book>> {
    for styled in [book.clone()].into_iter().chain(book.plainer()) {
        if fits(&styled)? {
            return Ok(Some(styled));
        }
    }
    Ok(None)
}

/// The book in the style that its plan has room for. One that cannot be set in any style is
/// refused, before any puzzle is made.
pub fn check(book: &Book) -> Result<Book> {
    coverage::check(book)?;
    if let Some(styled) = choose_style(book, may_fit)? {
        return Ok(styled);
    }
    // Advice needs the real sizes: those in a lock or an original, and those of the lists of words.
    let has_words = book.sections.iter().any(|section| section.material.is_some());
    let needs_puzzles = has_words || book.original.is_some() || book.is_frozen();
    match book.with_smaller_grids().last() {
        Some(smallest) if needs_puzzles || choose_style(&smallest, may_fit)?.is_some() => {}
        smallest => drop(from_spec(smallest.as_ref().unwrap_or(book))?),
    }
    Ok(book.clone())
}
