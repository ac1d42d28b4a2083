//! How a variant is drawn, where that is not as Sudoku is.

use super::{Arrangement, Canvas};
use crate::draw::Length;
use crate::kinds::digits::logic::{CellSet, Digit, Rules};
use crate::kinds::digits::problem::Variant;
use crate::kinds::{GridSize, Purpose, Symbols};

pub trait Painting: Variant {
    fn arrangements(&self, size: GridSize, purpose: Purpose) -> Vec<Arrangement> {
        vec![Arrangement::square(size.side(), purpose, Length::mm(8.4))]
    }

    /// Draws everything but the digits in the cells.
    fn paint(&self, canvas: &mut Canvas) {
        canvas.grid();
    }

    /// The sets of cells that the rules page fills in and frames; none to show the whole answer.
    fn example_cells(&self, rules: &Rules, _solution: &[Digit]) -> Vec<CellSet> {
        rules.groups.last().map(|group| group.set).into_iter().collect()
    }
}

/// The ways to draw a variant's puzzles in these symbols.
pub fn choices(
    variant: &dyn Painting,
    size: GridSize,
    symbols: &Symbols,
    purpose: Purpose,
) -> Vec<Arrangement> {
    Arrangement::with_symbols(variant.arrangements(size, purpose), symbols, purpose)
}
