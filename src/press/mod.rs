//! Preflight of the laid-out pages, and placing them on sheets to be folded.

mod impose;
mod language;
mod order;
mod own_files;
mod preflight;
mod survey;
#[cfg(test)]
mod tests;
mod transcript;

pub use impose::impose;
pub use preflight::{preflight, preflight_answers, preflight_cover};
