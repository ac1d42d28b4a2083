//! Mixes of levels, and how a count is shared out among them.

use super::control::Control;
use super::node::{Entry, Node, Raw};
use super::spelling;
use super::value::{Choice, Value, Whole, whole_pattern};
use crate::error::Result;
use crate::kinds::Level;
use crate::message::either;
use crate::named::Named;
use serde_json::{Value as Json, json};
use std::collections::BTreeMap;

/// Weights above zero, easiest level first.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mix(pub BTreeMap<Level, usize>);

impl Mix {
    pub fn even(levels: impl IntoIterator<Item = Level>) -> Self {
        Self(levels.into_iter().map(|level| (level, 1)).collect())
    }

    pub fn total(&self) -> usize {
        self.0.values().fold(0, |total, &weight| total.saturating_add(weight))
    }

    /// Shares `count` out by the Sainte-Laguë method, under which no level shrinks as `count`
    /// grows. Ties go to the easier level.
    pub fn share(&self, count: usize) -> Vec<(Level, usize)> {
        let weights: Vec<u128> = self.0.values().map(|&weight| weight as u128).collect();
        let total: u128 = weights.iter().sum();
        // Start each level just below its exact share, so that a huge count takes no longer.
        let sure =
            |weight: u128| (weight * count as u128 / total).saturating_sub(weights.len() as u128);
        let mut seats: Vec<u128> = weights.iter().map(|&weight| sure(weight)).collect();
        for _ in seats.iter().sum::<u128>()..count as u128 {
            let claim =
                |of: usize, against: usize| weights[of].saturating_mul(2 * seats[against] + 1);
            let next = (1..seats.len())
                .fold(0, |best, at| if claim(at, best) > claim(best, at) { at } else { best });
            seats[next] += 1;
        }
        let shares = self.0.keys().zip(seats).map(|(&level, seats)| (level, seats as usize));
        shares.filter(|&(_, seats)| seats > 0).collect()
    }
}

/// Splits at each comma but those within a number, as in `easy=1,000,hard=500`.
fn pairs_in(text: &str) -> Vec<&str> {
    let is_in_number =
        |comma: usize| text[comma + 1..].starts_with(|own: char| own.is_ascii_digit());
    let commas = text.match_indices(',').map(|(comma, _)| comma);
    let mut pairs = vec![];
    let mut start = 0;
    for end in commas.filter(|&comma| !is_in_number(comma)).chain([text.len()]) {
        pairs.push(&text[start..end]);
        start = end + 1;
    }
    pairs
}

impl Value for Mix {
    fn read(node: &Node) -> Result<Self> {
        let wanted = either(
            "weights such as { easy = 3, hard = 1 }, or easy=3,hard=1 in a flag",
            "a number for each level",
        );
        let of_entry =
            |entry: &Entry| (Node::scalar(&entry.key, &entry.origin), entry.value.clone());
        let of_text = |pair: &str| {
            let (level, weight) =
                pair.split_once(['=', ':']).ok_or_else(|| node.expected(wanted.clone()))?;
            Ok((node.part(level), node.part(weight)))
        };
        let pairs: Vec<(Node, Node)> = match &node.raw {
            Raw::Table(entries) => entries.iter().map(of_entry).collect(),
            _ => pairs_in(node.text(wanted.clone())?)
                .into_iter()
                .map(of_text)
                .collect::<Result<_>>()?,
        };
        let mut weights = BTreeMap::new();
        for (name, weight) in pairs {
            let Choice(level) = Choice::<Level>::read(&name)?;
            if weights.insert(level, Whole::<0>::read(&weight)?.0).is_some() {
                return Err(name.fault(format!("`{level}` is in the mix twice")));
            }
        }
        weights.retain(|_, weight| *weight > 0);
        if weights.is_empty() {
            let error = node.fault("this mix has no puzzles in it");
            return Err(
                error.hint(either("give a level a weight above 0", "give one level a number"))
            );
        }
        Ok(Self(weights))
    }

    fn control() -> Control {
        Control::Mix
    }

    fn schema() -> Json {
        let weights: serde_json::Map<_, _> =
            Level::names().into_iter().map(|name| (name.into(), Whole::<0>::schema())).collect();
        let pair =
            format!(r"\s*{}\s*[=:]\s*{}\s*", spelling::any_of(Level::names()), whole_pattern(0));
        let pattern = spelling::anchored(&format!("{pair}(,{pair})*"));
        json!({ "type": ["object", "string"], "properties": weights, "additionalProperties": false, "minProperties": 1, "pattern": pattern })
    }
}
