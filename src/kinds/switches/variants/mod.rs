//! A module for each kind of the family.

mod binary;
mod bridges;
mod slitherlink;
mod star_battle;

pub use binary::{BinaryVariant, DISTINCT_LINES};
pub use bridges::BridgesVariant;
pub use slitherlink::SlitherlinkVariant;
pub use star_battle::StarBattleVariant;
