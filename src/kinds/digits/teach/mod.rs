//! What a solving path can teach: sentences, hints, and worked examples.

mod examples;
mod explain;
mod first_steps;
mod hint;
mod lesson;

pub use examples::example;
pub use explain::explain;
pub use first_steps::first_steps;
pub use hint::hint;
pub use lesson::lesson;
#[cfg(test)]
pub use {examples::sample, hint::Hint, lesson::Demonstration};

use super::logic::{Cell, Rules};
use crate::named::named_enum;
use crate::text::{WordKey, Words};

named_enum! {
    /// The family's own keys in the language files.
    pub enum DigitWord {
        Cell = "cell",
        Example = "example",
        ExampleSolved = "example_solved",
        OtherGrid = "other_grid",
        OtherSymbols = "other_symbols",
        Scanning = "scanning",
        ScanningText = "scanning_text",
        LastValue = "last_value",
        LastValueText = "last_value_text",
        ReadingMarks = "reading_marks",
        HintStep = "hint_step",
        HintFrees = "hint_frees",
        HintNone = "hint_none",
        LessonPlaces = "lesson_places",
        LessonStrikes = "lesson_strikes",
        LessonMark = "lesson_mark",
        LessonMarkSeparator = "lesson_mark_separator",
        KillerNoBoxesRules = "killer_no_boxes_rules",
    }
}

impl WordKey for DigitWord {}

/// `r3c5`, after its grid's letter where grids stand apart.
pub fn cell_name(rules: &Rules, cell: Cell, words: &Words) -> String {
    let site = rules.sites[cell];
    let name =
        words.fill(DigitWord::Cell, &[("row", &(site.row + 1)), ("column", &(site.column + 1))]);
    site.part.map_or(name.clone(), |part| format!("{part}\u{a0}{name}"))
}

pub fn cell_names(rules: &Rules, cells: impl IntoIterator<Item = Cell>, words: &Words) -> String {
    cells.into_iter().map(|cell| cell_name(rules, cell, words)).collect::<Vec<_>>().join(", ")
}
