//! What every block is set with.

use super::styles::TextStyle;
use crate::content::{Role, Text};
use crate::draw::{Length, Type};
use crate::layout::furniture::{MasterPage, Pips};
use crate::layout::plan::Plan;
use crate::monitor::Monitor;
use crate::spec::Book;
use std::sync::Arc;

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

    /// What `wrap` makes of a text in its role's type. Breaking lines is most of the work of laying
    /// a book out again, so it is cached.
    pub fn wrapped<T: Clone + Send + 'static>(
        self,
        text: &Text,
        measure: Length,
        wrap: impl FnOnce(Type) -> T,
    ) -> T {
        let set = self.type_for(text.role);
        let subject = (text.role, &text.runs, set.size, measure);
        // The runs are kept with the result, since their symbols are known by their addresses.
        let work = || (Arc::new(text.runs.clone()), wrap(set));
        let (_, wrapped) = self.book.folder.world.remember(&subject, &self.book.style.serial, work);
        wrapped
    }

    /// The type for a role, on this book's pages.
    pub fn type_for(self, role: Role) -> Type<'a> {
        let style = TextStyle::of(role);
        style.in_fonts(&self.book.style, self.master.pt(style.points))
    }
}
