//! Dates in a book's language.

use super::forms::{IN_DATE, Translation};
use super::{Word, Words};

pub use time::Date;

impl Words {
    /// `Monday 4 January 2027`.
    pub fn long_date(&self, date: Date) -> String {
        self.dated(Word::LongDate, date)
    }

    /// `4 January`.
    pub fn short_date(&self, date: Date) -> String {
        self.dated(Word::ShortDate, date)
    }

    /// `January 2027`, or `January – February 2027` for dates in two months.
    pub fn months(&self, first: Date, last: Date) -> String {
        let end = self.dated(Word::MonthAndYear, last);
        if first.year() != last.year() {
            format!("{} – {end}", self.dated(Word::MonthAndYear, first))
        } else if first.month() != last.month() {
            format!("{} – {end}", self.capitalised(&self.named(first.month()).text))
        } else {
            end
        }
    }

    /// The word for a month or a weekday, whose key is its English name.
    fn named(&self, english: impl ToString) -> &Translation {
        self.translation(&english.to_string().to_lowercase())
    }

    fn dated(&self, form: Word, date: Date) -> String {
        let weekday = &self.named(date.weekday()).text;
        let day = match date.day() {
            1 => self.get(Word::FirstDay).into(),
            day => day.to_string(),
        };
        let month = self.named(date.month());
        let month = if form == Word::MonthAndYear { &month.text } else { month.form(IN_DATE) };
        let year = date.year();
        let values: [(&str, &dyn std::fmt::Display); 4] =
            [("weekday", &weekday), ("day", &day), ("month", &month), ("year", &year)];
        // A date stands as a heading, even in languages that write days and months in lower case.
        self.capitalised(&self.fill(form, &values))
    }
}
