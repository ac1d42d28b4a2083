//! Preflight of the laid-out pages, and placing them on sheets to be folded.

mod impose;
mod preflight;
#[cfg(test)]
mod tests;

pub use impose::impose;
pub use preflight::preflight;
