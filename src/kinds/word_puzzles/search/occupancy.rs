//! Which cells the placed words have, as a row of bits for each row of the grid. All the places for
//! a word in one row are then found at once.

use super::super::compiler::{MOST_SIDE, below};
use super::puzzle::{AXES, DIRECTIONS};
use crate::kinds::{GridSize, SeededRng};

/// Bit 0 is the first column.
type Rows = [u32; MOST_SIDE];

#[derive(Clone)]
pub struct Occupancy {
    size: GridSize,
    /// The cells through which a word runs along each axis.
    along: [Rows; AXES],
    /// The cells of each letter. A bit counts only while a word has its cell.
    letters: Vec<(char, Rows)>,
}

impl Occupancy {
    pub fn new(size: GridSize) -> Self {
        Self { size, along: [[0; _]; AXES], letters: vec![] }
    }

    pub fn take(&mut self, (row, column): (usize, usize), direction: usize, letter: char) {
        self.along[direction % AXES][row] |= 1 << column;
        if !self.letters.iter().any(|(known, _)| *known == letter) {
            self.letters.push((letter, [0; _]));
        }
        for (known, rows) in &mut self.letters {
            rows[row] = rows[row] & !(1 << column) | u32::from(*known == letter) << column;
        }
    }

    pub fn release(&mut self, (row, column): (usize, usize), direction: usize) {
        self.along[direction % AXES][row] &= !(1 << column);
    }

    /// A first cell for a word, at random. Words may cross, but two along one line share no cell.
    pub fn start_for(
        &self,
        word: &[char],
        direction: usize,
        would_cross: bool,
        rng: &mut SeededRng,
    ) -> Option<(usize, usize)> {
        let ((down, right), reach) = (DIRECTIONS[direction], word.len() - 1);
        let inside = |step: isize, side: usize| match step {
            0 => 0..side,
            1 => 0..side.saturating_sub(reach),
            _ => reach.min(side)..side,
        };
        let (rows, columns) = (inside(down, self.size.rows), inside(right, self.size.columns));
        if rows.is_empty() || columns.is_empty() {
            return None;
        }
        let (mut fitting, mut crossing): (Rows, Rows) = ([0; _], [0; _]);
        fitting[rows.clone()].fill((1 << columns.end) - (1 << columns.start));
        let taken: Rows =
            std::array::from_fn(|row| self.along.iter().fold(0, |all, own| all | own[row]));
        for (index, letter) in word.iter().enumerate() {
            let alike = self
                .letters
                .iter()
                .find(|(known, _)| known == letter)
                .map_or(&[0; _], |own| &own.1);
            // Lines up the cell that this letter would have with the word's first.
            let aligned =
                |bits: u32| bits.rotate_right((right * index as isize) as u32 % u32::BITS);
            for row in rows.clone() {
                let own = row.wrapping_add_signed(down * index as isize);
                fitting[row] &=
                    !aligned(taken[own] & !alike[own] | self.along[direction % AXES][own]);
                crossing[row] |= aligned(taken[own]);
            }
        }
        let preferred = std::array::from_fn(|row| {
            fitting[row] & if would_cross { crossing[row] } else { !crossing[row] }
        });
        any_cell(&preferred, rng).or_else(|| any_cell(&fitting, rng))
    }
}

fn any_cell(rows: &Rows, rng: &mut SeededRng) -> Option<(usize, usize)> {
    let count: u32 = rows.iter().map(|bits| bits.count_ones()).sum();
    let mut skipped = (count > 0).then(|| below(count as usize, rng) as u32)?;
    let row = rows.iter().position(|bits| {
        let is_here = skipped < bits.count_ones();
        skipped -= if is_here { 0 } else { bits.count_ones() };
        is_here
    })?;
    let bits = (0..skipped).fold(rows[row], |bits, _| bits & (bits - 1));
    Some((row, bits.trailing_zeros() as usize))
}
