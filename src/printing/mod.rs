//! The facts of printing: each printer's rules, and how sheets fold into pages.

mod fold;
mod printer;

pub use fold::{FOLD_MARGIN, Fold};
pub use printer::{CoverRules, Printer, Profile, Stock};
