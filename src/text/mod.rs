//! The words that a book prints, before they are set in type.

mod breaks;
mod inline;
mod words;

pub use breaks::with_safe_breaks;
pub use inline::Inline;
pub use words::{LANGUAGES, Word, WordKey, Words};
