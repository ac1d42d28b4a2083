//! What the members of the family start from, and helpers for building their rules.

use super::logic::{Cell, CellSet, Rules, RulesBuilder};
use crate::kinds::{About, Boxes, SharedKey};
use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

/// A 9x9 grid with boxes, dug for its givens. Variants take from it what they do not change.
pub const USUAL: About = About {
    shared_keys: &[
        SharedKey::Symmetry,
        SharedKey::Clues,
        SharedKey::Blanks,
        SharedKey::BlanksPerDigit,
        SharedKey::Pattern,
        SharedKey::Derive,
        SharedKey::Symbols,
    ],
    fits_on_a_line: true,
    has_foreign_formats: true,
    has_boxes: true,
    legend: "r2c3 is the cell in row 2, column 3; any boxes count in reading order.",
    ..NO_SUDOKU
};

/// What the members of the family that are no Sudoku start from.
pub const NO_SUDOKU: About = About { has_values_in_cells: true, ..About::PLAIN };

/// Slots for the first `count` cells, with no filler.
pub fn cells_in_order(count: usize) -> &'static [Option<Cell>] {
    static SLOTS: LazyLock<Vec<Option<Cell>>> =
        LazyLock::new(|| Cell::range(CellSet::CAPACITY).map(Some).collect());
    &SLOTS[..count]
}

/// Rules that depend on nothing but the size, built once for each.
pub struct RulesBySize([OnceLock<Rules>; 17]);

impl RulesBySize {
    pub const fn new() -> Self {
        Self([const { OnceLock::new() }; 17])
    }

    pub fn get(
        &'static self,
        size: usize,
        build: impl FnOnce() -> RulesBuilder,
    ) -> Cow<'static, Rules> {
        Cow::Borrowed(self.0[size].get_or_init(|| build().build()))
    }
}

pub fn sudoku_rules(size: usize, boxes: Boxes) -> Cow<'static, Rules> {
    static RULES: [RulesBySize; 2] = [const { RulesBySize::new() }; 2];
    RULES[boxes as usize].get(size, || RulesBuilder::classic(size, boxes.shape(size)))
}
