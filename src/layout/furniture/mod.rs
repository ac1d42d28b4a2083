//! What stands around a book's content: margins, running heads, folios, captions and pips.

mod caption;
mod master;
mod pips;

pub use caption::{Caption, Legend, Needs, Reference, WidestDates};
pub use master::{Head, MasterPage, PageNeeds};
pub use pips::Pips;
