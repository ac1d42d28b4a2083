//! The help that a kind gives a solver, in finished words and pictures, if its puzzles are solved
//! by named techniques. Any other kind needs only an example and a first step.

use super::{Board, GridSize, Illustration, KindRef, Symbols, Technique};
use crate::error::Result;
use crate::named::named_enum;
use crate::text::{Phrase, Words};
use serde::Serialize;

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

    /// The table of combinations that its solvers look totals up in, if they do.
    fn combinations(&self, _words: &Words) -> Option<Reference> {
        None
    }

    /// A lesson in a technique that a puzzle on `board` needs; none if the search for its
    /// picture ran out of work.
    fn lesson(
        &self,
        technique: Technique,
        board: Board,
        symbols: &Symbols,
        words: &Words,
    ) -> Option<Lesson>;
}

/// Help with one puzzle. If its kind has no [`Teacher`], it has no steps.
pub trait Tutor {
    /// What a book prints for a solver who is stuck.
    fn hint(&self, symbols: &Symbols, words: &Words) -> Hint;

    /// Help for a solver who has got as far as `progress`. That is written as a record's solution
    /// is, with `.` for an empty cell, or in any other form that the kind
    /// [reads for itself](super::About::has_values_in_cells).
    fn advise(&self, progress: &str, symbols: &Symbols) -> Result<Advice>;

    /// Its solving path, as far as the techniques reach.
    fn steps(&self) -> Vec<Step> {
        vec![]
    }

    /// The technique of each step, without the work of wording them.
    fn techniques(&self) -> Vec<Technique> {
        vec![]
    }
}

/// A picture for the rules page, of a puzzle that is in no book.
#[derive(Clone)]
pub struct Example {
    /// What the picture shows.
    pub note: Phrase,
    /// The size of the grid that it shows.
    pub size: GridSize,
    pub illustration: Illustration,
}

/// A worked move, for someone who has only read the rules.
#[derive(Clone)]
pub struct FirstStep {
    /// The technique whose lesson it is, if it is one.
    pub technique: Option<Technique>,
    pub title: String,
    pub text: Phrase,
    pub illustration: Illustration,
}

/// One technique, explained.
#[derive(Clone)]
pub struct Lesson {
    pub kind: KindRef,
    /// None for a kind's rules.
    pub technique: Option<Technique>,
    pub title: String,
    pub text: String,
    pub example: Example,
    /// Whether its picture has boxes, which its words may name by number.
    pub has_boxes: bool,
}

impl FirstStep {
    /// A lesson as a first step, which ends by saying `how_to_read` it.
    pub(super) fn from_lesson(lesson: Lesson, how_to_read: &str) -> Self {
        let Lesson { technique, title, text, example, .. } = lesson;
        let text = Phrase::join([text.into(), example.note, how_to_read.into()], " ");
        Self { technique, title, text, illustration: example.illustration }
    }
}

/// A table that solvers look things up in.
pub struct Reference {
    pub introduction: String,
    pub parts: Vec<ReferencePart>,
}

pub struct ReferencePart {
    pub heading: String,
    /// Each is a label and its text.
    pub lines: Vec<(String, String)>,
}

/// Help in two stages, either of which can be read without the other. A puzzle with no steps has
/// only the first.
pub struct Hint {
    /// What the hints of all such puzzles take for granted. A book says it once.
    pub preface: Option<String>,
    /// Where to look when first stuck.
    pub nudge: Phrase,
    /// A line for each step up to the hardest, and on to the cell that it frees.
    pub steps: Vec<Phrase>,
}

/// The way to one more entry. It is empty if no technique leads to one.
#[derive(Default)]
pub struct NextSteps {
    pub steps: Vec<Step>,
    /// The steps in English, as short as a book's hint.
    pub sentences: Vec<String>,
}

/// Help in mid-puzzle.
pub enum Advice {
    Mistakes(Vec<Mistake>),
    Next(NextSteps),
    Solved,
}

/// A wrong entry.
pub struct Mistake {
    /// Its cell, numbered as in [`CellDigit::cell`].
    pub place: usize,
    /// What a sentence calls it.
    pub name: String,
    /// Whether the puzzle itself prints something else there.
    pub is_given: bool,
}

/// One step of a solving path, in words and as data.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The technique that it uses.
    pub technique: Technique,
    /// An English sentence that can be followed on paper.
    pub text: String,
    /// The cells of its pattern, numbered as in [`CellDigit::cell`].
    pub cells: Vec<usize>,
    /// The digits of its pattern.
    pub digits: Vec<u8>,
    /// The digits that it writes in, or the stars, bridges or lines that it draws.
    pub placements: Vec<CellDigit>,
    /// The pencil marks that it strikes out, or the stars, bridges or lines that it rules out.
    pub eliminations: Vec<CellDigit>,
}

/// English text as a keyboard has it, for a [`Step`] and for the terminal.
pub(super) fn typed(text: &str) -> String {
    text.replace('\u{a0}', ":")
        .replace(['−', '–'], "-")
        .replace('×', "x")
        .replace('÷', "/")
        .replace('’', "'")
}

/// A digit in a cell, or else a star, a bridge or a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CellDigit {
    /// An index into the record's `solution`. A twin's key is not in the record: its nine cells
    /// follow on, from 162 to 170, and stand in a row of their own.
    pub cell: usize,
    /// The cell's row, from 1.
    pub row: u8,
    /// The cell's column, from 1.
    pub column: u8,
    /// The digit: from 1, or in a Binary from 0. A star and a line are 1. Two islands' first
    /// bridge is 1, and their second is 2.
    pub digit: u8,
    /// The side of the cell that a line runs along, or that a bridge leaves by.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side: Option<Side>,
}

named_enum! {
    /// A side of a cell.
    pub enum Side {
        /// Towards row 1.
        Top = "top",
        /// Away from column 1.
        Right = "right",
        /// Away from row 1.
        Bottom = "bottom",
        /// Towards column 1.
        Left = "left",
    }
}
