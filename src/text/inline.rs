//! The runs that a line of text is made of, and where it may break.

use crate::draw::{Emphasis, Frame, Length, Point};
use std::sync::Arc;

/// Draws a small shape or picture, given its centre and its radius.
pub type Symbol = Arc<dyn Fn(&mut Frame, Point, Length) + Send + Sync>;

/// What sets some words apart from those around them.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Marks {
    pub emphasis: Option<Emphasis>,
    /// They are to be typed just as they stand.
    pub is_code: bool,
    pub is_struck: bool,
    pub script: Option<Script>,
    /// They are the mark of the footnote with this number, which counts from 1.
    pub footnote: Option<usize>,
    /// The web address that they lead to.
    pub address: Option<Arc<str>>,
}

/// Where small type stands, off the line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Script {
    Raised,
    Lowered,
}

#[derive(Clone)]
pub enum Inline {
    Text(String),
    Marked(String, Marks),
    /// A shape that takes the room of a wide letter.
    Symbol(Symbol),
}

impl From<String> for Inline {
    fn from(text: String) -> Self {
        Inline::Text(text)
    }
}

impl From<&str> for Inline {
    fn from(text: &str) -> Self {
        Inline::Text(text.into())
    }
}

/// Keeps the characters on either side of it on one line, and prints as nothing.
pub const WORD_JOINER: char = '\u{2060}';

/// `text`, made to break only at a space, and not at one that follows a hyphen.
pub fn with_safe_breaks(text: &str) -> String {
    let mut joined = String::new();
    let mut before = [' '; 2];
    for symbol in text.chars() {
        if (before[1] != ' ' && symbol != ' ') || before == ['-', ' '] {
            joined.push(WORD_JOINER);
        }
        joined.push(symbol);
        before = [before[1], symbol];
    }
    joined
}
