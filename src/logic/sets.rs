//! Cells, digits and bit sets of each.

use crate::SeededRng;
use crate::chance::below;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Index, IndexMut, Sub};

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

/// The indices of the set bits, lowest first.
pub fn bits(mut word: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        index
    })
}

/// How many bits are set. A build for every x86 processor has no instruction for that, and a table
/// is quicker than what the compiler puts in its place.
pub fn bit_count(bits: u16) -> u32 {
    static IN_BYTE: [u8; 256] = {
        let mut counts = [0; 256];
        let mut byte = 0;
        while byte < 256 {
            counts[byte] = byte.count_ones() as u8;
            byte += 1;
        }
        counts
    };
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

    /// One of them at random.
    pub fn pick(self, rng: &mut SeededRng) -> Option<Digit> {
        self.iter().nth(below(self.len(), rng)?)
    }

    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        bits(self.0.into()).map(|bit| bit as Digit + 1)
    }
}

/// Words in a [`CellSet`]: enough for the 369 cells of five overlapping grids.
const WORDS: usize = 6;

/// A set of cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, PartialOrd, Ord)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    pub const NONE: CellSet = CellSet([0; WORDS]);
    /// No puzzle can have more cells.
    pub const CAPACITY: usize = WORDS * 64;

    /// The first `count` cells.
    pub fn first(count: usize) -> Self {
        Self(std::array::from_fn(|word| match count.saturating_sub(word * 64) {
            64.. => u64::MAX,
            rest => (1 << rest) - 1,
        }))
    }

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

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    pub fn set(&mut self, cell: Cell, member: bool) {
        let word = &mut self.0[cell.index() / 64];
        let bit = cell.index() % 64;
        *word = *word & !(1 << bit) | u64::from(member) << bit;
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 != 0
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    /// Whether it has two cells or more. Quicker than counting them.
    pub fn has_several(&self) -> bool {
        !self.is_empty() && self.iter().nth(1).is_some()
    }

    pub fn meets(&self, other: &CellSet) -> bool {
        !(*self & *other).is_empty()
    }

    pub fn is_subset(&self, other: &CellSet) -> bool {
        (*self - *other).is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let words = self.0;
        let mut at = 0;
        let mut word = words[0];
        std::iter::from_fn(move || {
            while word == 0 {
                at += 1;
                word = *words.get(at)?;
            }
            let cell = Cell::new(at * 64 + word.trailing_zeros() as usize);
            word &= word - 1;
            Some(cell)
        })
    }

    /// One of them at random.
    pub fn pick(&self, rng: &mut SeededRng) -> Option<Cell> {
        self.iter().nth(below(self.len(), rng)?)
    }

    /// Cells 0 to 127, a bit each.
    pub fn low_bits(&self) -> u128 {
        u128::from(self.0[0]) | u128::from(self.0[1]) << 64
    }

    fn merge(self, other: Self, merge: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|at| merge(self.0[at], other.0[at])))
    }
}

impl Digits {
    fn merge(self, other: Self, merge: impl Fn(u16, u16) -> u16) -> Self {
        Self(merge(self.0, other.0))
    }
}

impl FromIterator<Digit> for Digits {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::NONE, |all, digit| all | Self::one(digit))
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::NONE;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

macro_rules! set_operators {
    ($($set:ty),*) => {$(
        impl BitAnd for $set {
            type Output = Self;
            fn bitand(self, other: Self) -> Self {
                self.merge(other, |a, b| a & b)
            }
        }
        impl BitOr for $set {
            type Output = Self;
            fn bitor(self, other: Self) -> Self {
                self.merge(other, |a, b| a | b)
            }
        }
        impl Sub for $set {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                self.merge(other, |a, b| a & !b)
            }
        }
        impl BitAndAssign for $set {
            fn bitand_assign(&mut self, other: Self) {
                *self = *self & other;
            }
        }
        impl BitOrAssign for $set {
            fn bitor_assign(&mut self, other: Self) {
                *self = *self | other;
            }
        }
    )*};
}
set_operators!(Digits, CellSet);
