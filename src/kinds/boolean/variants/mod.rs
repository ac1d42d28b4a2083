//! A module for each kind of the family.

mod binary;
mod bridges;
mod slitherlink;
mod star_battle;

pub use binary::{BINARY, DISTINCT_LINES};
pub use bridges::BRIDGES;
pub use slitherlink::SLITHERLINK;
pub use star_battle::STAR_BATTLE;
