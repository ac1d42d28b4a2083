//! The runs that a line of text is made of.

use crate::draw::{Length, Path, Point};
use std::sync::Arc;

/// Draws a small solid shape, given its centre and its radius.
pub type Symbol = Arc<dyn Fn(Point, Length) -> Path + Send + Sync>;

#[derive(Clone)]
pub enum Inline {
    Text(String),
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
