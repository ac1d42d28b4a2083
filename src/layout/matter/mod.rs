//! What the pages around the puzzles say. Each is a function that returns content.

mod contents;
mod cover;
mod front;
mod isbn;
mod lessons;
mod openings;
mod prose;
mod remarks;

pub use contents::Division;
pub use cover::{CoverContent, cover};
pub use front::front_matter;
pub use lessons::{hints, sheet_rules};
pub use openings::{answers_opening, section_opening};
pub use remarks::remarks;
