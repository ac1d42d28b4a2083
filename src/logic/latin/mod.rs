//! Latin squares of up to 9x9.

mod scout;

use crate::{Digit, Digits, Grading, Grid, Rules, RulesBuilder, SeededRng};
use std::sync::OnceLock;

pub use scout::Scout;

pub const LARGEST: usize = 9;

/// Rows and columns under one grading, built once for each size.
pub struct LatinRules {
    grading: &'static Grading,
    by_size: [OnceLock<Rules>; LARGEST + 1],
}

impl LatinRules {
    pub const fn new(grading: &'static Grading) -> Self {
        Self { grading, by_size: [const { OnceLock::new() }; LARGEST + 1] }
    }

    pub fn get(&self, size: usize) -> &Rules {
        self.by_size[size].get_or_init(|| RulesBuilder::latin(size).graded_by(self.grading).build())
    }
}

/// Whatever rows there are, another can be added, so no search goes back past its own row.
pub fn random_square(size: usize, rng: &mut SeededRng) -> Grid {
    let mut grid = vec![0; size * size];
    let mut lacking = [Digits::up_to(size); LARGEST];
    for row in grid.chunks_mut(size) {
        fill_row(row, &lacking, Digits::NONE, rng);
        for (lacking, &digit) in lacking.iter_mut().zip(row.iter()) {
            *lacking = *lacking - Digits::one(digit);
        }
    }
    grid
}

/// `lacking` has the digits that each cell's column still needs.
fn fill_row(row: &mut [Digit], lacking: &[Digits], used: Digits, rng: &mut SeededRng) -> bool {
    let Some((first, rest)) = row.split_first_mut() else { return true };
    let mut untried = lacking[0] - used;
    while let Some(digit) = untried.pick(rng) {
        *first = digit;
        if fill_row(rest, &lacking[1..], used | Digits::one(digit), rng) {
            return true;
        }
        untried = untried - Digits::one(digit);
    }
    false
}
