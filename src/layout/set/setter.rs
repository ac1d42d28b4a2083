//! What every block is set with.

use super::runs;
use super::styles::TextStyle;
use crate::content::{Role, Text};
use crate::draw::{Length, Type};
use crate::layout::furniture::{MasterPage, Pips};
use crate::layout::plan::Plan;
use crate::monitor::Monitor;
use crate::spec::Book;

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

    /// What `wrap` makes of a text in its role's type, with a stand-in for each symbol. Breaking
    /// lines is most of the work of laying a book out again, so it is cached.
    pub fn wrapped<T: Clone + Send + 'static>(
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
    pub fn type_for(self, role: Role) -> Type<'a> {
        let style = TextStyle::of(role);
        style.in_fonts(&self.book.style, self.master.pt(style.points))
    }
}
