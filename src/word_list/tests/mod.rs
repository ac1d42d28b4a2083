mod any_text;
mod clues;
mod lines;
mod notes;
mod tables;

use super::Clues::{Needed, Unused};
use super::*;

/// As `Title<word=clue|word>`, or as `line: message`.
fn shown(result: Result<WordList, Fault>) -> String {
    let entry = |entry: &Entry| match &entry.clue {
        Some(clue) => format!("{}={clue}", entry.word),
        None => entry.word.clone(),
    };
    let topic = |topic: &Topic| {
        let entries: Vec<String> = topic.entries.iter().map(entry).collect();
        format!("{}<{}>", topic.title.as_deref().unwrap_or(""), entries.join("|"))
    };
    match result {
        Ok(list) => list.topics.iter().map(topic).collect(),
        Err(fault) => format!("{}: {}", fault.line, fault.error.message()),
    }
}

const TEXT: &[bool] = &[false];
const TABLE: &[bool] = &[true];
const EITHER: &[bool] = &[false, true];

/// Each text must give `expected`, or a fault that starts with it.
#[track_caller]
fn check(sources: &[bool], clues: &[Clues], expected: &str, texts: &[&str]) {
    let mut wrong = vec![];
    for text in texts {
        for (&is_table, &clues) in sources.iter().flat_map(|a| clues.iter().map(move |b| (a, b))) {
            let found = shown(read(text, is_table, clues));
            if found != expected && (expected.ends_with('>') || !found.starts_with(expected)) {
                wrong.push(format!("{text:?} (table: {is_table}, {clues:?}) gave {found}"));
            }
        }
    }
    assert!(wrong.is_empty(), "expected {expected}\n{}", wrong.join("\n"));
}

#[track_caller]
fn words(sources: &[bool], expected: &str, texts: &[&str]) {
    check(sources, &[Unused], expected, texts);
}

#[track_caller]
fn clued(sources: &[bool], expected: &str, texts: &[&str]) {
    check(sources, &[Unused, Needed], expected, texts);
}

/// Each note, without its remedy.
fn notes(text: &str, is_table: bool) -> String {
    let notes = read(text, is_table, Unused).unwrap().notes;
    Vec::from_iter(notes.iter().filter_map(|note| note.split(';').next())).join(" / ")
}

/// The text must give `expected`, and just these `remarks`.
#[track_caller]
fn noted(sources: &[bool], expected: &str, text: &str, remarks: &str) {
    words(sources, expected, &[text]);
    sources.iter().for_each(|&is_table| assert_eq!(notes(text, is_table), remarks));
}

fn items(items: &[&str], clues: Clues) -> String {
    shown(of_items(&items.iter().map(|&item| item.into()).collect::<Vec<_>>(), clues))
}

const TWO_TOPICS: &str = "Animals<cat|dog|cow>Fruit<apple|pear|plum>";
const TWO_CLUES: &str = "<cat=A small pet, often striped|dog=It barks>";
