//! A puzzle that is typed as a plain grid, in the symbols of its own kind.

use super::{GridSize, Record};
use crate::error::Result;

/// How a kind reads a plain grid.
#[derive(Debug)]
pub struct GridFormat {
    /// Whether a cell may hold this text.
    pub is_cell: fn(&str) -> bool,
    /// Advice on how to write the cells.
    pub form: &'static str,
    /// The record for a grid of a size that the kind reads, all of whose cells pass `is_cell`.
    pub read: fn(&TextGrid) -> Result<Record>,
}

#[derive(Debug)]
pub struct TextGrid {
    pub size: GridSize,
    /// Row by row.
    pub cells: Vec<String>,
    /// The number that its heading gives after the size.
    pub stars: Option<usize>,
    /// The rule that a Binary is tried with first.
    pub has_distinct_lines: bool,
}

/// Whether a cell is empty, or holds one of the usual signs for that.
pub fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "." | "-" | "_" | "*" | "?" | "·" | "•" | "□" | "-1")
}
