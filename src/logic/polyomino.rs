//! Shapes made of cells in a square grid of up to 9x9. They need not be connected.

use crate::bit_set::set_operators;
use crate::const_table::const_table;
use crate::random::below;
use crate::sets::cells_in;
use crate::{Cell, SeededRng};

/// By the grid's side: the cells of its first column, which a shift sideways must not wrap into.
const FIRST_COLUMN: [u128; 10] = const_table!([0; 10], |side| first_column(side, side));

const fn first_column(side: usize, last_row: usize) -> u128 {
    if last_row == 0 { 1 } else { first_column(side, last_row - 1) << side | 1 }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Polyomino {
    side: usize,
    bits: u128,
}

fn bit(cell: Cell) -> u128 {
    1 << cell.index()
}

set_operators!(Polyomino);

impl Polyomino {
    pub fn of(side: usize, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { side, bits: cells.into_iter().fold(0, |bits, cell| bits | bit(cell)) }
    }

    /// The cells to the right of its own, to the left, below and above.
    fn neighbours(self) -> [u128; 4] {
        let Self { side, bits } = self;
        let inner = !FIRST_COLUMN[side];
        [bits << 1 & inner, (bits & inner) >> 1, bits << side, bits >> side]
    }

    pub fn len(self) -> usize {
        self.bits.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.bits == 0
    }

    pub fn is_one_cell(self) -> bool {
        self.bits.is_power_of_two()
    }

    pub fn meets(self, other: Polyomino) -> bool {
        self.bits & other.bits != 0
    }

    fn merge(self, other: Self, merge: impl Fn(u128, u128) -> u128) -> Self {
        Self { bits: merge(self.bits, other.bits), ..self }
    }

    pub fn with(self, cell: Cell) -> Self {
        Self { bits: self.bits | bit(cell), ..self }
    }

    /// Where it goes when each cell goes to its entry in `images`.
    pub fn image(self, images: &[Cell]) -> Self {
        Self::of(self.side, self.cells().map(|cell| images[cell]))
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.bits & bit(cell) != 0
    }

    /// Its cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        cells_in(self.bits)
    }

    pub fn is_connected(self) -> bool {
        let mut reached = Self::of(self.side, self.cells().next());
        while self.touching(reached) != reached {
            reached = self.touching(reached);
        }
        reached == self
    }

    pub fn perimeter(self) -> usize {
        let inner: u32 =
            self.neighbours().map(|moved| (moved & self.bits).count_ones()).iter().sum();
        4 * self.len() - inner as usize
    }

    /// A connected shape is a rectangle if it has just one top left and one bottom right corner,
    /// and likewise the other way.
    pub fn is_rectangle(self) -> bool {
        let [left, right, above, below] = self.neighbours();
        let corners = [left | above, left | below, right | above, right | below];
        corners.iter().all(|covered| (self.bits & !covered).count_ones() == 1)
    }

    /// Its cells that are in or beside `other`.
    pub fn touching(self, other: Polyomino) -> Self {
        let spread = other.neighbours().into_iter().fold(other.bits, |all, more| all | more);
        Self { bits: self.bits & spread, ..self }
    }

    /// Its cells that have at most one neighbour in it; failing those, two; failing those, any.
    pub fn most_exposed(self) -> Self {
        let (mut once, mut twice, mut thrice) = (0, 0, 0);
        for moved in self.neighbours() {
            thrice |= twice & moved;
            twice |= once & moved;
            once |= moved;
        }
        let exposed = [!twice, !thrice].map(|few| self.bits & few);
        Self { bits: exposed.into_iter().find(|&bits| bits != 0).unwrap_or(self.bits), ..self }
    }

    pub fn pick(self, rng: &mut SeededRng) -> Option<Cell> {
        self.cells().nth(below(self.len(), rng)?)
    }

    pub fn swapped(self, lost: Cell, gained: Cell) -> Self {
        Self { bits: self.bits & !bit(lost) | bit(gained), ..self }
    }
}
