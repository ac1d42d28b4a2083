//! The widest things that a run's captions may have to hold.

use super::PUZZLE_TYPE;
use crate::draw::Length;
use crate::kinds::Level;
use crate::layout::furniture::Pips;
use crate::spec::Book;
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
        let widest = |write: fn(&Words, Date) -> String| {
            let texts = late_days.clone().map(|date| write(&book.words, date));
            let width = |text: &String| set.width(text).to_pt();
            texts.max_by(|one, other| width(one).total_cmp(&width(other))).unwrap_or_default()
        };
        Self { long: widest(Words::long_date), short: widest(Words::short_date) }
    }
}
