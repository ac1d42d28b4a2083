//! The rules: a variant's, and those of one grid of givens with whatever else its variant prints.

use super::defaults::cells_in_order;
use super::logic::{self, Cell, Digit, Grading, Grid, Position, Rules, Step, count, ladder};
use crate::error::Result;
use crate::kinds::{
    About, Boxes, Budget, DARK, Exhausted, Grade, GridSize, KindRef, Level, Problem, Record,
    SYMBOLS, Settings,
};
use std::any::Any;
use std::borrow::Cow;
use std::sync::Arc;

/// The work allowed for counting one puzzle's solutions.
pub const COUNTING_WORK: u64 = 200_000_000;

/// The rules of one member of the family, and how its records are read. The defaults describe a
/// single square grid.
pub trait Variant: Sync {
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

    /// Reads whatever a record holds besides givens into the problem's `extra`.
    fn read_extra(&self, _record: &Record, _problem: &mut DigitProblem) -> Result<()> {
        Ok(())
    }

    fn level(&self, _problem: &DigitProblem, grade: Grade) -> Level {
        grade.level
    }
}

/// A member of the family, as far as its rules go.
#[derive(Clone, Copy)]
pub struct VariantRef {
    pub(super) kind: KindRef,
    pub(super) variant: &'static dyn Variant,
}

impl std::fmt::Debug for VariantRef {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.kind.fmt(formatter)
    }
}

#[derive(Debug, Clone)]
pub struct DigitProblem {
    pub member: VariantRef,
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
    pub fn blank(member: impl Into<VariantRef>, size: usize) -> Self {
        Self::blank_of_size(member, GridSize::square(size))
    }

    pub fn blank_of_size(member: impl Into<VariantRef>, size: GridSize) -> Self {
        let member = member.into();
        Self {
            member,
            size: size.columns,
            height: size.rows,
            boxes: Boxes::Wide,
            givens: vec![0; member.variant.cell_count(size)],
            extra: None,
        }
    }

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
        self.own_slots().unwrap_or_else(|| self.variant().slots(self.grid_size()))
    }

    fn own_slots(&self) -> Option<&[Option<Cell>]> {
        self.extra.as_ref()?.slots()
    }

    /// Whether its filler is part of its one grid.
    pub(super) fn has_dark_squares(&self) -> bool {
        self.own_slots().is_some()
    }

    pub(super) fn variant(&self) -> &'static dyn Variant {
        self.member.variant
    }

    pub(super) fn rules(&self) -> Cow<'static, Rules> {
        self.variant().rules(self)
    }

    /// Whether a full grid keeps its rules.
    pub fn allows(&self, grid: &[Digit]) -> bool {
        self.rules().are_kept_by(grid)
    }

    pub(super) fn solutions(&self) -> Result<logic::Solutions, Exhausted> {
        count::solutions(&self.rules(), &self.givens, &mut Budget::new(COUNTING_WORK))
    }

    /// Its solving path, as far as the techniques reach. For proper problems only.
    pub(super) fn path(&self, rules: &Rules) -> Vec<Step> {
        ladder::path(&mut Position::new(rules, &self.givens))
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
