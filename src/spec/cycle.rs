//! Levels that come in turn.

use super::control::{Choices, Control, Offered};
use super::dates::Dates;
use super::every::{Every, WEEK};
use super::mix::Mix;
use super::node::{Node, Raw};
use super::spelling;
use super::value::{Choice, Value};
use crate::error::Result;
use crate::kinds::Level;
use crate::message::either;
use crate::named::Named;
use crate::text::Date;
use serde_json::{Value as Json, json};

/// One or more levels, which the puzzles take in turn.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cycle(Vec<Level>);

impl Cycle {
    /// If there is a level for each day from Monday to Sunday, or for each chosen weekday, puts
    /// them in the order in which `dates` come to those days.
    pub fn fitted_to(self, dates: Dates) -> Self {
        let weekdays = match dates.every {
            Every::Weekdays(days) if days.listed().len() == self.0.len() => days.listed(),
            Every::Day | Every::Weekdays(_) if self.0.len() == WEEK.len() => WEEK.into(),
            _ => return self,
        };
        let place = |date: Date| weekdays.iter().position(|&day| day == date.weekday());
        Self(dates.first_week().into_iter().filter_map(place).map(|place| self.0[place]).collect())
    }

    /// The level of each puzzle in turn, without end.
    pub fn levels(&self) -> impl Iterator<Item = Level> {
        self.0.iter().copied().cycle()
    }

    /// How many of its first `count` puzzles have each level.
    pub fn tally(&self, count: usize) -> Mix {
        let (rounds, rest) = (count / self.0.len(), count % self.0.len());
        let mut mix = Mix(Default::default());
        for (place, &level) in self.0.iter().enumerate() {
            *mix.0.entry(level).or_default() += rounds + usize::from(place < rest);
        }
        mix.0.retain(|_, count| *count > 0);
        mix
    }

    /// The levels of one round.
    pub fn mix(&self) -> Mix {
        self.tally(self.0.len())
    }
}

impl Value for Cycle {
    fn read(node: &Node) -> Result<Self> {
        let names = match &node.raw {
            Raw::Scalar(text) => text.split(',').map(|name| node.part(name)).collect(),
            Raw::List(names) if !names.is_empty() => names.clone(),
            _ => {
                return Err(node.expected(either(
                    "some levels, such as [\"easy\", \"easy\", \"hard\"]",
                    "some levels",
                )));
            }
        };
        let levels = names.iter().map(|name| Choice::read(name).map(|level| level.0));
        levels.collect::<Result<_>>().map(Self)
    }

    fn control() -> Control {
        let made = Level::ALL.iter().copied().filter(|&level| level != Level::Beyond);
        Control::List(Choices::among(made.map(Offered::of)))
    }

    fn schema() -> Json {
        let list = json!({ "type": "array", "items": Choice::<Level>::schema(), "minItems": 1 });
        let written = format!(r"{0}(\s*,\s*{0})*", spelling::any_of(Level::names()));
        json!({ "anyOf": [list, spelling::text(&written)] })
    }
}

impl std::fmt::Display for Cycle {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let names: Vec<&str> = self.0.iter().map(|level| level.name()).collect();
        formatter.write_str(&names.join(","))
    }
}
