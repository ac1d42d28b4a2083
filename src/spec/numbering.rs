//! The order in which a book's puzzles are printed, and what each is called.

use super::book::Book;
use super::choices::Arrange;
use super::keys::{BookKey, BookKeys};
use super::selection::Selection;
use super::table::{Origins, get};
use crate::error::{Error, Result};
use crate::kinds::Level;
use crate::text::Date;

/// A caption has no room for a longer number.
const MOST_FIRST_NUMBER: usize = 1_000_000;

#[derive(Debug, Clone)]
pub struct Numbering {
    pub arrange: Arrange,
    pub first: usize,
    /// How many different copies a class set has.
    pub versions: Option<usize>,
    /// The numbers that a sampler prints.
    pub only: Option<Selection>,
}

impl Numbering {
    pub(super) fn resolve(keys: &BookKeys, origins: &Origins<BookKey>) -> Result<Self> {
        let refuse = |key, message: &str, hint: &str| {
            Err(Error::request(message).at(origins.of(&[key])).hint(hint))
        };
        let first = keys.first_number().0;
        if first > MOST_FIRST_NUMBER {
            let hint = format!("start at {MOST_FIRST_NUMBER} or lower");
            return refuse(BookKey::FirstNumber, "this number is too long to print", &hint);
        }
        let is_edition = keys.edition_of.is_some();
        if !is_edition && keys.only.as_ref().is_some_and(|only| !only.inherited) {
            let message = "`only` chooses among the puzzles of another book";
            return refuse(BookKey::Only, message, "name that book with `edition_of`");
        }
        let versions = get(&keys.versions).map(|versions| versions.0);
        let only = get(&keys.only).filter(|_| is_edition);
        Ok(Self { arrange: keys.arrange().0, first, versions, only })
    }

    pub fn copies(&self) -> usize {
        self.versions.unwrap_or(1)
    }
}

/// What a reader knows a puzzle by.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Label {
    /// Each version of a class set numbers its puzzles afresh.
    pub number: usize,
    /// From 1.
    pub version: Option<usize>,
    pub date: Option<Date>,
}

/// A puzzle's place among those of its section, which holds one version after another.
#[derive(Debug, Clone, Copy)]
pub struct Numbered {
    pub section: usize,
    pub index: usize,
    /// Where sections alternate or stand together, the puzzles of one page have the same turn.
    pub turn: usize,
    pub label: Label,
}

/// `57`, or `7:3` for the third puzzle of version 7.
impl std::fmt::Display for Label {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.version {
            Some(version) => write!(formatter, "{version}:{}", self.number),
            None => self.number.fmt(formatter),
        }
    }
}

impl Book {
    /// The running order: every puzzle with its label. `levels` has those of each section's puzzles.
    /// Where sections alternate, `per_turn` has how many each puts on a page, or is empty for one.
    pub fn numbered(&self, levels: &[Vec<Level>], per_turn: &[usize]) -> Vec<Numbered> {
        let copies = self.numbering.copies();
        let count = |section: usize| levels[section].len() / copies;
        let mut all: Vec<Numbered> = vec![];
        let mut turn = 0;
        for copy in 0..copies {
            let version = self.numbering.versions.map(|_| copy + 1);
            let of_copy = |section| &levels[section][copy * count(section)..][..count(section)];
            let mut number = self.numbering.first;
            for places in self.turns(&Vec::from_iter((0..levels.len()).map(of_copy)), per_turn) {
                for (section, index) in places {
                    let date = self.sections[section].dates.and_then(|dates| dates.day(index));
                    let label = Label { number, version, date };
                    all.push(Numbered {
                        section,
                        index: copy * count(section) + index,
                        turn,
                        label,
                    });
                    number += 1;
                }
                turn += 1;
            }
        }
        all
    }

    /// The running order without the puzzles that a sampler leaves out.
    pub fn printed(&self, levels: &[Vec<Level>], per_turn: &[usize]) -> Result<Vec<Numbered>> {
        let mut all = self.numbered(levels, per_turn);
        let Some(only) = &self.numbering.only else { return Ok(all) };
        let first = self.numbering.first;
        let last = all.last().map_or(first, |puzzle| puzzle.label.number);
        let mut ends = only.0.iter().flat_map(|range| [*range.start(), *range.end()]);
        if let Some(number) = ends.find(|number| !(first..=last).contains(number)) {
            let message = format!("`{}` has no puzzle {number}", self.source().name);
            let error = self.refusal(&[BookKey::Only], message);
            return Err(error.hint(format!("its puzzles run from {first} to {last}")));
        }
        all.retain(|puzzle| only.contains(puzzle.label.number));
        Ok(all)
    }
}
