//! The family of digits in cells: Sudoku and its variants, Suko, Kakuro, Calcudoku, Futoshiki and
//! Suguru.
//!
//! A variant has four parts, and each uses only those before it: its rules (`puzzle`), which compile
//! to the primitives of `logic`; its making (`make`); its painting (`paint`); and its teaching
//! (`teach`). A [`DigitKind`] holds all four, and `kind` and `interface` show it as a kind.

#[cfg(test)]
mod contract;
mod defaults;
mod definition;
mod interface;
mod kind;
mod logic;
mod make;
#[cfg(test)]
mod newspaper_tests;
mod operators;
mod paint;
mod puzzle;
mod reading;
mod regions;
mod rings;
mod teach;
#[cfg(test)]
mod tests;
mod variants;
mod words;

// The reader of other programs' grids needs these. Nothing else outside the family may.
pub use definition::DigitKind;
pub use logic::{Digit, Grid};
pub use puzzle::DigitProblem;
#[cfg(test)]
pub use puzzle::DigitPuzzle;
pub use regions::{CAGES, CageRecord};
pub use variants::*;
