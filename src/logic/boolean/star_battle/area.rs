//! Sets of a Star Battle's cells, and how many stars fit in one.

use crate::bit_set::BitSet;

/// From one row to the next. The last column is never used, so nothing wraps round.
pub const STRIDE: usize = 16;

/// A bit for each cell, at `row * STRIDE + column`.
pub type Area = BitSet<usize, 4>;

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
    /// A cell and those that touch it.
    pub(super) fn around(cell: usize) -> Self {
        TOUCHING[cell]
    }

    /// Its cells, and all that touch them.
    pub(super) fn spread(self) -> Self {
        self.iter().fold(Self::NONE, |all, cell| all | Self::around(cell))
    }

    /// Places for `stars` stars that do not touch, if it has room for them.
    pub(super) fn fit(self, stars: usize) -> Option<Area> {
        if stars == 0 {
            return Some(Self::NONE);
        }
        // If they fit at all, they fit with a star on the first cell or next to it.
        let choices = self & Self::around(self.lowest()?);
        choices.iter().find_map(|star| {
            let mut way = (self - Self::around(star)).fit(stars - 1)?;
            way.insert(star);
            Some(way)
        })
    }

    /// How many stars fit in it, up to `most`.
    pub(super) fn room(self, most: usize) -> usize {
        (1..=most).take_while(|&stars| self.fit(stars).is_some()).count()
    }
}

/// The places that share a side with a cell. Some may lie outside its grid.
pub fn beside(cell: usize) -> impl Iterator<Item = usize> + Clone {
    let places = [cell.wrapping_sub(STRIDE), cell.wrapping_sub(1), cell + 1, cell + STRIDE];
    places.into_iter().filter(|&place| place < STRIDE * STRIDE)
}
