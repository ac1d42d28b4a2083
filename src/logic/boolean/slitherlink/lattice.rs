//! A Slitherlink's dots, sides and cells, numbered as one grid of *points*.
//!
//! ```text
//! dot   side  dot   side  dot
//! side  cell  side  cell  side
//! dot   side  dot   side  dot
//! ```
//!
//! So the four sides of a cell, and the four at a dot, are the points next to it. A margin runs
//! round it all, so that no step falls off the edge. A side's variable has the number of its point.

use crate::boolean::{CellSide, Corner, GridPlace, Spot};
use crate::{Cell, GridSize};

/// The points before the first dot of a row or column, and after the last.
const MARGIN: usize = 2;

pub type Point = usize;

#[derive(Debug, Clone, Copy)]
pub struct Lattice {
    pub size: GridSize,
    /// From one row of points to the next. It is odd, so the sides are the points with odd numbers.
    pub stride: usize,
}

impl Lattice {
    pub fn new(size: GridSize) -> Self {
        Self { size, stride: 2 * size.columns + 1 + 2 * MARGIN }
    }

    pub fn points(self) -> usize {
        self.stride * (2 * self.size.rows + 1 + 2 * MARGIN)
    }

    /// The point at `down` and `across`, in half cells from the first dot.
    pub fn point(self, down: usize, across: usize) -> Point {
        (down + MARGIN) * self.stride + across + MARGIN
    }

    /// How far down and across a point is, in half cells. It must not be in the margin.
    pub fn halves(self, point: Point) -> (usize, usize) {
        (point / self.stride - MARGIN, point % self.stride - MARGIN)
    }

    pub fn centre(self, cell: Cell) -> Point {
        let site = self.size.site(cell);
        self.point(2 * usize::from(site.row) + 1, 2 * usize::from(site.column) + 1)
    }

    /// The centres of the cells, row by row.
    pub fn centres(self) -> impl Iterator<Item = Point> {
        self.every_other(1, 1)
    }

    pub fn dots(self) -> impl Iterator<Item = Point> {
        self.every_other(0, 0)
    }

    pub fn sides(self) -> impl Iterator<Item = Point> {
        self.every_other(0, 1).chain(self.every_other(1, 0))
    }

    fn every_other(self, down: usize, across: usize) -> impl Iterator<Item = Point> {
        let row = move |down| {
            (self.point(down, across)..=self.point(down, 2 * self.size.columns)).step_by(2)
        };
        (down..=2 * self.size.rows).step_by(2).flat_map(row)
    }

    pub fn next_to(self, point: Point) -> [Point; 4] {
        [point - self.stride, point - 1, point + 1, point + self.stride]
    }

    fn runs_across(self, side: Point) -> bool {
        (side as u32 / self.stride as u32).is_multiple_of(2)
    }

    /// The dots that a side joins.
    pub fn ends(self, side: Point) -> [Point; 2] {
        let step = if self.runs_across(side) { 1 } else { self.stride };
        [side - step, side + step]
    }

    /// The centres of the cells that a side parts. One may be in the margin.
    pub fn parted(self, side: Point) -> [Point; 2] {
        let step = if self.runs_across(side) { self.stride } else { 1 };
        [side - step, side + step]
    }

    /// The cell that a point is in, or else the one below it or to its right, if there is one.
    /// It also says whether the point is on that cell's bottom edge, and on its right edge.
    fn nearest(self, point: Point) -> (Cell, Corner) {
        let (down, across) = self.halves(point);
        let GridSize { columns, rows } = self.size;
        let cell = (down / 2).min(rows - 1) * columns + (across / 2).min(columns - 1);
        (Cell::new(cell), Corner { is_bottom: down == 2 * rows, is_right: across == 2 * columns })
    }

    pub fn cell(self, centre: Point) -> Cell {
        self.nearest(centre).0
    }

    pub fn cell_place(self, centre: Point) -> GridPlace {
        let is_within = |half: usize, cells: usize| (MARGIN..=MARGIN + 2 * cells).contains(&half);
        if is_within(centre / self.stride, self.size.rows)
            && is_within(centre % self.stride, self.size.columns)
        {
            GridPlace::Cell(self.cell(centre))
        } else {
            GridPlace::Margin
        }
    }

    /// A centre as it is, or point 0 for the whole margin.
    pub fn cell_or_margin(self, centre: Point) -> Point {
        if self.cell_place(centre) == GridPlace::Margin { 0 } else { centre }
    }

    pub fn dot_place(self, dot: Point) -> GridPlace {
        let (cell, corner) = self.nearest(dot);
        GridPlace::Corner(cell, corner)
    }

    pub fn spot(self, side: Point) -> Spot {
        let (cell, Corner { is_bottom, is_right }) = self.nearest(side);
        let side = match self.runs_across(side) {
            true if is_bottom => CellSide::Bottom,
            true => CellSide::Top,
            false if is_right => CellSide::Right,
            false => CellSide::Left,
        };
        Spot::Side(cell, side)
    }
}
