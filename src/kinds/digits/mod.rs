//! The family of digits in cells: Sudoku and its variants, Suko, Kakuro, Calcudoku, Futoshiki and
//! Suguru.
//!
//! A variant has four parts, and each uses only those before it: its rules (`problem`), which compile
//! to the primitives of `logic`; its making (`make`); its painting (`paint`); and its teaching
//! (`teach`). [`DigitKind`] and `interface` show the whole as a kind.

#[cfg(test)]
mod contract;
mod defaults;
mod interface;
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
mod variants;

// The reader of other programs' grids needs these. Nothing else outside the family may.
pub use kind::DigitKind;
pub use logic::{Digit, Grid};
pub use problem::DigitProblem;
#[cfg(test)]
pub use puzzle::DigitPuzzle;
pub use regions::{CAGES, CageRecord};
pub use variants::*;
