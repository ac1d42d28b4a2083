//! Dates in a book's language.

use super::forms::{IN_DATE, Translation};
use super::{Word, WordKey, Words};
use crate::named::{Named, named_enum};

pub use time::Date;

named_enum! {
    pub enum Month {
        January = "january",
        February = "february",
        March = "march",
        April = "april",
        May = "may",
        June = "june",
        July = "july",
        August = "august",
        September = "september",
        October = "october",
        November = "november",
        December = "december",
    }
}

named_enum! {
    pub enum Weekday {
        Monday = "monday",
        Tuesday = "tuesday",
        Wednesday = "wednesday",
        Thursday = "thursday",
        Friday = "friday",
        Saturday = "saturday",
        Sunday = "sunday",
    }
}

impl WordKey for Month {}
impl WordKey for Weekday {}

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
            format!("{} – {end}", self.capitalised(&self.month(first).text))
        } else {
            end
        }
    }

    fn month(&self, date: Date) -> &Translation {
        self.translation(Month::ALL[usize::from(u8::from(date.month())) - 1].name())
    }

    fn dated(&self, form: Word, date: Date) -> String {
        let weekday = self.get(Weekday::ALL[usize::from(date.weekday().number_days_from_monday())]);
        let day = match date.day() {
            1 => self.get(Word::FirstDay).into(),
            day => day.to_string(),
        };
        let month = self.month(date);
        let month = if form == Word::MonthAndYear { &month.text } else { month.form(IN_DATE) };
        let year = date.year();
        let values: [(&str, &dyn std::fmt::Display); 4] =
            [("weekday", &weekday), ("day", &day), ("month", &month), ("year", &year)];
        // A date stands as a heading, even in languages that write days and months in lower case.
        self.capitalised(&self.fill(form, &values))
    }
}
