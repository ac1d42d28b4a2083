//! The facts of printing: each printer's rules, and how sheets fold into pages.

mod binding;
mod cover;
mod fold;
mod paper;
mod printer;

pub use binding::{Binding, BindingRules};
pub use cover::{CoverRules, SpineRule};
pub use fold::{FOLD_MARGIN, Fold};
pub use paper::{Ink, SpecialPaper, Stock, StockAndInk};
pub use printer::{Printer, Profile};
