//! The words that a book prints, before they are set in type.

mod breaks;
mod calendar;
mod capitals;
mod inline;
mod phrase;
mod quotes;
mod words;

pub use breaks::{WORD_JOINER, with_safe_breaks};
pub use calendar::Date;
pub use inline::{Inline, Marks, Script, Symbol};
pub use phrase::Phrase;
pub use quotes::{Fragment, QUOTED};
pub use words::{LANGUAGES, Word, WordKey, Words, filled};
