//! The words that a book prints, before they are set in type.

mod calendar;
mod forms;
mod inline;
mod keys;
mod languages;
mod phrase;
mod quotes;
mod template;
mod words;

pub use calendar::Date;
pub use forms::{IN_DATE, MONTH_FORMS, OTHER, Plurals, Translation, forms_of};
pub use inline::{Inline, Marks, Script, Symbol, WORD_JOINER, with_safe_breaks};
pub use keys::{Word, WordKey};
pub use languages::{BuiltIn, LANGUAGES, WordPath};
pub use phrase::Phrase;
pub use quotes::{Fragment, QUOTED};
pub use template::{filled, placeholders};
pub use words::Words;
