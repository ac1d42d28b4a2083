//! A spec as a form sees it, and the edits that a form makes to its text.

mod books;
mod consequences;
mod document;
mod edit;
mod editor;
mod form;
mod inline;
mod lines;
mod material;
mod old_copy;
mod outline;
mod pairing;
mod removal;
mod replay;
mod sections;
mod sequel;
mod shared;
#[cfg(test)]
mod tests;
mod text_files;
mod tree;
mod values;
mod wording;

pub use edit::{Action, Edit};
pub use form::Form;
pub use material::{needed_keys, suggestions};
pub use old_copy::{Dropped, dropped_changes};
pub use outline::Outline;
pub use removal::Removal;
pub use replay::replay;
pub use text_files::text_files;
pub use tree::{Change, KeyPath};
pub use wording::Vocabulary;

use super::Definition;
use super::keys::{BookKeys, SectionKeys};
use super::page_files::PageFileType;
use super::table::Keys;

pub fn book_definitions() -> Vec<Definition> {
    BookKeys::definitions()
}

pub fn section_definitions() -> Vec<Definition> {
    SectionKeys::definitions()
}

pub fn is_markdown(name: &str) -> bool {
    PageFileType::of(name) == Some(PageFileType::Markdown)
}
