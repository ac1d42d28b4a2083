//! A puzzle that is typed as a plain grid, in the symbols of its own kind.

use super::{GridSize, Record, RuleOption};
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
    /// Whether all the grids of one file have the same version of the rules.
    pub grids_share_an_option: bool,
}

#[derive(Debug)]
pub struct TextGrid {
    pub size: GridSize,
    /// Row by row.
    pub cells: Vec<String>,
    /// The number that its heading gives after the size.
    pub extra_number: Option<usize>,
    /// The version of the rules to try first.
    pub option: RuleOption,
}

/// Whether a cell is empty, or holds one of the usual signs for that.
pub fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "." | "-" | "_" | "*" | "?" | "·" | "•" | "□" | "-1")
}
