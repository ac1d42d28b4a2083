//! The decisions that need no puzzles: the page, the front matter, and the size of every grid.

mod advice;
mod attempt;
mod coverage;
mod fitting;
mod run;
mod tiling;

pub use advice::small_cells;
pub use attempt::{GridSize, Plan};
pub use fitting::Tilings;
pub use run::Run;
pub use tiling::Tiling;

use crate::draw::Length;
use crate::error::Result;
use crate::spec::Book;
use advice::Adviser;
use attempt::Unplanned;
use fitting::Misfit;

/// Plans a book with its own settings, or says which to change.
pub fn plan(book: &Book, runs: Vec<Run>, gutter: Length) -> Result<Plan> {
    Plan::attempt(book, runs.clone(), gutter, None).map_err(|failure| match failure {
        Unplanned::Page(error) => error,
        Unplanned::Grids(Misfit { run, purpose }) => {
            Adviser { book, runs: &runs, gutter, run }.refusal(purpose)
        }
    })
}

/// Refuses, before any puzzle is made, a book that cannot be set.
pub fn check(book: &Book) -> Result<()> {
    coverage::check(book)?;
    plan(book, Run::foreseen(book)?, book.format.profile().gutter(0)).map(drop)
}
