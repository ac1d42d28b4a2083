//! The section keys that the family defines.

use super::supply::suggested_topics;
use crate::kinds::{OwnKey, Syntax};

pub const WORDS: OwnKey = OwnKey {
    label: Some("Your own words"),
    is_in_id: false,
    is_prominent: true,
    ..OwnKey::new(
        "words",
        Syntax::WordList,
        "any",
        "Your own words, or a text or CSV file of them. For a crossword, give each its clue, as in \"cat: It purrs\". Default: the built-in topics.",
    )
};

pub const TOPICS: OwnKey = OwnKey {
    is_in_id: false,
    is_prominent: true,
    suggestions: Some(suggested_topics),
    ..OwnKey::new(
        "topics",
        Syntax::List,
        "any",
        "Which built-in topics, or which of your own, in order. \"children\" is all the built-in ones that suit a child. Default: all of them.",
    )
};

pub const WORD_COUNT: OwnKey = OwnKey {
    label: Some("Words in each puzzle"),
    is_in_id: false,
    ..OwnKey::new(
        "word_count",
        Syntax::Whole,
        "",
        "How many words each puzzle has. Default: as many as suit its level and its size.",
    )
};

pub const LOWER: &str = "lower";

pub const LETTERS: OwnKey = OwnKey {
    is_in_id: false,
    ..OwnKey::new(
        "letters",
        Syntax::Choice(&["upper", LOWER]),
        "upper",
        "Capitals (upper) or small letters (lower), in the grid and in its list. Default: upper.",
    )
};
