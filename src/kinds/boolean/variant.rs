//! What sets one kind of the family apart from the others.

use super::canvas::{BooleanCanvas, Layer, Look};
use super::logic::{BooleanAim, BooleanTechnique, Clues, Made, State, prover};
use super::progress::Progress;
use super::words::BooleanWord;
use crate::error::Result;
use crate::kinds::{
    About, Board, Budget, Exhausted, GridSize, Record, SeededRng, Standard, Symmetry,
};
use crate::text::Words;
use std::fmt::Debug;
use std::sync::Arc;

/// The work allowed for counting one puzzle's solutions.
const COUNTING_WORK: u64 = 200_000_000;

/// One kind of the family.
pub struct BooleanKind {
    pub about: &'static About,
    /// Easiest first.
    pub ladder: &'static [BooleanTechnique],
    /// The techniques that are too seldom a puzzle's hardest to be offered.
    pub rare: fn(GridSize) -> &'static [BooleanTechnique],
    /// The bands of effort of the levels that it makes, as [`Standard::for_area`] takes them.
    pub effort_edges: fn(GridSize) -> &'static [(f64, f64)],
    /// One try at a puzzle. Only a kind that takes `symmetry` heeds it.
    pub make: fn(Order, &mut SeededRng, &mut Budget) -> BooleanAttempt,
    /// The clues in a record, whose size is one that it reads.
    pub read: fn(&Record, Board) -> Result<Arc<dyn Printed>>,
    pub look: Look,
    pub rules: RuleVersions,
    /// The side of the smallest grid that shows its rules and its techniques fairly.
    pub lesson_side: fn(Board) -> usize,
    /// The technique that a newcomer starts with.
    pub first_technique: BooleanTechnique,
    /// The sentences for what a step turns on, and for what it turns off.
    pub step_words: [BooleanWord; 2],
    /// What the steps of its hints take for granted.
    pub routine: Option<BooleanWord>,
    /// Whether a variable that is off is part of the answer, as a 0 is and a cross is not.
    pub off_is_entry: bool,
}

/// How a kind's rules differ from board to board.
pub struct RuleVersions {
    /// How to play.
    pub text: fn(Board, &Words) -> String,
    /// A sentence that carries the text over to a board whose own is different.
    pub carried: Option<BooleanWord>,
    /// See [`Kind::distinction`](crate::kinds::Kind::distinction).
    pub distinction: fn(Board) -> Option<BooleanWord>,
    /// Whether the size and the rules of a board leave no puzzle with this hardest step.
    pub rule_out: fn(Board, BooleanTechnique) -> bool,
    /// Whether an unusual version can be shown on a grid of another size.
    pub suit_any_size: bool,
}

impl RuleVersions {
    /// For a kind whose rules are the same on every board.
    pub const ONE: Self = Self {
        text: |board, words| words.kind_rules(board.kind.id(), &[]),
        carried: None,
        distinction: |_| None,
        rule_out: |_, _| false,
        suit_any_size: true,
    };
}

impl BooleanKind {
    /// A band of effort for each level that it makes, from easy up.
    pub fn standards(&self, size: GridSize) -> Vec<Standard> {
        Standard::for_area(0.0, size.area(), (self.effort_edges)(size))
    }
}

/// None if the try came to nothing.
pub type BooleanAttempt = Result<Option<Made<Arc<dyn Printed>>>, Exhausted>;

/// The puzzle that a maker is asked for.
#[derive(Clone, Copy)]
pub struct Order {
    pub board: Board,
    pub aim: BooleanAim,
    pub symmetry: Symmetry,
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
    fn paint(&self, canvas: &mut BooleanCanvas, layers: &[Layer]);

    fn solutions(&self) -> Result<prover::Solutions, Exhausted> {
        self.model().solutions(&mut Budget::new(COUNTING_WORK))
    }
}

/// A maker's puzzle, with its variant's type forgotten.
pub fn shared<C: Printed + 'static>(made: Made<C>) -> Made<Arc<dyn Printed>> {
    Made { clues: Arc::new(made.clues), solution: made.solution, outcome: made.outcome }
}
