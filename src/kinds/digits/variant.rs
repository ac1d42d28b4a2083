//! What sets one member of the family apart from plain Sudoku.

use super::DigitProblem;
use super::logic::{Cell, CellSet, Digit, Grading, Grid, Group, Rules, RulesBuilder, Technique};
use super::make::{self, DigitJob, Shuffle};
use super::paint::{Arrangement, Canvas};
use super::teach::{StepWord, Teaching};
use crate::draw::Length;
use crate::error::Result;
use crate::kinds::{
    About, Attempt, Board, Budget, Exhausted, Grade, GridSize, Level, MOST_COUNTED, Purpose,
    Record, Reference, RuleOption, SeededRng, Settings, SharedKey, Standard, Symmetry, Wish,
};
use crate::text::Words;
use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

/// A section can use up the essentially different puzzles of this size, in any Sudoku.
const SIZE_THAT_CAN_BE_USED_UP: usize = 6;

/// The defaults describe a single square grid that is dug for its givens.
pub trait Variant: Sync {
    // Its rules.

    fn about(&self) -> &'static About;

    fn rules(&self, problem: &DigitProblem) -> Cow<'static, Rules>;

    /// The one that its rules have.
    fn grading(&self) -> &'static Grading {
        &Grading::SUDOKU
    }

    /// The cell for each character of a record's grids; none where the character is filler.
    fn slots(&self, size: GridSize) -> &'static [Option<Cell>] {
        cells_in_order(self.cell_count(size))
    }

    /// How many cells the rules have. Those with no slot are never given.
    fn cell_count(&self, size: GridSize) -> usize {
        size.area()
    }

    fn largest_digit(&self, size: GridSize) -> usize {
        size.side()
    }

    /// How many cells a record's other fields cover, which gives its size if it has no `clues`.
    fn cells_covered(&self, record: &Record) -> Option<usize> {
        record.regions.as_ref().map(|regions| regions.chars().count())
    }

    /// For a kind whose puzzles differ in which cells they have: `blank`, with those of a record.
    fn read_shape(&self, _record: &Record, blank: DigitProblem) -> Result<DigitProblem> {
        Ok(blank)
    }

    /// As [`crate::kinds::Kind::read_game_id`].
    fn read_game_id(&self, _settings: &str, _description: &str) -> Option<Result<Record>> {
        None
    }

    /// Reads whatever a record holds besides givens into the problem's `extra`.
    fn read_extra(&self, _record: &Record, _problem: &mut DigitProblem) -> Result<()> {
        Ok(())
    }

    // Making it.

    fn range(&self, size: GridSize) -> Range;

    /// The version of its rules that a section's `settings` ask for, if they do.
    fn option(&self, _settings: &Settings) -> Option<RuleOption> {
        None
    }

    /// Whether the version of the rules on `board` leaves a level that it offers without puzzles.
    fn rules_out(&self, _board: Board, _level: Level) -> bool {
        false
    }

    /// The bands of effort that its levels are chosen from, fitted to what it can make at `size`.
    fn standards(&self, size: GridSize) -> Vec<Standard>;

    /// Whether its efforts at this size rest on people's recorded times.
    fn is_timed(&self, _size: GridSize) -> bool {
        false
    }

    /// A puzzle with no givens yet, and a random solution of it.
    fn fill(
        &self,
        job: &DigitJob,
        rng: &mut SeededRng,
        budget: &mut Budget,
    ) -> Result<Option<(DigitProblem, Grid)>, Exhausted> {
        make::fill(job.blank.clone(), rng, budget)
    }

    /// One try at a puzzle for `job`.
    fn attempt(
        &self,
        job: &DigitJob,
        wish: Wish,
        rng: &mut SeededRng,
        budget: &mut Budget,
    ) -> Attempt {
        make::attempt(job, wish, rng, budget)
    }

    /// Whether a proper puzzle with these givens really needs the rule that sets it apart.
    fn needs_its_rule(
        &self,
        _problem: &DigitProblem,
        _budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        Ok(true)
    }

    fn level(&self, _problem: &DigitProblem, grade: Grade) -> Level {
        grade.level
    }

    // Showing it.

    fn arrangements(&self, size: GridSize, purpose: Purpose) -> Vec<Arrangement> {
        vec![Arrangement::square(size.side(), purpose, Length::mm(8.4))]
    }

    /// Draws everything but the digits in the cells.
    fn paint(&self, canvas: &mut Canvas) {
        canvas.grid();
    }

    /// Whether its rows cannot be counted at a glance.
    fn needs_coordinates(&self, size: GridSize) -> bool {
        size.columns.max(size.rows) > MOST_COUNTED
    }

    /// How to play. `symbols` is the phrase for what goes in the cells.
    fn rules_text(&self, _board: Board, symbols: &str, words: &Words) -> String {
        words.kind_rules(self.about().id, &[("symbols", &symbols)])
    }

    /// The sets of cells that the rules page fills in and frames; none to show the whole answer.
    fn example_cells(&self, rules: &Rules, _solution: &[Digit]) -> Vec<CellSet> {
        rules.groups.last().map(|group| group.set).into_iter().collect()
    }

    /// What a step calls a group that is no row, column or box. The word may name its first cell.
    fn group_name(&self, _group: &Group) -> StepWord {
        StepWord::PlaceRegion
    }

    fn teaching(&self, size: GridSize) -> Teaching {
        Teaching::as_sudoku(size)
    }

    /// As [`crate::kinds::Kind::combinations`].
    fn combinations(&self, _words: &Words) -> Option<Reference> {
        None
    }
}

/// A 9x9 grid with boxes, dug for its givens. Variants take from it what they do not change.
pub const USUAL: About = About {
    shared_keys: &[
        SharedKey::Symmetry,
        SharedKey::Clues,
        SharedKey::Blanks,
        SharedKey::BlanksPerDigit,
        SharedKey::Pattern,
        SharedKey::Derive,
        SharedKey::Symbols,
    ],
    fits_on_a_line: true,
    has_foreign_formats: true,
    has_boxes: true,
    legend: "r2c3 is the cell in row 2, column 3; any boxes count in reading order.",
    ..NO_SUDOKU
};

/// What the members of the family that are no Sudoku start from.
pub const NO_SUDOKU: About = About { has_values_in_cells: true, ..About::PLAIN };

/// The puzzles that a variant has at one size.
pub struct Range {
    /// The highest level that exists, and can be found in reasonable time.
    pub top_level: Level,
    /// The levels that no puzzle has, when its clues have a symmetry.
    pub impossible: &'static [(Symmetry, Level)],
    /// The techniques that `requires` can find in reasonable time.
    pub techniques: &'static [Technique],
    /// No proper puzzle has fewer clues.
    pub fewest_clues: usize,
    /// The fewest and the most clues of an easy puzzle of any effort; none to dig it fully.
    pub easy_clues: Option<(usize, usize)>,
    /// So few puzzles differ in more than disguise that only exact repeats can be forbidden.
    pub is_scarce: bool,
    /// Whether one section can use up its essentially different puzzles.
    pub can_be_used_up: bool,
    /// The ways in which its cells can be moved without breaking its rules.
    pub shuffle: Shuffle,
}

impl Range {
    /// For a kind that is no Sudoku. Its smallest grids have few different puzzles at some levels.
    pub fn up_to_expert(techniques: &'static [Technique], is_smallest: bool) -> Self {
        Self { techniques, can_be_used_up: is_smallest, ..Self::up_to(Level::Expert, 1) }
    }

    pub fn up_to(top_level: Level, size: usize) -> Self {
        Self {
            top_level,
            impossible: &[],
            techniques: &[],
            fewest_clues: size - 1,
            easy_clues: None,
            is_scarce: false,
            can_be_used_up: size == SIZE_THAT_CAN_BE_USED_UP,
            shuffle: Shuffle::Turns,
        }
    }
}

/// Slots for the first `count` cells, with no filler.
pub fn cells_in_order(count: usize) -> &'static [Option<Cell>] {
    static SLOTS: LazyLock<Vec<Option<Cell>>> =
        LazyLock::new(|| Cell::range(CellSet::CAPACITY).map(Some).collect());
    &SLOTS[..count]
}

/// Rules that depend on nothing but the size, built once for each.
pub struct RulesBySize([OnceLock<Rules>; 17]);

impl RulesBySize {
    pub const fn new() -> Self {
        Self([const { OnceLock::new() }; 17])
    }

    pub fn get(
        &'static self,
        size: usize,
        build: impl FnOnce() -> RulesBuilder,
    ) -> Cow<'static, Rules> {
        Cow::Borrowed(self.0[size].get_or_init(|| build().build()))
    }
}
