//! What a solving path can teach: sentences, hints, and worked examples.

mod examples;
mod explain;
mod hint;

pub use examples::{lesson, sample};
pub use explain::{Explained, explain};
pub use hint::Hint;

use crate::logic::{Cell, Rules};
use crate::spec::Words;

/// `r3c5`, after its grid's letter where grids stand apart.
pub fn cell_name(rules: &Rules, cell: Cell, words: &Words) -> String {
    let site = rules.sites[cell];
    let name = words.fill("cell", &[("row", &(site.row + 1)), ("column", &(site.column + 1))]);
    site.part.map_or(name.clone(), |part| format!("{part}\u{a0}{name}"))
}

pub fn cell_names(rules: &Rules, cells: impl IntoIterator<Item = Cell>, words: &Words) -> String {
    cells.into_iter().map(|cell| cell_name(rules, cell, words)).collect::<Vec<_>>().join(", ")
}
