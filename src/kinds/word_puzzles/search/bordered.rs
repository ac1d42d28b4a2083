//! Numbering a grid's cells with a border around them, so that a line needs no test for the edge.
//!
//! ```text
//! # # # # #     A few rows above and below, and one column between the rows.
//! # a b c d
//! # e f g h
//! # # # # #
//! ```

use super::puzzle::DIRECTIONS;
use crate::kinds::GridSize;

/// So many steps from any cell stay within the border.
const DEPTH: usize = 3;

#[derive(Clone, Copy)]
pub struct Bordered(pub GridSize);

impl Bordered {
    fn stride(self) -> usize {
        self.0.columns + 1
    }

    pub fn len(self) -> usize {
        (self.0.rows + 2 * DEPTH) * self.stride() + 2 * DEPTH
    }

    pub fn index(self, (row, column): (usize, usize)) -> usize {
        (row + DEPTH) * self.stride() + DEPTH + column
    }

    pub fn row_and_column(self, index: usize) -> (usize, usize) {
        let from_first = index - self.index((0, 0));
        (from_first / self.stride(), from_first % self.stride())
    }

    /// The number that a cell has with no border.
    pub fn plain(self, index: usize) -> usize {
        let (row, column) = self.row_and_column(index);
        row * self.0.columns + column
    }

    /// From the first cell to the last, with the border between the rows.
    pub fn span(self) -> std::ops::Range<usize> {
        self.index((0, 0))..self.index((self.0.rows - 1, self.0.columns))
    }

    /// `direction` is an index into [`DIRECTIONS`].
    pub fn step(self, direction: usize) -> isize {
        DIRECTIONS[direction].0 * self.stride() as isize + DIRECTIONS[direction].1
    }

    /// `cells` with `edge` all around them.
    pub fn around<T: Copy>(self, cells: &[T], edge: T) -> Vec<T> {
        let mut all = vec![edge; self.len()];
        for (row, cells) in cells.chunks(self.0.columns).enumerate() {
            all[self.index((row, 0))..][..cells.len()].copy_from_slice(cells);
        }
        all
    }
}
