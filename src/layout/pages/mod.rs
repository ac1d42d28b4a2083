//! The order of a book's pages, their numbers, and drawing one of them.

mod answers;
mod chapters;
mod heads;
mod own_pdf;
mod page;
mod puzzles;
mod sequence;
mod typeset;

pub use chapters::HelpCache;
pub use sequence::Sequence;
pub use typeset::{PuzzlePlace, Typeset};
