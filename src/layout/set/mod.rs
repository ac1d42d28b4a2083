//! From a content tree to frames.

mod certificate;
mod chapter;
mod contents;
mod display;
mod drawings;
mod entries;
mod flow;
mod footnotes;
mod illustrated;
mod pictures;
mod piece;
mod pieces;
mod runs;
mod styles;
mod table;

pub use flow::{EntryPlace, PlacedTitle, SetPages};
pub use pictures::fitted as fitted_picture;
pub use piece::Piece;
pub use runs::{LEAST_DISPLAY_TYPE, misfit, passage, plain};

use crate::content::{Content, Role, Text};
use crate::draw::{Align, Frame, Length, Size, Type};
use crate::error::Result;
use crate::layout::furniture::{MasterPage, Pips};
use crate::layout::plan::Plan;
use crate::monitor::Monitor;
use crate::spec::Book;

/// What every block is set with.
#[derive(Clone, Copy)]
pub struct Setter<'a> {
    pub book: &'a Book,
    pub master: &'a MasterPage,
    pub pips: Pips,
    pub monitor: &'a Monitor,
}

impl<'a> Setter<'a> {
    pub fn new(book: &'a Book, plan: &'a Plan, monitor: &'a Monitor) -> Self {
        Self { book, master: &plan.master, pips: plan.pips, monitor }
    }

    /// The body of each page that `content` fills.
    pub fn set(self, content: &Content) -> Result<SetPages> {
        let only_page = match content {
            Content::Chapter { name, blocks } => return chapter::set(self, name, blocks),
            Content::Display(blocks) => display::centred(self, blocks)?,
            Content::Certificate(content) => certificate::set(self, content)?,
            Content::Colophon(text) => display::at_foot(self, text)?,
        };
        Ok(SetPages { bodies: vec![only_page.into()], ..SetPages::default() })
    }

    /// What `wrap` makes of a text in its role's type, with a stand-in for each symbol. Breaking
    /// lines is most of the work of laying a book out again, so it is cached.
    fn wrapped<T: Clone + Send + 'static>(
        self,
        text: &Text,
        measure: Length,
        wrap: impl FnOnce(Type) -> T,
    ) -> T {
        let set = self.type_for(text.role);
        let key = (runs::wrapping_key(text), set.size, measure);
        self.book.folder.world.cached(&key, &self.book.style, || wrap(set))
    }

    /// The type for a role, on this book's pages.
    fn type_for(self, role: Role) -> Type<'a> {
        styles::type_of(role, &self.book.style, self.master.pt(1.0))
    }

    /// Display text that fits `room`, or an error that points at it.
    fn fitted(self, text: &Text, room: Size, align: Align) -> Result<Frame> {
        let (set, words) = (self.type_for(text.role), plain(text));
        let least = self.book.style.least.text.max(set.size.min(LEAST_DISPLAY_TYPE));
        set.display(&words, room, least, align)
            .ok_or_else(|| misfit(self.book, &words, &text.origin))
    }
}
