//! The family of digits in cells: Sudoku and its variants, Suko, Kakuro, Calcudoku, Futoshiki and
//! Suguru.
//!
//! A [`Variant`] compiles its rules to the primitives of `logic`. One ladder of techniques, one
//! digger and one painter then serve them all, and [`DigitKind`] shows the result as a kind.

#[cfg(test)]
mod contract;
mod kind;
mod logic;
mod make;
#[cfg(test)]
mod newspaper_tests;
mod operators;
mod paint;
mod problem;
mod puzzle;
mod reading;
mod regions;
mod teach;
#[cfg(test)]
mod tests;
mod variant;
mod variants;

// The reader of other programs' grids needs these. Nothing else outside the family may.
pub use kind::DigitKind;
pub use logic::{Digit, Grid};
pub use problem::DigitProblem;
#[cfg(test)]
pub use puzzle::DigitPuzzle;
pub use regions::CageRecord;
pub use variants::*;
