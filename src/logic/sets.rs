//! Cells, digits and bit sets of each.

use crate::SeededRng;
use crate::bit_set::{BitSet, bits, set_operators};
use crate::const_table::const_table;
use crate::random::below;
use std::ops::{Index, IndexMut};

/// A value from 1 to 16. In a [`Grid`], 0 is a blank.
pub type Digit = u8;

/// A digit or a blank for each cell.
pub type Grid = Vec<Digit>;

/// A cell's place in its puzzle's list of cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

impl Cell {
    pub const fn new(index: usize) -> Self {
        Self(index as u16)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The first `count` cells.
    pub fn range(count: usize) -> impl Iterator<Item = Cell> + Clone {
        (0..count).map(Cell::new)
    }
}

impl From<usize> for Cell {
    fn from(index: usize) -> Self {
        Self::new(index)
    }
}

impl From<Cell> for usize {
    fn from(cell: Cell) -> Self {
        cell.index()
    }
}

macro_rules! index_by_cell {
    ($($list:ty),*) => {$(
        impl<T> Index<Cell> for $list {
            type Output = T;
            fn index(&self, cell: Cell) -> &T {
                &self[cell.index()]
            }
        }
        impl<T> IndexMut<Cell> for $list {
            fn index_mut(&mut self, cell: Cell) -> &mut T {
                &mut self[cell.index()]
            }
        }
    )*};
}
index_by_cell!([T], Vec<T>);

/// A digit that a cell might hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

/// How many bits are set. A build for every x86 processor has no instruction for that, and a table
/// is quicker than what the compiler puts in its place.
pub fn bit_count(bits: u16) -> u32 {
    static IN_BYTE: [u8; 256] = const_table!([0; 256], |byte| (byte as u8).count_ones() as u8);
    let [high, low] = bits.to_be_bytes().map(|byte| IN_BYTE[usize::from(byte)]);
    u32::from(high + low)
}

/// The cells whose bits are set, lowest first.
pub fn cells_in(mut bits: u128) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let cell = (bits != 0).then(|| Cell::new(bits.trailing_zeros() as usize));
        bits &= bits.wrapping_sub(1);
        cell
    })
}

/// A set of digits; bit 0 is the digit 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Digits(pub u16);

impl Digits {
    pub const NONE: Digits = Digits(0);

    pub const fn up_to(size: usize) -> Self {
        Self(((1u32 << size) - 1) as u16)
    }

    pub const fn one(digit: Digit) -> Self {
        Self(1 << (digit - 1))
    }

    pub fn contains(self, digit: Digit) -> bool {
        self.0 & Self::one(digit).0 != 0
    }

    pub fn len(self) -> usize {
        bit_count(self.0) as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The digit, if there is exactly one.
    pub fn single(self) -> Option<Digit> {
        (self.0 != 0 && self.0 & (self.0 - 1) == 0).then(|| self.lowest())
    }

    pub fn lowest(self) -> Digit {
        self.0.trailing_zeros() as Digit + 1
    }

    pub fn highest(self) -> Digit {
        (16 - self.0.leading_zeros()) as Digit
    }

    /// A digit at random.
    pub fn pick(self, rng: &mut SeededRng) -> Option<Digit> {
        self.iter().nth(below(self.len(), rng)?)
    }

    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        bits(self.0.into()).map(|bit| bit as Digit + 1)
    }

    /// The digits that are in at least one, two and three of `sets`.
    #[inline(always)]
    pub(crate) fn tally(sets: impl IntoIterator<Item = Digits>) -> [Digits; 3] {
        sets.into_iter().fold([Digits::NONE; 3], |[once, twice, thrice], set| {
            [once | set, twice | (once & set), thrice | (twice & set)]
        })
    }

    fn merge(self, other: Self, merge: impl Fn(u16, u16) -> u16) -> Self {
        Self(merge(self.0, other.0))
    }
}

set_operators!(Digits);

impl FromIterator<Digit> for Digits {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::NONE, |all, digit| all | Self::one(digit))
    }
}

/// Its six words are enough for the 369 cells of five overlapping grids.
pub type CellSet = BitSet<Cell, 6>;

impl CellSet {
    /// The cells of `grid` that are not blank.
    pub fn filled(grid: &[Digit]) -> Self {
        Cell::range(grid.len()).filter(|&cell| grid[cell] != 0).collect()
    }

    /// `grid` with every other cell blanked.
    pub fn keep(&self, grid: &[Digit]) -> Grid {
        let mut kept = vec![0; grid.len()];
        self.iter().for_each(|cell| kept[cell] = grid[cell]);
        kept
    }

    /// Cells 0 to 127, a bit each.
    pub fn low_bits(&self) -> u128 {
        u128::from(self.0[0]) | u128::from(self.0[1]) << 64
    }
}
