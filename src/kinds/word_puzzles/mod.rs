//! The family of puzzles that are made of words: word searches, criss-crosses and crosswords.
//!
//! `supply` turns a section's settings into an [`Order`](compiler::Order) for each puzzle, and each
//! kind's [`Compiler`](compiler::Compiler) makes a grid of that.

mod canvas;
mod compiler;
mod criss_cross;
mod crossword;
mod example;
mod help;
mod interlock;
pub mod keys;
mod orthography;
mod reading;
mod room;
mod search;
mod supply;
#[cfg(test)]
mod tests;
mod word;
mod wording;

pub(super) use canvas::runs_from_the_right;
pub use criss_cross::CrissCross;
pub use crossword::Crossword;
pub(super) use orthography::is_letter;
pub use search::WordSearch;
pub use supply::{BuiltInTopic, built_in_topics};
