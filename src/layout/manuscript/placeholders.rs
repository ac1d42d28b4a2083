//! Filling in `{count}`, `{year}` and `{levels}` in the user's own words.

use super::{Manuscript, span};
use crate::spec::Wording;
use crate::text::filled;
use std::ops::RangeInclusive;

impl Manuscript {
    /// A text about the whole book, as it is printed.
    pub fn filled(&self, wording: &Wording) -> Wording {
        let text = self.filled_for(&wording.text, self.one_copy());
        Wording { text, origin: wording.origin.clone() }
    }

    /// A text about some of its puzzles. Other braces stay as they were typed.
    pub(super) fn filled_for(&self, text: &str, puzzles: &[usize]) -> String {
        if !text.contains('{') {
            return text.into();
        }
        let (count, year, levels) = (puzzles.len(), self.year(puzzles), self.level_range(puzzles));
        filled(text, &[("count", &count), ("year", &year), ("levels", &levels)])
    }

    /// The first and the last year of these puzzles' dates, if any has one.
    pub fn years(&self, puzzles: &[usize]) -> Option<RangeInclusive<usize>> {
        let dates = puzzles.iter().filter_map(|&puzzle| self.labels[puzzle].date);
        let years = dates.map(|date| date.year() as usize);
        Some(years.clone().min()?..=years.max()?)
    }

    /// A diary is published the year before, so its dates come before the book's `year`.
    fn year(&self, puzzles: &[usize]) -> String {
        let book = &self.book;
        // A sampler may leave out all the puzzles that have dates.
        let first_date = book.sections.iter().find_map(|section| section.dates);
        let otherwise = book.texts.year.or(first_date.map(|dates| dates.from.year() as usize));
        let years = self.years(puzzles).or(otherwise.map(|year| year..=year));
        years.map_or_else(String::new, |years| span(*years.start(), *years.end()))
    }
}
