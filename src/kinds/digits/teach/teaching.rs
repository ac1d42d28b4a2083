//! How a variant is taught, where that is not as Sudoku is.

use super::{DigitWord, StepWord};
use crate::kinds::GridSize;
use crate::kinds::digits::logic::Technique;

#[derive(Clone, Copy)]
pub struct Teaching {
    /// The grid beside its rules.
    pub example_size: GridSize,
    /// Whether walls stand round all its cells, so that a frame picks none out.
    pub has_walls: bool,
    /// The grid of a lesson in one of its own techniques, whose pencil marks need room.
    pub lesson_size: GridSize,
    /// What its first lesson is in. None is for looking along the givens, as in Sudoku.
    pub first_technique: Option<Technique>,
    /// Where a lesson says that digits do not repeat. None is for Sudoku's rows, columns and boxes.
    pub group: Option<DigitWord>,
    /// What the steps of its hints take for granted.
    pub routine: Option<StepWord>,
}

impl Teaching {
    pub fn as_sudoku(size: GridSize) -> Self {
        Self {
            example_size: size,
            has_walls: false,
            lesson_size: size,
            first_technique: None,
            group: None,
            routine: None,
        }
    }
}
