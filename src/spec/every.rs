//! How often a dated section has a puzzle.

use super::control::{Choices, Control, Offered};
use super::node::Node;
use super::spelling;
use super::value::Value;
use crate::error::{Result, quoted};
use crate::named::{label, normalise};
use serde_json::{Value as Json, json};
use time::Weekday;

pub const WEEK: [Weekday; 7] = {
    use Weekday::*;
    [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
};

/// Each period with its name, and the other name that it is known by.
const PERIODS: [(Every, [&str; 2]); 3] = [
    (Every::Day, ["day", "daily"]),
    (Every::Week, ["week", "weekly"]),
    (Every::Month, ["month", "monthly"]),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Every {
    #[default]
    Day,
    Week,
    Month,
    Weekdays(Weekdays),
}

/// One or more days of the week, each once, in the order in which they were written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Weekdays([Option<Weekday>; WEEK.len()]);

impl Weekdays {
    pub fn listed(self) -> Vec<Weekday> {
        self.0.into_iter().flatten().collect()
    }
}

fn name(weekday: Weekday) -> String {
    weekday.to_string().to_lowercase()
}

/// From `mon` and `tues` to `mondays`.
fn spellings(weekday: Weekday) -> Vec<String> {
    let plural = name(weekday) + "s";
    (3..=plural.len()).map(|length| plural[..length].into()).collect()
}

fn period_named(node: &Node) -> Option<Every> {
    let is_named = |names: &[&str]| names.iter().any(|name| node.is_keyword(name));
    PERIODS.into_iter().find(|(_, names)| is_named(names)).map(|(period, _)| period)
}

fn names() -> Vec<String> {
    PERIODS.iter().map(|(_, [name, _])| name.to_string()).chain(WEEK.map(name)).collect()
}

fn read_weekday(node: &Node) -> Result<Weekday> {
    let text = node.text("the name of a weekday")?;
    if period_named(node).is_some() {
        let error = node.fault(format!("{} cannot be listed with anything else", quoted(text)));
        return Err(error.hint("keep it alone, or list only days of the week"));
    }
    let found = WEEK.into_iter().find(|&day| spellings(day).contains(&normalise(text)));
    found.ok_or_else(|| {
        let error = node.fault(format!("unknown value {}", quoted(text)));
        if ["weekday", "weekend"].iter().any(|group| normalise(text).starts_with(group)) {
            return error.hint("list the days by name, such as saturday and sunday");
        }
        error.suggest(text, &Vec::from_iter(names().iter().map(String::as_str)))
    })
}

impl Value for Every {
    fn read(node: &Node) -> Result<Self> {
        let items = node.comma_list("day, week, month, or some days of the week")?;
        if let Some(period) = period_named(&items[0]).filter(|_| items.len() == 1) {
            return Ok(period);
        }
        let mut days = [None; WEEK.len()];
        for (place, item) in items.iter().enumerate() {
            let day = read_weekday(item)?;
            if days.contains(&Some(day)) {
                return Err(item.fault(format!("{day} is listed twice")).hint("remove one"));
            }
            days[place] = Some(day);
        }
        Ok(Self::Weekdays(Weekdays(days)))
    }

    fn control() -> Control {
        let offer = |(place, name): (usize, String)| Offered {
            is_alone: place < PERIODS.len(),
            ..Offered::new(&name, label(&name))
        };
        Control::List(Choices::among(names().into_iter().enumerate().map(offer)))
    }

    fn schema() -> Json {
        // The names are for an editor to offer.
        let one = json!({ "anyOf": [{ "enum": names() }, spelling::text(&Self::pattern())] });
        json!({ "anyOf": [one, { "type": "array", "items": one, "minItems": 1 }] })
    }
}

impl Every {
    /// The schema's pattern for it as one text.
    pub(super) fn pattern() -> String {
        let period = spelling::any_of(PERIODS.into_iter().flat_map(|(_, names)| names));
        let day = spelling::any_of(WEEK.map(spellings).iter().flatten().map(String::as_str));
        format!(r"({period}|{day}(\s*,\s*{day})*)")
    }
}

impl std::fmt::Display for Every {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let names = match self {
            Self::Weekdays(days) => Vec::from_iter(days.listed().into_iter().map(name)),
            _ => (PERIODS.iter().filter(|(period, _)| period == self))
                .map(|(_, [name, _])| name.to_string())
                .collect(),
        };
        formatter.write_str(&names.join(","))
    }
}
