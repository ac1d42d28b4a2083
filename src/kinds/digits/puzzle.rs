//! The rules: a variant's, and those of one grid of givens with whatever else its variant prints.

use super::defaults::{cells_in_order, sudoku_rules};
use super::logic::{self, Cell, Digit, DigitStep, Grading, Grid, Position, Rules, count, ladder};
use crate::error::Result;
use crate::kinds::{
    Boxes, Budget, DARK, Exhausted, Grade, GridSize, KindRef, Level, Problem, Puzzle, Record,
    SYMBOLS, Settings,
};
use std::any::Any;
use std::borrow::Cow;
use std::sync::Arc;

/// The work allowed for counting one puzzle's solutions.
pub const COUNTING_WORK: u64 = 200_000_000;

/// The rules of one member of the family, and how its records are read.
#[derive(Debug)]
pub struct Variant {
    pub rules: fn(&DigitProblem) -> Cow<'static, Rules>,
    /// The one that its rules have.
    pub grading: &'static Grading,
    /// The cell for each character of a record's grids; none where the character is filler.
    pub slots: fn(GridSize) -> &'static [Option<Cell>],
    /// How many cells the rules have. Those with no slot are never given.
    pub cell_count: fn(GridSize) -> usize,
    pub largest_digit: fn(GridSize) -> usize,
    /// How many cells a record's other fields cover, which gives its size if it has no `clues`.
    pub cells_covered: fn(&Record) -> Option<usize>,
    /// For a kind whose puzzles differ in which cells they have: gives a blank problem a record's.
    pub read_shape: fn(&Record, DigitProblem) -> Result<DigitProblem>,
    /// Adds whatever a record holds besides givens.
    pub read_extra: fn(&Record, DigitProblem) -> Result<DigitProblem>,
    pub level: fn(&DigitProblem, Grade) -> Level,
}

impl Variant {
    pub const SUDOKU: Self = Self {
        rules: |problem| sudoku_rules(problem.size, problem.boxes),
        grading: &Grading::SUDOKU,
        slots: |size| cells_in_order(size.area()),
        cell_count: GridSize::area,
        largest_digit: GridSize::side,
        cells_covered: |record| Some(record.regions.as_ref()?.chars().count()),
        read_shape: |_, blank| Ok(blank),
        read_extra: |_, problem| Ok(problem),
        level: |_, grade| grade.level,
    };
}

#[derive(Debug, Clone)]
pub struct DigitProblem {
    pub(super) kind: KindRef,
    pub(super) variant: &'static Variant,
    /// The side of its grid, or else the columns; and the rows.
    pub size: usize,
    pub height: usize,
    pub boxes: Boxes,
    pub givens: Grid,
    pub(super) extra: Option<Arc<dyn ExtraClues>>,
}

/// What a variant prints besides givens, such as cages, in a type of its own.
pub trait ExtraClues: Any + std::fmt::Debug + Send + Sync {
    /// Fills the variant's fields of a record.
    fn write(&self, record: &mut Record);

    /// Whether `symmetry` would choose it from a file. `images` says where that takes each cell.
    fn respects(&self, _images: &[Cell]) -> bool {
        true
    }

    /// Whether a section with these `settings` may take it from a file.
    fn meets(&self, _settings: &Settings) -> bool {
        true
    }

    /// Where the clues decide which squares are cells: the cell of each, and none for a dark one.
    fn slots(&self) -> Option<&[Option<Cell>]> {
        None
    }

    /// Numbers that only the same clues share. A shuffled book is sorted by them, so a released
    /// variant's must never change.
    fn identity(&self) -> Vec<u64> {
        let mut record = Record::default();
        self.write(&mut record);
        vec![record.hash()]
    }
}

impl DigitProblem {
    /// This problem with `boxes`, if its kind and size leave a choice.
    pub fn with_boxes(self, boxes: Boxes) -> Self {
        Self { boxes: self.board().with_boxes(boxes).boxes, ..self }
    }

    pub(super) fn with_extra(self, clues: impl ExtraClues) -> Self {
        Self { extra: Some(Arc::new(clues)), ..self }
    }

    /// None in a blank problem.
    pub(super) fn extra<T: ExtraClues>(&self) -> Option<&T> {
        (self.extra.as_deref()? as &dyn Any).downcast_ref()
    }

    pub fn grid_size(&self) -> GridSize {
        GridSize { columns: self.size, rows: self.height }
    }

    /// The cell for each character of its record's grids; none where the character is filler.
    pub(super) fn slots(&self) -> &[Option<Cell>] {
        self.own_slots().unwrap_or_else(|| (self.variant.slots)(self.grid_size()))
    }

    fn own_slots(&self) -> Option<&[Option<Cell>]> {
        self.extra.as_ref()?.slots()
    }

    /// Whether its filler is part of its one grid.
    pub(super) fn has_dark_squares(&self) -> bool {
        self.own_slots().is_some()
    }

    pub(super) fn rules(&self) -> Cow<'static, Rules> {
        (self.variant.rules)(self)
    }

    /// Whether a full grid keeps its rules.
    pub fn allows(&self, grid: &[Digit]) -> bool {
        self.rules().are_kept_by(grid)
    }

    pub(super) fn solutions(&self) -> Result<logic::Solutions, Exhausted> {
        count::solutions(&self.rules(), &self.givens, &mut Budget::new(COUNTING_WORK))
    }

    /// Its solving path, as far as the techniques reach. For proper problems only.
    pub(super) fn path(&self, rules: &Rules) -> Vec<DigitStep> {
        ladder::path(&mut Position::new(rules, &self.givens))
    }

    /// Where the first `steps` of its path lead.
    pub(super) fn position_after<'r>(&self, rules: &'r Rules, steps: &[DigitStep]) -> Position<'r> {
        let mut position = Position::new(rules, &self.givens);
        steps.iter().for_each(|step| position.apply(step));
        position
    }

    /// Its givens, or its solution, as a record writes them.
    pub fn line(&self, grid: &[Digit]) -> String {
        let filler = if self.has_dark_squares() { DARK as u8 } else { SYMBOLS[0] };
        let symbol =
            |slot: &Option<Cell>| slot.map_or(filler, |cell| SYMBOLS[usize::from(grid[cell])]);
        String::from_utf8(self.slots().iter().map(symbol).collect()).expect("the symbols are ASCII")
    }

    /// A cell's index in such a line. Cells with no slot follow on after the last.
    pub(super) fn place_of(&self, cell: Cell) -> usize {
        self.slots().iter().position(|&slot| slot == Some(cell)).unwrap_or(cell.index())
    }
}

#[derive(Debug, Clone)]
pub struct DigitPuzzle {
    pub problem: DigitProblem,
    pub solution: Grid,
}

impl DigitPuzzle {
    /// None if `puzzle` is of another family.
    #[cfg(test)]
    pub fn of(puzzle: &Puzzle) -> Option<&Self> {
        puzzle.downcast()
    }

    pub fn at_level(self, level: Level) -> Puzzle {
        Puzzle::new(Arc::new(self), level)
    }
}
