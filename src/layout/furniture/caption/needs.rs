//! The widest things that a run's captions may have to hold.

use super::PUZZLE_TYPE;
use crate::draw::Length;
use crate::kinds::Level;
use crate::layout::furniture::Pips;
use crate::spec::{Book, DateHeading, Dates};
use crate::text::{Date, Word, Words};
use std::sync::Arc;

#[derive(Debug, Clone)]
pub struct CaptionNeeds<'a> {
    pub words: &'a Words,
    /// The widest number that heads a grid.
    pub label: String,
    pub dates: Option<WidestDates>,
    /// None unless the grids must say what they are.
    pub kind_name: Option<Arc<str>>,
    /// Empty for answers, which show no level.
    pub levels: Vec<Level>,
    pub pips: Pips,
    /// The keys of the references' words.
    pub references: Vec<Word>,
    /// The widest number of a page that they point to.
    pub folio: String,
    /// The side of a QR code, if the grids have them.
    pub code_side: Option<Length>,
    /// Whether to leave room for what other volumes of a series may hold, so that all have grids
    /// of one size.
    pub suits_a_series: bool,
    /// The size of type, where unlike grids share a page. Otherwise it follows the grid's width.
    pub size: Option<Length>,
    /// Whether the kind's name joins the number's row if it can. An answer's is otherwise left out.
    pub is_name_in_row: bool,
    /// A line of rules, for under that row.
    pub rules: Option<Arc<str>>,
}

#[derive(Debug, Clone)]
pub struct WidestDates {
    pub long: String,
    pub short: String,
}

impl WidestDates {
    pub fn new(book: &Book) -> Self {
        let set = book.style.strong(Length::pt(PUZZLE_TYPE.most));
        // A year has every day of the week in every month.
        let year = (1..=365).filter_map(|day| Date::from_ordinal_date(2001, day).ok());
        let late_days = year.filter(|date| date.day() == 1 || (22..=28).contains(&date.day()));
        let mut all = Vec::from_iter(book.sections.iter().filter_map(|section| section.dates));
        all.dedup_by_key(|dates| dates.every);
        let headings = |dates: &Dates| {
            Vec::from_iter(late_days.clone().map(|date| dates.heading(date, &book.words)))
        };
        let headings = Vec::from_iter(all.iter().flat_map(headings));
        let widest = |form: fn(&DateHeading) -> &String| {
            let texts = headings.iter().map(form).cloned();
            let width = |text: &String| set.width(text).to_pt();
            texts.max_by(|one, other| width(one).total_cmp(&width(other))).unwrap_or_default()
        };
        Self { long: widest(|date| &date.long), short: widest(|date| &date.short) }
    }
}
