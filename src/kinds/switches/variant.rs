//! What sets one kind of the family apart from the others.

use super::canvas::{Canvas, Ink, Look};
use super::logic::{Aim, Clues, Made, Setting, State, Technique};
use super::progress::Progress;
use super::teach::SwitchWord;
use crate::error::Result;
use crate::kinds::{
    About, Board, Budget, Exhausted, GridSize, Record, SeededRng, Standard, Symmetry,
};
use crate::text::Words;
use std::fmt::Debug;
use std::sync::Arc;

/// One kind of the family.
pub trait Variant: Debug + Sync {
    fn about(&self) -> &'static About;

    /// Easiest first.
    fn ladder(&self) -> &'static [Technique];

    /// The techniques that are not too rare to be a puzzle's hardest, if their levels are made.
    fn offered(&self, size: GridSize) -> Vec<Technique>;

    /// Whether an unusual version of its rules can be shown on a grid of another size.
    fn option_suits_any_size(&self) -> bool {
        true
    }

    /// Whether the size and the rules of `board` leave no puzzle with this hardest step.
    fn rules_out(&self, _board: Board, _technique: Technique) -> bool {
        false
    }

    /// A band of effort for each level that it makes, from easy up.
    fn standards(&self, size: GridSize) -> Vec<Standard>;

    /// One try at a puzzle. Only a kind that takes `symmetry` heeds it.
    fn make(&self, order: Order, rng: &mut SeededRng, budget: &mut Budget) -> Attempt;

    /// The clues in a record, whose size is one that it reads.
    fn read(&self, record: &Record, board: Board) -> Result<Arc<dyn Printed>>;

    fn look(&self) -> Look;

    /// How to play.
    fn rules(&self, board: Board, words: &Words) -> String {
        words.kind_rules(board.kind.id(), &[])
    }

    /// A sentence that carries its rules over to a board whose own are different.
    fn rules_carried(&self) -> Option<SwitchWord> {
        None
    }

    /// See [`Kind::distinction`](crate::kinds::Kind::distinction).
    fn distinction(&self, _board: Board) -> Option<SwitchWord> {
        None
    }

    fn marks(&self) -> Marks;

    fn teaching(&self, board: Board) -> Teaching;
}

/// None if the try came to nothing.
pub type Attempt = Result<Option<Made<Arc<dyn Printed>>>, Exhausted>;

/// The puzzle that a maker is asked for.
#[derive(Clone, Copy)]
pub struct Order {
    pub board: Board,
    pub aim: Aim,
    pub symmetry: Symmetry,
}

/// How a variant is taught.
pub struct Teaching {
    /// The side of the smallest grid that shows its rules and its techniques fairly.
    pub side: usize,
    /// The technique that a newcomer starts with.
    pub first_technique: Technique,
}

/// What a solver puts on the page for a switch.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Marks {
    /// A 1 or a 0.
    Digits,
    /// A star or a cross.
    Stars,
    Bridges,
    /// A line or a cross.
    Lines,
}

/// One puzzle's clues, as a record and a page have them.
pub trait Printed: Clues + Debug + Send + Sync {
    fn board(&self) -> Board;

    /// Fills the variant's fields of a record.
    fn write(&self, record: &mut Record);

    /// A solution, as a record writes it.
    fn solution(&self, states: &[State]) -> String;

    /// Whether the puzzle is the same with its record's symbols swapped about.
    fn has_interchangeable_symbols(&self) -> bool {
        false
    }

    /// What may be wrong with improper clues, if anything shows.
    fn likely_fault(&self) -> Option<String> {
        None
    }

    /// Reads a grid that is part-way solved, and holds it against the solution.
    fn read_progress(&self, typed: &str, solution: &[State]) -> Result<Progress>;

    /// Draws the clues, and each layer of a solver's marks.
    fn paint(&self, canvas: &mut Canvas, layers: &[(Ink, Vec<Setting>)]);
}

/// A maker's puzzle, with its variant's type forgotten.
pub fn shared<C: Printed + 'static>(made: Made<C>) -> Made<Arc<dyn Printed>> {
    Made { clues: Arc::new(made.clues), solution: made.solution, outcome: made.outcome }
}

pub fn all_but(ladder: &[Technique], rare: &[Technique]) -> Vec<Technique> {
    ladder.iter().copied().filter(|technique| !rare.contains(technique)).collect()
}
