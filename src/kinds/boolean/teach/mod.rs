//! The family's examples, lessons and hints.

mod explain;
mod hint;
mod lesson;
mod narrator;

pub use explain::{advise, described};
pub use hint::hint;
pub use lesson::example;
pub use narrator::{BooleanNarrator, side_name};
