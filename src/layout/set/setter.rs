//! What every block is set with.

use super::styles::TextStyle;
use crate::content::Role;
use crate::draw::Type;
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

    /// The type for a role, on this book's pages.
    pub fn type_for(self, role: Role) -> Type<'a> {
        let style = TextStyle::of(role);
        style.in_fonts(&self.book.style, self.master.pt(style.points))
    }
}
