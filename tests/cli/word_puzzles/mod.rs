//! Word searches, criss-crosses and crosswords, through every command and back from the page.

mod commands;
mod locks;
mod pages;
mod printed;

use crate::{Desk, puzzles};
use serde_json::Value;

const KINDS: [&str; 3] = ["word-search", "criss-cross", "crossword"];

const FARM: &str = "# On the Farm
orchard: Where apples grow
harvest: The gathering of crops
tractor: It pulls the plough
hay bale: A block of dried grass
stable: A home for horses
goose: It honks
wheat: A grain, for \"bread\"
lamb: A young sheep
";

/// A section of each kind, on the words in `farm.txt`.
fn sections() -> String {
    KINDS.map(|kind| format!("[[book.section]]\nkind = '{kind}'\nwords = 'farm.txt'\n")).concat()
}

/// With `farm.txt` beside a book of these keys.
fn desk_with(keys: &str) -> Desk {
    let desk = Desk::with_book(keys);
    desk.write("farm.txt", FARM);
    desk
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn assert_sound(record: &Value, language: &str) {
    plain::words::check(record, language).unwrap_or_else(|fault| panic!("{fault}: {record}"));
}

/// One field of each of a report's puzzles.
fn each<'a>(report: &'a Value, field: &str) -> Vec<&'a Value> {
    puzzles(report).iter().map(|puzzle| &puzzle[field]).collect()
}

fn words(record: &Value) -> Vec<&str> {
    record["words"].as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect()
}
