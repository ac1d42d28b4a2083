//! The marks of a 9x9 grid, as bits.
//!
//! A 32-bit lane holds one digit's marks in one band of three rows:
//!
//! ```text
//!  0  1  2 |  3  4  5 |  6  7  8
//!  9 10 11 | 12 13 14 | 15 16 17
//! 18 19 20 | 21 22 23 | 24 25 26
//! ```
//!
//! Three bands and an empty lane make a 128-bit block for the digit. Nine digits and an empty
//! block make five 256-bit vectors.

use crate::bit_set::bits;
use crate::const_table::const_table;
use crate::{Cell, CellSet, Digit, Digits, Grid};

/// Every cell of a band. In octal, each digit is one row of one box.
pub const BAND: u32 = 0o777_777_777;

/// The lanes of a board.
pub const LANES: usize = 40;

/// A set of cells, as one block.
#[derive(Debug, Clone, Copy)]
pub struct Bands(pub [u32; 4]);

/// By cell: the cells of its row, column and box.
static PEERS: [u128; 81] = const_table!([0; 81], |cell| {
    let (row, column) = (cell / 9, cell % 9);
    0o777 << (row * 9) | FIRST_COLUMN << column | FIRST_BOX << (row / 3 * 27 + column / 3 * 3)
});
const FIRST_COLUMN: u128 = 0o001_001_001_001_001_001_001_001_001;
const FIRST_BOX: u128 = 0o007_007_007;

impl Bands {
    pub const ALL: Bands = Bands([BAND, BAND, BAND, 0]);

    #[inline(always)]
    pub fn of(cells: &CellSet) -> Self {
        let low = cells.low_bits();
        Self([low as u32 & BAND, (low >> 27) as u32 & BAND, (low >> 54) as u32 & BAND, 0])
    }

    #[inline(always)]
    fn packed(self) -> u128 {
        u128::from(self.0[0]) | u128::from(self.0[1]) << 27 | u128::from(self.0[2]) << 54
    }

    #[inline(always)]
    pub fn first(self) -> Option<Cell> {
        let cells = self.packed();
        (cells != 0).then(|| Cell::new(cells.trailing_zeros() as usize))
    }

    /// The cell that sees the most `open` cells: a guess there goes furthest.
    #[inline(always)]
    pub fn busiest(self, open: Bands) -> Option<Cell> {
        let cells = self.packed();
        let open = open.packed();
        let mut best = 0;
        for (offset, word) in [(0, cells as u64), (64, (cells >> 64) as u64)] {
            for cell in bits(word).map(|bit| bit + offset) {
                best = best.max(((PEERS[cell] & open).count_ones() as usize) << 8 | cell);
            }
        }
        (cells != 0).then(|| Cell::new(best & 0xff))
    }
}

#[derive(Debug, Clone, Copy)]
#[repr(align(16))]
pub struct BitBoard(pub [u32; LANES]);

#[inline(always)]
fn band_and_bit(cell: Cell) -> (usize, usize) {
    (cell.index() / 27, cell.index() % 27)
}

impl BitBoard {
    #[inline(always)]
    pub fn from_givens(givens: &[Digit]) -> Self {
        // The first block collects the blanks.
        let mut holding = [[0u32; 4]; 16];
        for (band, cells) in givens.chunks_exact(27).take(3).enumerate() {
            for (bit, &digit) in cells.iter().enumerate() {
                holding[usize::from(digit) % 16][band] |= 1 << bit;
            }
        }
        let lane = |lane: usize| holding[lane / 4 + 1][lane % 4] | holding[0][lane % 4];
        Self(std::array::from_fn(|at| if at < 36 { lane(at) } else { 0 }))
    }

    #[inline(always)]
    pub fn options(&self, cell: Cell) -> Digits {
        let (band, bit) = band_and_bit(cell);
        Digits((0..9).fold(0, |all, at| all | (self.0[at * 4 + band] >> bit & 1) << at) as u16)
    }

    #[inline(always)]
    pub fn strike(&mut self, cell: Cell, digit: Digit) {
        let (band, bit) = band_and_bit(cell);
        self.0[usize::from(digit - 1) * 4 + band] &= !(1 << bit);
    }

    #[inline(always)]
    pub fn assume(&mut self, cell: Cell, digit: Digit) {
        let (band, bit) = band_and_bit(cell);
        (0..9).for_each(|at| self.0[at * 4 + band] &= !(1 << bit));
        self.0[usize::from(digit - 1) * 4 + band] |= 1 << bit;
    }

    /// The cells in which two solved boards differ, a bit each.
    pub fn difference(&self, other: &BitBoard) -> u128 {
        let band = |band: usize| {
            (0..9).fold(0, |all, at| all | (self.0[at * 4 + band] ^ other.0[at * 4 + band]))
        };
        Bands(std::array::from_fn(band)).packed()
    }

    /// How many marks there are, counting a filled cell as one.
    pub fn marks(&self) -> usize {
        self.0.iter().map(|lane| lane.count_ones() as usize).sum()
    }

    fn each_mark(&self, mut visit: impl FnMut(usize, Digit)) {
        for (at, &lane) in self.0[..36].iter().enumerate() {
            bits(lane.into()).for_each(|bit| visit(at % 4 * 27 + bit, (at / 4) as Digit + 1));
        }
    }

    /// The digits of a solved board.
    pub fn values(&self) -> Grid {
        let mut values = vec![0; 81];
        self.each_mark(|cell, digit| values[cell] = digit);
        values
    }

    /// The marks of every cell.
    pub fn all_options(&self) -> Vec<Digits> {
        let mut marks = vec![Digits::NONE; 81];
        self.each_mark(|cell, digit| marks[cell] |= Digits::one(digit));
        marks
    }
}
