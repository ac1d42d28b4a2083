//! From a content tree to frames.

mod certificate;
mod chapter;
mod contents;
mod display;
mod entries;
mod flow;
mod footnotes;
mod illustrated;
mod levels;
mod marker;
mod ornament;
mod pictures;
mod piece;
mod pieces;
mod runs;
mod setter;
mod styles;
mod table;
mod writing;

pub use flow::{EntryPlace, PlacedTitle, SetPages};
pub use pictures::fitted as fitted_picture;
pub use piece::Piece;
pub use runs::{LEAST_DISPLAY_TYPE, misfit, passage, plain};
pub use setter::Setter;

use crate::content::Content;
use crate::error::Result;

impl Setter<'_> {
    /// The body of each page that `content` fills.
    pub fn set(self, content: &Content) -> Result<SetPages> {
        let only_page = match content {
            Content::Chapter { name, blocks } => return chapter::set(self, name, blocks),
            Content::Display(blocks) => display::centred(self, blocks)?,
            Content::Certificate(content) => certificate::set(self, content)?,
            Content::Colophon(paragraphs) => display::at_foot(self, paragraphs)?,
        };
        Ok(SetPages { bodies: vec![only_page.into()], ..SetPages::default() })
    }
}
