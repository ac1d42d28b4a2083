//! The user's word lists, as they are typed, pasted, or saved by a spreadsheet.
//!
//! No word may be lost, and no heading, clue or label may become a word. So the layout is chosen
//! for the whole text, and one that cannot be told is a `Fault` that says how to mark it.

mod cell;
mod clues;
mod columns;
mod headings;
mod labels;
mod lines;
mod orientation;
mod rows;
mod table;
#[cfg(test)]
mod tests;
mod topics;
mod unmarked;

use crate::error::Error;
use topics::Topics;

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
pub fn read(text: &str, is_table: bool, clues: Clues) -> Result<Vec<Topic>, Fault> {
    match table::read(text, is_table, clues)? {
        Some(topics) => topics,
        None => lines::read(lines::of_text(text), false, clues)?,
    }
    .finish(clues)
}

/// Reads a spec's array, where each item is a word, a word with its clue, or a `# Heading`.
pub fn of_items(items: &[String], clues: Clues) -> Result<Vec<Topic>, Fault> {
    let items = (1..).zip(items.iter().map(|item| item.trim()));
    let words = items.clone().filter(|(_, item)| !item.is_empty() && !item.starts_with("# "));
    let words: Vec<&str> = words.map(|(_, item)| item).collect();
    let layout = clues::Layout::of_items(&words, clues);
    let mut topics = Topics::default();
    for (place, item) in items {
        if let Some(title) = item.strip_prefix("# ") {
            topics.start(title);
        } else {
            let (word, clue) = layout.split(item).unwrap_or((item, ""));
            topics.add(word, clue, place)?;
        }
    }
    topics.finish(clues)
}
