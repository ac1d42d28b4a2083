//! The decisions that need no puzzles: the page, the front matter, and the size of every grid.

mod advice;
mod attempt;
mod coverage;
mod economy;
mod fitting;
mod omissions;
mod outline;
mod rules;
mod run;
mod tiling;

pub use advice::small_cells;
pub use attempt::{GridSize, Gutters, Plan, Terms};
pub use economy::Economy;
pub use fitting::{Inset, Tilings, reference_words, way_back};
pub use omissions::omissions;
pub use rules::{ShortRules, is_unexplained, may_share_a_page, taught_boards};
pub use run::Run;
pub use tiling::Tiling;

use crate::error::Result;
use crate::spec::Book;
use advice::Adviser;
use attempt::Unplanned;
use fitting::Misfit;

/// Plans a book with its own settings, or says which to change.
pub fn plan(book: &Book, runs: Vec<Run>, terms: &Terms) -> Result<Plan> {
    Plan::attempt(book, runs.clone(), terms, None).map_err(|failure| match failure {
        Unplanned::Page(error) => error,
        Unplanned::Grids(Misfit { run, purpose }) => {
            Adviser { book, runs: &runs, terms, run }.refusal(purpose)
        }
    })
}

/// The plan that the spec alone foretells.
pub fn foreseen(book: &Book) -> Result<Plan> {
    plan(book, Run::foreseen(book)?, &Terms::new(book, Economy::default()))
}

/// Refuses, before any puzzle is made, a book that cannot be set.
pub fn check(book: &Book) -> Result<()> {
    coverage::check(book)?;
    foreseen(book).map(drop)
}
