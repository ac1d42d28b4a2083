//! The days that a section has a puzzle for.

use super::control::Control;
use super::every::{Every, WEEK};
use super::keys::DateKeys;
use super::node::{Node, Raw};
use super::spelling;
use super::table::{Keys, get};
use super::value::Value;
use crate::error::{Result, quoted};
use crate::message::either;
use crate::text::{Date, Word, Words};
use serde_json::{Value as Json, json};
use std::iter::successors;
use std::ops::RangeInclusive;
use time::{Duration, Month};

/// The years allowed. The longest book that starts in the last still ends within the calendar.
const YEARS: RangeInclusive<i32> = 1600..=9000;
/// The longest monthly book runs for 1,667 years, and the calendar ends with 9999.
const LAST_YEAR_FOR_MONTHS: i32 = 8000;
const PATTERN: &str = r"\d{4}-\d{2}-\d{2}";
/// What separates the two dates in a flag.
const UNTIL: &str = "..";
/// What stands before `every` in a flag.
const EVERY: char = '/';

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Dates {
    /// With chosen weekdays, the first puzzle may come up to six days later.
    pub from: Date,
    /// If `None`, the section's count decides the last day.
    pub to: Option<Date>,
    pub every: Every,
}

/// What heads a dated puzzle.
#[derive(Debug, Clone)]
pub struct DateHeading {
    /// `Monday 4 January 2027`, or `March 2027`.
    pub long: String,
    /// For where that has no room: `4 January`, or `March 2027` again.
    pub short: String,
}

impl Dates {
    /// How many puzzles they have, if they have a last day.
    pub fn count(self) -> Option<usize> {
        let to = self.to?;
        if self.every == Every::Month {
            let months = (month_number(to) - month_number(self.from)) as usize;
            return Some(months + usize::from(self.day(months)? <= to));
        }
        let weeks_from = |first: Date| (to - first).whole_weeks() as usize + 1;
        Some(self.first_week().into_iter().filter(|&first| first <= to).map(weeks_from).sum())
    }

    /// The date of the puzzle that has `earlier` ones before it.
    pub fn day(self, earlier: usize) -> Option<Date> {
        if self.every == Every::Month {
            let number = month_number(self.from).checked_add(earlier.try_into().ok()?)?;
            let (year, month) = (number / 12, Month::January.nth_next((number % 12) as u8));
            let day = self.from.day().min(month.length(year));
            return Date::from_calendar_date(year, month, day).ok();
        }
        let week = self.first_week();
        let weeks = i32::try_from(earlier / week.len()).ok()?;
        week[earlier % week.len()].checked_add(Duration::weeks(weeks.into()))
    }

    /// The dates in the seven days that begin with `from`. There is at least one.
    pub(super) fn first_week(self) -> Vec<Date> {
        let has_a_puzzle = |date: &Date| match self.every {
            Every::Day => true,
            Every::Week | Every::Month => *date == self.from,
            Every::Weekdays(days) => days.listed().contains(&date.weekday()),
        };
        let days = successors(Some(self.from), |date| date.next_day());
        days.take(WEEK.len()).filter(has_a_puzzle).collect()
    }

    /// The heading for one of these dates.
    pub fn heading(self, date: Date, words: &Words) -> DateHeading {
        if self.every == Every::Month {
            let month = words.months(date, date);
            return DateHeading { long: month.clone(), short: month };
        }
        DateHeading { long: words.long_date(date), short: words.short_date(date) }
    }

    /// The automatic title that is true of them, if any is. A daily paper may rest at weekends.
    pub fn title(self) -> Option<Word> {
        match self.first_week().len() {
            _ if self.every == Every::Month => Some(Word::TitleMonthly),
            1 => Some(Word::TitleWeekly),
            5.. => Some(Word::TitleDaily),
            _ => None,
        }
    }

    fn check(self, node: &Node) -> Result<Self> {
        if self.to.is_some_and(|to| to < self.from) {
            return Err(node.fault("these dates run backwards").hint("put the earlier one first"));
        }
        if self.count() == Some(0) {
            let error = node.fault("none of these days of the week falls between these dates");
            return Err(error.hint(format!("end on {} or later", self.first_week()[0])));
        }
        if self.every == Every::Month && self.from.year() > LAST_YEAR_FOR_MONTHS {
            let error = node.fault("months that start so late could run past the calendar's end");
            return Err(error.hint(format!("start in {LAST_YEAR_FOR_MONTHS} or earlier")));
        }
        Ok(self)
    }
}

/// Counted from January of the year 0.
fn month_number(date: Date) -> i32 {
    date.year() * 12 + i32::from(u8::from(date.month())) - 1
}

impl Value for Date {
    fn read(node: &Node) -> Result<Self> {
        let wanted = "a date as year, month and day, such as 2027-01-31";
        let text = node.text(wanted)?.trim();
        let parts: Option<Vec<_>> = text.split('-').map(|part| part.parse::<u16>().ok()).collect();
        let (Some(&[year, month, day]), 10) = (parts.as_deref(), text.len()) else {
            return Err(node.expected(wanted));
        };
        if !YEARS.contains(&year.into()) {
            let (first, last) = YEARS.into_inner();
            return Err(node.expected(format!("{wanted}, in {first} to {last}")));
        }
        let date = || {
            let month = u8::try_from(month).ok()?.try_into().ok()?;
            Date::from_calendar_date(year.into(), month, day.try_into().ok()?).ok()
        };
        date().ok_or_else(|| {
            let error = node.fault(format!("the calendar has no {}", quoted(text)));
            error.hint("write the year, then the month, then the day")
        })
    }

    fn control() -> Control {
        Control::Date
    }

    fn schema() -> Json {
        // JSON has no dates, so a tool may hand over TOML's as text or as a type of its own.
        let others = json!({ "type": ["number", "boolean", "array", "object"] });
        json!({ "pattern": spelling::anchored(PATTERN), "not": others })
    }
}

impl Value for Dates {
    fn read(node: &Node) -> Result<Self> {
        let wanted = either(
            "dates such as { from = 2027-01-01, to = 2027-12-31 }",
            "a first day, and perhaps a last",
        );
        let dates = match &node.raw {
            Raw::Table(_) => {
                let keys = DateKeys::from_table(node)?;
                let from = get(&keys.from).ok_or_else(|| {
                    node.fault("these dates have no first day").hint(either(
                        format!("write {}", wanted.at_terminal),
                        "choose one under `dates.from`",
                    ))
                })?;
                Self { from, to: get(&keys.to), every: get(&keys.every).unwrap_or_default() }
            }
            Raw::Scalar(text) => {
                let (span, every) = match text.split_once(EVERY) {
                    // Not a date that is written with strokes.
                    Some((span, every)) if span.contains('-') => {
                        (span, Every::read(&node.part(every))?)
                    }
                    _ => (text.as_str(), Every::Day),
                };
                let mut ends = span.splitn(2, UNTIL).map(|end| Date::read(&node.part(end)));
                let from = ends.next().unwrap_or_else(|| Err(node.expected(wanted)))?;
                Self { from, to: ends.next().transpose()?, every }
            }
            Raw::List(_) => return Err(node.expected(wanted)),
        };
        dates.check(node)
    }

    fn control() -> Control {
        DateKeys::control()
    }

    fn schema() -> Json {
        let mut table = DateKeys::schema();
        super::schema::require(&mut table, "from");
        let every = Every::pattern();
        let flag = format!(r"{PATTERN}(\s*\.\.\s*{PATTERN})?(\s*{EVERY}\s*{every})?");
        json!({ "anyOf": [table, spelling::text(&flag)] })
    }
}

impl std::fmt::Display for Dates {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}", self.from)?;
        self.to.map_or(Ok(()), |to| write!(formatter, "{UNTIL}{to}"))?;
        match self.every {
            Every::Day => Ok(()),
            every => write!(formatter, "{EVERY}{every}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::kinds::Level;
    use crate::spec::Book;
    use crate::testing::book;

    /// The month and the day of each puzzle.
    fn days(dates: &str) -> String {
        let book = book(&format!("dates = {dates}")).unwrap();
        let all = book.numbered(&[vec![Level::Easy; book.sections[0].total().unwrap()]], &[]);
        let day = |puzzle: &crate::spec::Numbered| puzzle.label.date.unwrap().to_string();
        Vec::from_iter(all.iter().map(|puzzle| day(puzzle)[5..].to_owned())).join(" ")
    }

    #[test]
    fn every_says_which_days_have_a_puzzle_and_the_last_day_ends_them() {
        for (dates, wanted) in [
            ("'2027-02-27..2027-03-01'", "02-27 02-28 03-01"),
            ("{ from = 2027-01-06, to = 2027-01-20, every = 'week' }", "01-06 01-13 01-20"),
            ("{ from = 2027-01-06, to = 2027-01-19, every = ['Weekly'] }", "01-06 01-13"),
            ("'2027-12-31..2028-04-30/month'", "12-31 01-31 02-29 03-31 04-30"),
            ("'2027-01-15..2027-03-14 / MONTHLY'", "01-15 02-15"),
            // 2 January 2027 is a Saturday.
            (
                "{ from = 2027-01-02, to = 2027-01-11, every = ['Fri', 'mondays'] }",
                "01-04 01-08 01-11",
            ),
            ("'2027-01-02..2027-01-09/tues,sat'", "01-02 01-05 01-09"),
        ] {
            assert_eq!(days(dates), wanted, "{dates}");
        }
    }

    #[test]
    fn dates_that_cannot_be_followed_are_refused_with_a_fix() {
        for (dates, message, hint) in [
            ("'2027-01-02..2027-01-03/friday'", "none of these days", "end on 2027-01-08"),
            ("'2027-01-02/wek'", "unknown value `wek`", "`week`"),
            ("'2027-01-02/weekends'", "unknown value", "by name"),
            ("'2027-01-02/week,monday'", "cannot be listed", "alone"),
            ("'2027-01-02/mon,tue,wed,thu,fri,sat,sun,monday'", "Monday is listed twice", "remove"),
            ("'8001-01-01/month'", "calendar's end", "8000"),
        ] {
            let error = book(&format!("dates = {dates}")).unwrap_err();
            assert!(error.message().contains(message), "{dates}: {}", error.message());
            assert!(error.hints()[0].contains(hint), "{dates}: {:?}", error.hints());
        }
        assert!(book("dates = { from = 2027-01-01, every = [] }").is_err());
    }

    #[test]
    fn the_longest_book_ends_within_the_calendar() {
        for dates in ["8000-12-31/month", "9000-12-31/week", "9000-12-31/sunday"] {
            let dates = book(&format!("dates = '{dates}'")).unwrap().sections[0].dates.unwrap();
            assert!(dates.day(Book::MOST_PUZZLES).is_some(), "{dates}");
            assert_eq!([usize::MAX, 1 << 30].map(|far| dates.day(far)), [None; 2]);
        }
    }

    #[test]
    fn levels_belong_to_weekdays_where_there_is_one_for_each() {
        let levels = |every: &str, cycle: &str| {
            // A Wednesday.
            let book = book(&format!("dates = '2027-01-06/{every}'\ncycle = '{cycle}'")).unwrap();
            let cycle = book.sections[0].cycle.clone().unwrap();
            Vec::from_iter(cycle.levels().take(4))
        };
        use Level::{Easy, Expert, Hard, Medium};
        let week = "easy,easy,medium,medium,hard,hard,expert";
        assert_eq!(levels("day", week), [Medium, Medium, Hard, Hard]);
        assert_eq!(levels("mon,fri,sun", week), [Hard, Expert, Easy, Hard]);
        assert_eq!(levels("mon,fri", "easy,hard"), [Hard, Easy, Hard, Easy]);
        assert_eq!(levels("fri,mon", "hard,easy"), [Hard, Easy, Hard, Easy]);
        assert_eq!(levels("mon,fri", "easy,medium,hard"), [Easy, Medium, Hard, Easy]);
        for every in ["week", "month"] {
            assert_eq!(levels(every, week), [Easy, Easy, Medium, Medium]);
        }
    }
}
