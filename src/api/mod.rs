//! The library's front end. Whatever is public here is promised for ever, so it is kept small.

mod book;
mod puzzles;
mod request;
mod spec;

pub use book::Book;
pub use puzzles::{explain, grade};
#[cfg(all(test, feature = "cli"))]
pub use request::OPTIONS;
pub use request::{Generated, Request, generate};
pub use spec::Spec;
