//! Latin squares of up to 9x9.

mod fast_solver;

use crate::{Digit, Digits, Grading, Grid, Rules, RulesBuilder, SeededRng};
use std::sync::OnceLock;

pub use fast_solver::LatinSolver;

pub const LARGEST: usize = 9;

/// A kind's rules of rows and columns, by size. Each is built when it is first needed.
pub type RulesCache = [OnceLock<Rules>; LARGEST + 1];

pub fn rules(cache: &'static RulesCache, grading: &'static Grading, size: usize) -> &'static Rules {
    cache[size].get_or_init(|| RulesBuilder::latin(size).graded_by(grading).build())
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
