//! What the user is told of a reading that is only likely. `{}` stands for the texts in question.

use crate::error::quoted;

pub const LEFT_OUT: &str = "left out {}; to keep a word, write it among the others, as they are";
pub const UNREAD: &str = "took no words from under {}; to read a column, label it `Words`";
pub const AS_LABELS: &str =
    "read {} as a header; if that row has titles or words, put `# ` before each title";
pub const AS_TITLE: &str = "read {} as a title; if it is a word, move it down the list";
pub const AS_SUBTITLES: &str = "read {} as titles; if they are words, put `# ` before each title";
pub const AS_WORD: &str = "kept {} among the words; to make a heading, put `# ` before it";
pub const NO_CLUE: &str = "kept all of {}, as most of the list has no clues; take out any clue";
pub const AS_SEVERAL: &str = "parted {} at the spaces; to keep a phrase whole, put it in quotes";
pub const AS_PHRASE: &str = "kept {} whole; to part a line's words, put commas between them";

/// The first few of `texts`, and how many more there are.
pub fn some_of(texts: &[impl AsRef<str>]) -> String {
    let more = texts.len().checked_sub(4).map(|more| format!("{} more", more + 1));
    let first = texts.iter().take(3).map(|text| quoted(text.as_ref()));
    crate::named::list(first.chain(more), "and")
}
