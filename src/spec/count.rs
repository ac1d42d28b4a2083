//! How many puzzles a section asks for.

use super::node::Node;
use super::spelling;
use super::value::{Value, Whole};
use crate::error::Result;
use serde_json::{Value as Json, json};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Count {
    Exactly(usize),
    /// As many as the book's pages have room for.
    Fill,
}

impl Count {
    pub fn exact(self) -> Option<usize> {
        match self {
            Count::Exactly(count) => Some(count),
            Count::Fill => None,
        }
    }
}

impl Value for Count {
    fn read(node: &Node) -> Result<Self> {
        if node.is_keyword("fill") {
            return Ok(Count::Fill);
        }
        Whole::<1>::read(node).map(|count| Count::Exactly(count.0))
    }

    fn schema() -> Json {
        let fill = spelling::text(&spelling::any_case("fill"));
        json!({ "anyOf": [Whole::<1>::schema(), { "enum": ["fill"] }, fill] })
    }
}

impl std::fmt::Display for Count {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Count::Exactly(count) => count.fmt(formatter),
            Count::Fill => formatter.write_str("fill"),
        }
    }
}
