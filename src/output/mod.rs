//! Frames as PDF, SVG and PNG.

mod pdf;
mod png;
mod svg;
#[cfg(test)]
mod tests;

pub use pdf::pdf;
pub use png::png;
pub use svg::svg;
