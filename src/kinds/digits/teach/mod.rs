//! What a solving path can teach: sentences, hints, and worked examples.

mod arithmetic;
mod cages;
mod examples;
mod explain;
mod first_steps;
mod guide;
mod hint;
mod lesson;
mod names;
mod narrator;
mod route;
mod runs;
mod teaching;
#[cfg(test)]
mod tests;
mod ways;
mod words;

pub use examples::{Subject, example};
pub use explain::{explain, next_steps};
pub use first_steps::first_steps;
pub use hint::hint;
pub use lesson::lesson;
pub use names::{cell_name, typed_cell_name};
pub use teaching::{Taught, Teaching};
pub use words::{DigitWord, StepWord};
#[cfg(test)]
pub use {examples::sample, lesson::Demonstration};
