//! How a variant is taught, where that is not as Sudoku is.

use super::{DigitWord, StepWord};
use crate::kinds::digits::logic::{Group, Technique};
use crate::kinds::digits::make::Making;
use crate::kinds::digits::paint::Painting;
use crate::kinds::{Board, GridSize, MOST_COUNTED, Reference};
use crate::text::Words;

/// A whole variant: its rules, its making and its painting, with the words that teach it.
pub trait Taught: Making + Painting {
    /// Whether its rows cannot be counted at a glance.
    fn needs_coordinates(&self, size: GridSize) -> bool {
        size.columns.max(size.rows) > MOST_COUNTED
    }

    /// How to play. `symbols` is the phrase for what goes in the cells.
    fn rules_text(&self, _board: Board, symbols: &str, words: &Words) -> String {
        words.kind_rules(self.about().id, &[("symbols", &symbols)])
    }

    /// What a step calls a group that is no row, column or box. The word may name its first cell.
    fn group_name(&self, _group: &Group) -> StepWord {
        StepWord::PlaceRegion
    }

    fn teaching(&self, size: GridSize) -> Teaching {
        Teaching::as_sudoku(size)
    }

    /// As [`crate::kinds::Teacher::combinations`].
    fn combinations(&self, _words: &Words) -> Option<Reference> {
        None
    }
}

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
