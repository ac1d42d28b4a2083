//! Some of a book's puzzles, by their numbers.

use super::control::Control;
use super::node::Node;
use super::spelling;
use super::value::{Value, Whole};
use crate::error::Result;
use serde_json::{Value as Json, json};
use std::ops::RangeInclusive;

#[derive(Debug, Clone)]
pub struct Selection(pub Vec<RangeInclusive<usize>>);

impl Selection {
    pub fn contains(&self, number: usize) -> bool {
        self.0.iter().any(|range| range.contains(&number))
    }
}

impl Value for Selection {
    fn read(node: &Node) -> Result<Self> {
        let wanted = "numbers and ranges such as \"1-5, 61\"";
        let mut ranges = vec![];
        for item in node.items() {
            let number = |text: &str| {
                Whole::<1>::read(&item.part(text))
                    .map(|whole| whole.0)
                    .map_err(|_| item.expected(wanted))
            };
            for range in item.text(wanted)?.split(',') {
                let (first, last) = range.split_once(['-', '–']).unwrap_or((range, range));
                let range = number(first)?..=number(last)?;
                if range.is_empty() {
                    let error = item.fault("a range here runs backwards");
                    return Err(error.hint("put the smaller number first"));
                }
                ranges.push(range);
            }
        }
        if ranges.is_empty() { Err(node.expected(wanted)) } else { Ok(Self(ranges)) }
    }

    fn control() -> Control {
        Control::Series
    }

    fn schema() -> Json {
        let range = format!(r"{0}(\s*[-–]\s*{0})?", spelling::whole(1));
        let written = spelling::text(&format!(r"{range}(\s*,\s*{range})*"));
        let item = json!({ "anyOf": [Whole::<1>::schema(), written] });
        json!({ "anyOf": [item, { "type": "array", "items": item, "minItems": 1 }] })
    }
}
