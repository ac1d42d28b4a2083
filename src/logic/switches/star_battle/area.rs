//! Sets of a Star Battle's cells, and how many stars fit in one.

use crate::sets::bits;
use std::ops::{BitAnd, BitOr, Sub};

/// From one row to the next. The last column is never used, so nothing wraps round.
pub const STRIDE: usize = 16;

/// A bit for each cell, at `row * STRIDE + column`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Area([u64; 4]);

/// For each cell, itself and those that touch it.
static TOUCHING: [Area; STRIDE * STRIDE] = {
    let mut table = [Area::NONE; STRIDE * STRIDE];
    let mut pair = 0;
    while pair < table.len() * 9 {
        let cell = pair / 9;
        let row = (cell / STRIDE + pair % 9 / 3).wrapping_sub(1);
        let column = (cell % STRIDE + pair % 3).wrapping_sub(1);
        if row < STRIDE && column < STRIDE {
            let other = row * STRIDE + column;
            table[cell].0[other / 64] |= 1 << (other % 64);
        }
        pair += 1;
    }
    table
};

impl Area {
    pub const NONE: Area = Area([0; 4]);

    pub fn of(cell: usize) -> Self {
        let mut area = Self::NONE;
        area.insert(cell);
        area
    }

    /// A cell and those that touch it.
    pub fn around(cell: usize) -> Self {
        TOUCHING[cell]
    }

    pub fn insert(&mut self, cell: usize) {
        self.0[cell / 64] |= 1 << (cell % 64);
    }

    pub fn remove(&mut self, cell: usize) {
        self.0[cell / 64] &= !(1 << (cell % 64));
    }

    pub fn contains(self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn first(self) -> Option<usize> {
        let index = self.0.iter().position(|&word| word != 0)?;
        Some(index * 64 + self.0[index].trailing_zeros() as usize)
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..4).flat_map(move |index| bits(self.0[index]).map(move |bit| index * 64 + bit))
    }

    /// Its cells, and all that touch them.
    pub fn spread(self) -> Self {
        self.iter().fold(Self::NONE, |all, cell| all | Self::around(cell))
    }

    /// The part of it that is joined to `cell`, side to side.
    pub fn joined_to(self, cell: usize) -> Self {
        let mut joined = Self::NONE;
        let mut newest = Self::of(cell);
        while let Some(cell) = newest.first() {
            joined.insert(cell);
            beside(cell).for_each(|next| newest.insert(next));
            newest = (newest & self) - joined;
        }
        joined
    }

    /// Places for so many stars that do not touch, if it has room for them.
    pub fn fit(self, stars: usize) -> Option<Area> {
        if stars == 0 {
            return Some(Self::NONE);
        }
        // If they fit at all, they fit with a star on the first cell or next to it.
        let choices = self & Self::around(self.first()?);
        choices.iter().find_map(|star| {
            let mut way = (self - Self::around(star)).fit(stars - 1)?;
            way.insert(star);
            Some(way)
        })
    }

    /// How many stars fit in it, up to `most`.
    pub fn room(self, most: usize) -> usize {
        (1..=most).take_while(|&stars| self.fit(stars).is_some()).count()
    }
}

/// The places that share a side with a cell. Some may lie outside its grid.
pub fn beside(cell: usize) -> impl Iterator<Item = usize> + Clone {
    let places = [cell.wrapping_sub(STRIDE), cell.wrapping_sub(1), cell + 1, cell + STRIDE];
    places.into_iter().filter(|&place| place < STRIDE * STRIDE)
}

impl BitAnd for Area {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl BitOr for Area {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

impl Sub for Area {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & !other.0[index]))
    }
}

impl FromIterator<usize> for Area {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut area = Self::NONE;
        cells.into_iter().for_each(|cell| area.insert(cell));
        area
    }
}
