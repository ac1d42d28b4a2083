//! The ways to make a total or a result, so listed that a reader can see which marks are in none.

use super::names::Names;
use crate::kinds::digits::logic::{Digit, Digits};
use crate::kinds::digits::words::StepWord::{self, Or};
use crate::text::{Phrase, WORD_JOINER};
use std::collections::BTreeSet;

/// More ways than this are not listed.
const MOST_WAYS: usize = 8;
/// A way of more digits than this may be broken over two lines.
const MOST_UNBROKEN: usize = 5;

/// A digit for each cell.
pub type Way = Vec<Digit>;

pub struct Ways<'a> {
    /// All that the marks allow, cell by cell.
    pub in_order: BTreeSet<Way>,
    /// For each cell, its marks.
    pub options: Vec<Digits>,
    /// The cells before this one are added or multiplied, and the rest are taken away.
    pub first_taken: usize,
    /// The sign between those before it.
    pub sign: &'a str,
}

impl Ways<'_> {
    /// For a step that strikes the marks which are in none of them.
    pub fn told(&self, names: Names) -> Vec<Phrase> {
        let some_go = names.say(StepWord::SumManyWays, []);
        let in_any_order = self.in_any_order();
        if in_any_order.len() > MOST_WAYS {
            return vec![some_go];
        }
        let sets = self.listed(names, StepWord::SumWays, &in_any_order);
        let misplaced = self.misplaced(&in_any_order);
        if misplaced.is_empty() {
            return vec![sets];
        }
        if self.in_order.len() <= MOST_WAYS {
            return vec![self.listed(names, StepWord::SumWaysInOrder, &self.in_order)];
        }
        let has_one = |way: &&Way| way.iter().any(|&digit| misplaced.contains(digit));
        let with_them: BTreeSet<Way> = self.in_order.iter().filter(has_one).cloned().collect();
        if with_them.len() > MOST_WAYS {
            return vec![sets, some_go];
        }
        let (digits, ways) = (names.digits(misplaced, Or), self.list(names, &with_them));
        vec![sets, names.say(StepWord::SumWaysWith, [("digits", digits), ("ways", ways)])]
    }

    /// For a step that rests on them all; none if they are too many.
    pub fn all_told(&self, names: Names, is_order_needed: bool) -> Option<Phrase> {
        if is_order_needed && self.in_order.len() <= MOST_WAYS {
            return Some(self.listed(names, StepWord::SumWaysInOrder, &self.in_order));
        }
        let in_any_order = Some(self.in_any_order()).filter(|ways| ways.len() <= MOST_WAYS)?;
        Some(self.listed(names, StepWord::SumWays, &in_any_order))
    }

    /// Those added, and those taken, each in rising order.
    fn in_any_order(&self) -> BTreeSet<Way> {
        let sorted = |way: &Way| {
            let mut way = way.clone();
            let (added, taken) = way.split_at_mut(self.first_taken);
            added.sort_unstable();
            taken.sort_unstable();
            way
        };
        self.in_order.iter().map(sorted).collect()
    }

    /// The digits that are in some way, but not in every cell that is marked with them.
    fn misplaced(&self, in_any_order: &BTreeSet<Way>) -> Digits {
        let mut misplaced = Digits::NONE;
        for (place, &options) in self.options.iter().enumerate() {
            let side = if place < self.first_taken {
                0..self.first_taken
            } else {
                self.first_taken..self.options.len()
            };
            let used: Digits =
                in_any_order.iter().flat_map(|way| &way[side.clone()]).copied().collect();
            misplaced |= (options & used) - self.in_order.iter().map(|way| way[place]).collect();
        }
        misplaced
    }

    fn listed(&self, names: Names, key: StepWord, ways: &BTreeSet<Way>) -> Phrase {
        names.say(key, [("ways", self.list(names, ways))])
    }

    fn list(&self, names: Names, ways: &BTreeSet<Way>) -> Phrase {
        let sign = |place: usize| if place < self.first_taken { self.sign } else { "−" };
        names.list(ways.iter().map(|way| spelt(way, sign)), Or)
    }
}

/// `1 + 2 + 4`, where `sign` gives what stands before each digit but the first.
pub fn spelt<'a>(way: &[Digit], sign: impl Fn(usize) -> &'a str) -> Phrase {
    let space = if way.len() <= MOST_UNBROKEN { format!(" {WORD_JOINER}") } else { " ".into() };
    let term = |(place, digit): (usize, &Digit)| match place {
        0 => digit.to_string(),
        _ => format!("{space}{}{space}{digit}", sign(place)),
    };
    way.iter().enumerate().map(term).collect::<String>().into()
}
