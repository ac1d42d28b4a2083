//! The library's front end. Whatever is public here is promised for ever, so it is kept small.

mod book;
mod puzzles;
mod request;
mod spec;

pub use book::Book;
pub use puzzles::{explain, grade};
pub use request::{Generated, Request};
pub use spec::Spec;
