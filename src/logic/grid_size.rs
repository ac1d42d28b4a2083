//! The columns and rows of a grid, and which of its cells lie next to which.

use crate::{Cell, CellSet, Site};

/// Its cells are numbered row by row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GridSize {
    pub columns: usize,
    pub rows: usize,
}

impl GridSize {
    pub const fn square(side: usize) -> Self {
        Self { columns: side, rows: side }
    }

    pub fn is_square(self) -> bool {
        self.columns == self.rows
    }

    /// The length of a side, for the kinds whose grids are always square.
    pub fn side(self) -> usize {
        self.columns
    }

    pub fn area(self) -> usize {
        self.columns * self.rows
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        Cell::range(self.area())
    }

    pub fn site(self, cell: Cell) -> Site {
        let (row, column) = (cell.index() / self.columns, cell.index() % self.columns);
        Site { part: None, row: row as u8, column: column as u8 }
    }

    /// The cell `down` rows below `cell` and `right` columns to its right, if that is in the grid.
    pub fn moved(self, cell: Cell, down: isize, right: isize) -> Option<Cell> {
        let row = (cell.index() / self.columns).checked_add_signed(down)?;
        let column = (cell.index() % self.columns).checked_add_signed(right)?;
        (row < self.rows && column < self.columns).then(|| Cell::new(row * self.columns + column))
    }

    /// The cells that share a side with it.
    pub fn beside(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
        steps.filter_map(move |(down, right)| self.moved(cell, down, right))
    }

    /// The cells that share a side or a corner with it.
    pub fn around(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter();
        let corners = corners.filter_map(move |(down, right)| self.moved(cell, down, right));
        self.beside(cell).chain(corners)
    }

    /// The part of `cells` that is joined to `start`, side to side.
    pub fn joined_to(self, start: Cell, cells: &CellSet) -> CellSet {
        cells.flood(start, |cell| self.beside(cell).collect())
    }

    pub fn is_connected(self, cells: &CellSet) -> bool {
        cells.iter().next().is_some_and(|start| self.joined_to(start, cells) == *cells)
    }
}

/// `10x12`: the columns, then the rows.
impl std::fmt::Display for GridSize {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}x{}", self.columns, self.rows)
    }
}
