//! What a kind offers if its puzzles are solved by named techniques. A kind need have none of it.

use super::{Advice, Board, FirstStep, Hint, Lesson, Reference, Step, Symbols, Technique};
use crate::error::Result;
use crate::text::Words;

/// So many rows can be counted at a glance.
pub const MOST_COUNTED: usize = 9;

/// A kind's techniques, and its lessons in them.
pub trait Teacher: Sync {
    /// Every technique that the kind's puzzles can need, easiest first.
    fn ladder(&self) -> Vec<Technique>;

    /// Whether `board` has too many rows to count along, so that hints need them numbered.
    fn needs_coordinates(&self, board: Board) -> bool {
        board.size.max(board.height) > MOST_COUNTED
    }

    /// How to make a start, for someone who has only read the rules.
    fn first_steps(&'static self, board: Board, symbols: &Symbols, words: &Words)
    -> Vec<FirstStep>;

    /// The table of combinations that its solvers look totals up in, if they do.
    fn combinations(&self, _words: &Words) -> Option<Reference> {
        None
    }

    /// A lesson in a technique that a puzzle on `board` needs; none if the search for its
    /// picture ran out of work.
    fn lesson(
        &'static self,
        technique: Technique,
        board: Board,
        symbols: &Symbols,
        words: &Words,
    ) -> Option<Lesson>;
}

/// Help with one puzzle. Its kind has a [`Teacher`].
pub trait Tutor {
    /// What a book prints for a solver who is stuck.
    fn hint(&self, symbols: &Symbols, words: &Words) -> Hint;

    /// Help for a solver who has got as far as `progress`. That is written as a record's solution
    /// is, with `.` for an empty cell, or in any other form that the kind
    /// [reads for itself](super::About::has_values_in_cells).
    fn advise(&self, progress: &str, symbols: &Symbols) -> Result<Advice>;

    /// Its solving path, as far as the techniques reach.
    fn steps(&self) -> Vec<Step>;

    /// The technique of each step, without the work of wording them.
    fn techniques(&self) -> Vec<Technique>;
}
