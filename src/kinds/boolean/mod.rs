//! The family of yes-or-no puzzles: Binary, Star Battle, Bridges and Slitherlink.
//!
//! The answer to each is a set of boolean *variables*, which are on or off: 1s, stars, bridges or
//! lines. So one ladder, one prover and one teacher serve them all. Each is a `BooleanKind`, which
//! adds its records, its picture and its maker.

mod canvas;
mod fingerprint;
mod interface;
mod kind;
mod logic;
mod progress;
mod puzzle;
mod reading;
mod teach;
#[cfg(test)]
mod tests;
mod variant;
mod variants;
mod words;

pub use variants::{BINARY, BRIDGES, DISTINCT_LINES, SLITHERLINK, STAR_BATTLE};
