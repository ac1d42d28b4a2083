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
#[cfg(test)]
mod tests;
mod ways;

pub use examples::example;
pub use first_steps::first_steps;
pub use lesson::lesson;
pub use names::cell_name;
#[cfg(test)]
pub use {examples::sample, lesson::Demonstration};
