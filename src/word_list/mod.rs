//! The user's word lists, as they are typed, pasted, or saved by a spreadsheet.
//!
//! No word may be lost, and no heading, clue or label may become a word. So the layout is chosen
//! for the whole text, and one that cannot be told is a `Fault` that says how to mark it. A
//! reading that is only likely, or that leaves text out, comes with a note.

mod cell;
mod clues;
mod columns;
mod headings;
mod labels;
mod lines;
mod notes;
mod orientation;
mod rows;
mod table;
#[cfg(test)]
mod tests;
mod topics;
mod unmarked;

use crate::error::Error;
use topics::Topics;

#[derive(Debug, Clone, Default)]
pub struct WordList {
    pub topics: Vec<Topic>,
    /// What was guessed or left out, for the user to check.
    pub notes: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Topic {
    pub title: Option<String>,
    pub entries: Vec<Entry>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Entry {
    pub word: String,
    pub clue: Option<String>,
    /// From 1. For an item of an array, it is the item's place.
    pub line: usize,
}

/// Whether every word must have a clue. Clues that are there come back either way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Clues {
    Unused,
    Needed,
}

#[derive(Debug, Clone)]
pub struct Fault {
    pub line: usize,
    pub error: Error,
}

impl Fault {
    fn new(line: usize, message: impl Into<String>, hints: &[&str]) -> Self {
        let error = Error::request(message.into());
        Self { line, error: hints.iter().fold(error, |error, &hint| error.hint(hint)) }
    }
}

/// Reads a file, a string of a spec, pasted text or a flag. `is_table` is for a .csv or .tsv file.
pub fn read(text: &str, is_table: bool, clues: Clues) -> Result<WordList, Fault> {
    let text = headings::without_directions(text.lines().collect()).join("\n");
    match table::read(&text, is_table, clues)? {
        Some(topics) => topics,
        None => lines::read(lines::of_text(&text), false, clues)?,
    }
    .finish(clues)
}

/// Reads a spec's array, where each item is a word, a word with its clue, or a `# Heading`.
pub fn of_items(items: &[String], clues: Clues) -> Result<WordList, Fault> {
    let items = headings::without_directions(items.iter().map(|item| item.trim()).collect());
    let mut words = items.clone();
    words.retain(|item| !item.is_empty() && !item.starts_with("# "));
    let layout = clues::Layout::of_items(&words, clues);
    let has_clues = layout.has_clues(&words, clues);
    let mut topics = Topics::default();
    for (place, item) in (1..).zip(items) {
        match layout.split(item) {
            _ if item.starts_with("# ") => topics.start(&item[2..]),
            Some((word, clue)) if has_clues || item.contains('\t') => {
                topics.add(word, clue, place)?
            }
            Some(_) => topics.note(notes::NO_CLUE, item).add(item, "", place)?,
            None => topics.add(item, "", place)?,
        }
    }
    topics.finish(clues)
}
