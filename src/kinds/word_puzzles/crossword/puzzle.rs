//! A crossword and its record. Its words are in the order of its slots.

use super::super::help::EMPTY;
use super::super::interlock::{Interlock, Slot};
use super::super::reading;
use super::super::word::{Spelt, Word};
use crate::error::{Error, Result, quoted};
use crate::kinds::reading::missing;
use crate::kinds::{KindRef, OwnField, Record};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Debug, Clone)]
pub struct Clued(pub Interlock);

#[derive(Debug, Clone)]
pub struct Answered {
    pub problem: Clued,
    pub solution: Vec<char>,
}

#[derive(Serialize, Deserialize, PartialEq)]
struct RecordEntry {
    number: usize,
    direction: String,
    cells: Vec<usize>,
    clue: String,
}

impl RecordEntry {
    fn new(slot: &Slot, clue: &str) -> Self {
        let direction = if slot.is_across { "across" } else { "down" }.into();
        Self { number: slot.number, direction, cells: slot.cells.clone(), clue: clue.into() }
    }
}

impl Clued {
    pub fn read(record: &Record, kind: KindRef) -> Result<Self> {
        let mut grid = Interlock::read(record, kind)?;
        let wanted = "a list in which each has a `number`, a `direction`, `cells` and a `clue`";
        let entries: Vec<RecordEntry> =
            reading::field(record, "entries", wanted)?.ok_or_else(|| missing("entries"))?;
        let counts = [entries.len(), grid.contents.words.len(), grid.slots.len()];
        if counts != [entries.len(); 3] {
            let [entries, words, slots] = counts;
            let message = format!(
                "there are {entries} `entries` and {words} `words`, and the grid has places for {slots}"
            );
            return Err(Error::failure(message)
                .hint("give each place an entry and a word, in the same order"));
        }
        let word = |slot: &Slot| {
            let is_for_it = |entry: &RecordEntry| *entry == RecordEntry::new(slot, &entry.clue);
            let index = entries.iter().position(is_for_it).ok_or_else(|| {
                let RecordEntry { number, direction, cells, .. } = RecordEntry::new(slot, "");
                Error::failure(format!(
                    "no entry is {number} {direction}, with the cells {cells:?}"
                ))
                .hint("number the first cells in reading order, and count cells from 0")
            })?;
            if entries[index].clue.trim().is_empty() {
                let word = quoted(&grid.contents.words[index].printed);
                let error = Error::failure(format!("the entry for {word} has no clue"));
                return Err(error.hint("write one as its `clue`"));
            }
            let clue = Some(reading::text(&entries[index].clue)?);
            Ok(Arc::new(Spelt { clue, ..Spelt::clone(&grid.contents.words[index]) }))
        };
        grid.contents.words = grid.slots.iter().map(word).collect::<Result<_>>()?;
        Ok(Self(grid))
    }

    pub fn entries(&self) -> impl Iterator<Item = (&Slot, &Word)> {
        self.0.slots.iter().zip(&self.0.contents.words)
    }

    pub fn as_record(&self) -> Record {
        let entries = self
            .entries()
            .map(|(slot, word)| RecordEntry::new(slot, word.clue.as_deref().unwrap_or("")));
        let mut record = self.0.record();
        record.own.push(OwnField::new("entries", Vec::from_iter(entries)));
        record
    }

    /// Each answer written into its own slot; none if one does not fit, or two disagree where they
    /// cross. The maker has no part in this.
    pub fn filled(&self) -> Option<Vec<char>> {
        let mut cells = self.0.cells.clone();
        for (slot, word) in self.entries() {
            let agrees = |(&cell, &letter): (&usize, &char)| {
                [EMPTY, letter].contains(&std::mem::replace(&mut cells[cell], letter))
            };
            if word.len() != slot.cells.len() || !slot.cells.iter().zip(&word.letters).all(agrees) {
                return None;
            }
        }
        (self.0.slots.len() == self.0.contents.words.len() && !self.0.has_a_stray_cell())
            .then_some(cells)
    }
}

/// `It is eaten in a cone (3,5)`. Lengths that the user has typed are not given twice.
pub fn clue_with_lengths(word: &Word, grid: &Interlock) -> String {
    let length = |part: &str| grid.contents.orthography.letters(part).len();
    let lengths_of = |text: &str| {
        let parts = text.split(['-', '‐', '–']).map(length).filter(|&own| own > 0);
        itertools::join(parts, "-")
    };
    let lengths =
        itertools::join(word.printed.split(' ').map(lengths_of).filter(|own| !own.is_empty()), ",");
    let clue = word.clue.as_deref().unwrap_or("");
    let is_its_lengths = |text: &str| {
        let numbers = text.split([',', '-', ' ']).filter(|own| !own.is_empty());
        numbers.map(|own| own.parse::<u8>().map(usize::from)).sum::<Result<usize, _>>()
            == Ok(word.len())
    };
    let typed = clue.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let bare = typed
        .filter(|(_, inside)| is_its_lengths(inside))
        .map_or(clue, |(bare, _)| bare.trim_end());
    format!("{bare}\u{a0}({lengths})")
}
