//! The days that a section has a puzzle for.

use super::control::Control;
use super::keys::DateKeys;
use super::node::{Node, Raw};
use super::spelling;
use super::table::{Keys, get};
use super::value::Value;
use crate::error::{Result, quoted};
use crate::message::either;
use crate::text::Date;
use serde_json::{Value as Json, json};
use std::ops::RangeInclusive;

/// The years allowed. The longest book that starts in the last still ends within the calendar.
const YEARS: RangeInclusive<i32> = 1600..=9000;
const PATTERN: &str = r"\d{4}-\d{2}-\d{2}";
/// What separates the two dates in a flag.
const UNTIL: &str = "..";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Dates {
    pub from: Date,
    /// If `None`, the section's count decides the last day.
    pub to: Option<Date>,
}

impl Dates {
    pub fn days(self) -> Option<usize> {
        Some((self.to? - self.from).whole_days() as usize + 1)
    }

    /// The date of the puzzle that has `earlier` ones before it.
    pub fn day(self, earlier: usize) -> Option<Date> {
        Date::from_julian_day(self.from.to_julian_day() + i32::try_from(earlier).ok()?).ok()
    }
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
                Self { from, to: get(&keys.to) }
            }
            Raw::Scalar(text) => {
                let mut ends = text.splitn(2, UNTIL).map(|end| Date::read(&node.part(end)));
                let from = ends.next().unwrap_or_else(|| Err(node.expected(wanted)))?;
                Self { from, to: ends.next().transpose()? }
            }
            Raw::List(_) => return Err(node.expected(wanted)),
        };
        if dates.to.is_some_and(|to| to < dates.from) {
            return Err(node.fault("these dates run backwards").hint("put the earlier one first"));
        }
        Ok(dates)
    }

    fn control() -> Control {
        DateKeys::control()
    }

    fn schema() -> Json {
        let mut table = DateKeys::schema();
        super::schema::require(&mut table, "from");
        json!({ "anyOf": [table, spelling::text(&format!(r"{PATTERN}(\s*\.\.\s*{PATTERN})?"))] })
    }
}

impl std::fmt::Display for Dates {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}", self.from)?;
        self.to.map_or(Ok(()), |to| write!(formatter, "{UNTIL}{to}"))
    }
}
