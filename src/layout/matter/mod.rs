//! What the pages around the puzzles say. Each is a function that returns content.

mod claims;
mod contents;
mod cover;
mod front;
mod index;
mod lessons;
mod openings;
mod phrases;
mod prose;
mod remarks;
mod variety;
mod volume;

pub use claims::false_claims;
pub use contents::{bookmark, listed, part_division};
pub use cover::{CountLine, CoverContent, SideContent, SpineContent};
pub use front::{
    belongs_to, certificate, copyright_page, introduction, notes, pieces, small_print, title_page,
};
pub use index::index;
pub use lessons::{Lessons, RulePlaces, how_to_play, opening_rules, sheet_rules, with_first_step};
pub use openings::{answers_opening, level_opening, section_opening};
pub use remarks::{padding_note, remarks};
