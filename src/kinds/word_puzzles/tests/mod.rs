//! Every puzzle that these tests make is also shown to the plain checkers, which read only its record.

mod any_list;
mod contract;
mod levels;
mod own_words;
mod rude_words;
mod searches;
mod spoiled;
mod topics;

use crate::error::Result;
use crate::generate::{BookPuzzles, fresh_contents};
use crate::kinds::Puzzle;
use crate::monitor::Monitor;
use crate::testing::book;
use serde_json::Value;
use std::collections::BTreeSet;

const KINDS: [&str; 3] = ["word-search", "criss-cross", "crossword"];
const LANGUAGES: [&str; 9] = ["en", "en-GB", "en-US", "de", "fr", "es", "it", "pt", "nl"];
const LEVELS: [&str; 4] = ["easy", "medium", "hard", "expert"];

/// None lies inside another.
const FARM: [&str; 12] = [
    "ORCHARD", "HARVEST", "TRACTOR", "MEADOW", "STABLE", "BARLEY", "GOOSE", "WHEAT", "LAMB",
    "BARN", "FENCE", "CATTLE",
];

fn record(puzzle: &Puzzle) -> Value {
    serde_json::to_value(puzzle.record()).unwrap()
}

fn assert_sound(record: &Value, language: &str) {
    plain::words::check(record, language).unwrap_or_else(|fault| panic!("{fault}: {record}"));
}

/// The puzzles of a book with these keys, or its refusal.
fn attempt(keys: &str) -> Result<BookPuzzles> {
    let book = book(keys)?;
    let made = fresh_contents(&book, &Monitor::new())?;
    let language = book.words.language().unwrap_or("en");
    made.sections.iter().flatten().for_each(|puzzle| assert_sound(&record(puzzle), language));
    Ok(made)
}

fn records_of(made: &BookPuzzles) -> Vec<Value> {
    made.sections.iter().flatten().map(record).collect()
}

fn records(keys: &str) -> Vec<Value> {
    records_of(&attempt(keys).unwrap_or_else(|error| panic!("{keys}\n{error}")))
}

/// A refusal's message and its hints, without the lines of the spec that it shows.
fn refusal(keys: &str) -> String {
    let error = attempt(keys).err().unwrap_or_else(|| panic!("accepted: {keys}"));
    format!("{}: {}", error.message(), error.hints().join("; "))
}

/// The keys for a puzzle of `kind` with these words, each with a clue of its own.
fn with_words(kind: &str, words: &[impl AsRef<str>]) -> String {
    let item = |(index, word): (usize, &str)| match kind {
        "crossword" => format!("['{word}', 'Clue {index}']"),
        _ => format!("'{word}'"),
    };
    let items = Vec::from_iter(words.iter().map(AsRef::as_ref).enumerate().map(item));
    format!("kind = '{kind}'\nwords = [{}]\n", items.join(", "))
}

/// The keys for a puzzle of `kind`, on a built-in topic if the kind has those.
fn of_kind(kind: &str) -> String {
    if kind == "crossword" { with_words(kind, &FARM) } else { format!("kind = '{kind}'\n") }
}

fn text<'a>(record: &'a Value, field: &str) -> &'a str {
    record[field].as_str().unwrap()
}

fn words(record: &Value) -> BTreeSet<&str> {
    record["words"].as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect()
}

fn all_words(records: &[Value]) -> BTreeSet<&str> {
    records.iter().flat_map(words).collect()
}

fn mean(records: &[Value], measure: impl Fn(&Value) -> f64) -> f64 {
    records.iter().map(measure).sum::<f64>() / records.len() as f64
}
