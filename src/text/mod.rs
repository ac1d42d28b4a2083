//! The words that a book prints, before they are set in type.

mod breaks;
mod calendar;
mod capitals;
mod inline;
mod phrase;
mod words;

pub use breaks::{WORD_JOINER, with_safe_breaks};
pub use calendar::Date;
pub use inline::{Inline, Marks, Symbol};
pub use phrase::Phrase;
pub use words::{LANGUAGES, Word, WordKey, Words, filled};
