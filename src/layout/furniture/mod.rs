//! What stands around a book's content: margins, running heads, folios, captions and pips.

mod caption;
mod master;
mod pips;

pub use caption::{Caption, Needs, Reference};
pub use master::{Head, MasterPage};
pub use pips::Pips;
