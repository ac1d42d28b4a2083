//! A grid of givens with its solution.

use super::logic::Grid;
use super::problem::DigitProblem;
use crate::kinds::{Level, Puzzle};
use std::any::Any;
use std::sync::Arc;

#[derive(Debug, Clone)]
pub struct DigitPuzzle {
    pub problem: DigitProblem,
    pub solution: Grid,
}

impl DigitPuzzle {
    /// None if `puzzle` is of another family.
    pub fn of(puzzle: &Puzzle) -> Option<&Self> {
        (&*puzzle.solved as &dyn Any).downcast_ref()
    }

    pub fn at_level(self, level: Level) -> Puzzle {
        Puzzle::new(Arc::new(self), level)
    }
}
