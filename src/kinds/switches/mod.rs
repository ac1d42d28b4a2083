//! The family of puzzles without sums: Binary, Star Battle, Bridges and Slitherlink.
//!
//! The answer to each is a set of *switches* that are on or off: 1s, stars, bridges or lines. So
//! one ladder, one prover and one teacher serve them all. A [`Variant`](variant::Variant) adds its
//! records, its picture and its maker, and [`SwitchKind`] shows the result as a kind.

mod canvas;
mod fingerprint;
mod interface;
mod kind;
mod logic;
mod problem;
mod progress;
mod puzzle;
mod reading;
mod teach;
#[cfg(test)]
mod tests;
mod variant;
mod variants;

use kind::SwitchKind;
pub use variants::DISTINCT_LINES;

pub static BINARY: SwitchKind = SwitchKind(&variants::BinaryVariant);
pub static STAR_BATTLE: SwitchKind = SwitchKind(&variants::StarBattleVariant);
pub static BRIDGES: SwitchKind = SwitchKind(&variants::BridgesVariant);
pub static SLITHERLINK: SwitchKind = SwitchKind(&variants::SlitherlinkVariant);
