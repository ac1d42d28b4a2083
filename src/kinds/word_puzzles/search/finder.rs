//! Looks for a word in a grid, in all eight directions.

use super::bordered::Bordered;
use super::puzzle::{DIRECTIONS, Letters, Line};

const BUCKETS: usize = 64;

pub struct Finder {
    grid: Bordered,
    cells: Vec<char>,
    /// The cells whose letters fall in one bucket form a chain, which ends at 0.
    first_in_bucket: [usize; BUCKETS],
    next_in_bucket: Vec<usize>,
}

impl Finder {
    pub fn new(letters: &Letters) -> Self {
        let grid = Bordered(letters.size());
        let cells = grid.around(&letters.cells, ' ');
        let (mut first_in_bucket, mut next_in_bucket) = ([0; BUCKETS], vec![0; cells.len()]);
        for cell in grid.span().rev() {
            let first = &mut first_in_bucket[cells[cell] as usize % BUCKETS];
            next_in_bucket[cell] = std::mem::replace(first, cell);
        }
        Self { grid, cells, first_in_bucket, next_in_bucket }
    }

    /// Each line that spells `word`, which has two letters or more.
    pub fn lines_of(&self, word: &[char]) -> Vec<Line> {
        let steps: [isize; DIRECTIONS.len()] = std::array::from_fn(|own| self.grid.step(own));
        let third = word.len().min(3) - 1;
        let mut lines = vec![];
        let mut start = self.first_in_bucket[word[0] as usize % BUCKETS];
        while start != 0 {
            for (direction, step) in DIRECTIONS.into_iter().zip(steps) {
                let has = |at: usize| {
                    self.cells[start.wrapping_add_signed(step * at as isize)] == word[at]
                };
                // Two letters are tested at once, since one alone matches too often to be predicted.
                if has(1) & has(third) && (0..word.len()).all(has) {
                    lines.push(Line {
                        start: self.grid.plain(start),
                        direction,
                        length: word.len(),
                    });
                }
            }
            start = self.next_in_bucket[start];
        }
        lines
    }
}
