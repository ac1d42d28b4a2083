//! The order of a book's pages, their numbers, and drawing one of them.

mod answers;
mod body;
mod front;
mod page;
mod typeset;

pub use body::Body;
pub use front::Front;
pub use typeset::{Placed, Typeset};
