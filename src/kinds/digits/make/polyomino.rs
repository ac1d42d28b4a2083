//! Shapes made of cells in a square grid of up to 9x9.

use crate::kinds::SeededRng;
use crate::kinds::digits::logic::Cell;
use rand::RngExt;

/// Rows lie ten bits apart, so that a shift sideways never wraps into the next row.
const STRIDE: usize = 10;

#[derive(Debug, Clone, Copy)]
pub struct Polyomino {
    side: usize,
    bits: u128,
}

fn neighbours(bits: u128) -> [u128; 4] {
    [bits << 1, bits >> 1, bits << STRIDE, bits >> STRIDE]
}

fn spread(bits: u128) -> u128 {
    neighbours(bits).into_iter().fold(bits, |all, more| all | more)
}

impl Polyomino {
    pub fn of(side: usize, cells: impl IntoIterator<Item = Cell>) -> Self {
        let empty = Self { side, bits: 0 };
        Self { side, bits: cells.into_iter().fold(0, |bits, cell| bits | empty.bit(cell)) }
    }

    fn bit(self, cell: Cell) -> u128 {
        1 << (cell.index() / self.side * STRIDE + cell.index() % self.side)
    }

    pub fn len(self) -> usize {
        self.bits.count_ones() as usize
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.bits & self.bit(cell) != 0
    }

    /// Its cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let rests =
            std::iter::successors(Some(self.bits), |bits| Some(bits & bits.wrapping_sub(1)));
        let places = rests.take_while(|&bits| bits != 0).map(|bits| bits.trailing_zeros() as usize);
        places.map(move |at| Cell::new(at / STRIDE * self.side + at % STRIDE))
    }

    pub fn is_connected(self) -> bool {
        let mut reached = self.bits & self.bits.wrapping_neg();
        while spread(reached) & self.bits != reached {
            reached = spread(reached) & self.bits;
        }
        reached == self.bits
    }

    pub fn perimeter(self) -> usize {
        let inner: u32 =
            neighbours(self.bits).map(|moved| (moved & self.bits).count_ones()).iter().sum();
        4 * self.len() - inner as usize
    }

    /// A connected shape is a rectangle if it has just one top left and one bottom right corner,
    /// and likewise the other way.
    pub fn is_rectangle(self) -> bool {
        let [left, right, above, below] = neighbours(self.bits);
        let corners = [left | above, left | below, right | above, right | below];
        corners.iter().all(|covered| (self.bits & !covered).count_ones() == 1)
    }

    /// Its cells that are in or beside `other`.
    pub fn touching(self, other: Polyomino) -> Self {
        Self { bits: self.bits & spread(other.bits), ..self }
    }

    pub fn pick(self, rng: &mut SeededRng) -> Option<Cell> {
        let count = Some(self.len() as u32).filter(|&count| count > 0)?;
        self.cells().nth(rng.random_range(0..count) as usize)
    }

    pub fn swapped(self, lost: Cell, gained: Cell) -> Self {
        Self { bits: self.bits & !self.bit(lost) | self.bit(gained), ..self }
    }
}
