//! Printers' profiles, preflight of the laid-out pages, and folding pages onto sheets.

mod fold;
mod preflight;
mod profile;
#[cfg(test)]
mod tests;

pub use fold::{FOLD_MARGIN, impose, page_size, signature};
pub use preflight::preflight;
pub use profile::{CoverRules, Printer, Profile, Stock};
