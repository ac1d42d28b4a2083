//! What sets one kind of the family apart from the others.

use super::logic::Group;
use super::make::Making;
use super::paint::Painting;
use super::puzzle::{DigitProblem, Variant};
use super::words::{DigitWord, StepWord};
use crate::kinds::{About, Board, Boxes, GridSize, KindRef, Reference};
use crate::text::Words;
use std::any::Any;

/// One kind of the family. Each part starts from a constant, and changes only what it must.
pub struct DigitKind {
    pub(super) about: &'static About,
    pub(super) variant: Variant,
    pub(super) making: Making,
    pub(super) painting: Painting,
    pub(super) teaching: Teaching,
}

impl DigitKind {
    /// None if `kind` is of another family.
    pub fn of(kind: KindRef) -> Option<&'static Self> {
        (kind as &dyn Any).downcast_ref()
    }
}

/// The whole definition of a kind that is known to be of the family.
pub fn definition(kind: KindRef) -> &'static DigitKind {
    DigitKind::of(kind).expect("the family is given only its own kinds")
}

impl DigitProblem {
    pub fn blank(kind: &'static DigitKind, size: GridSize) -> Self {
        Self {
            kind,
            variant: &kind.variant,
            size: size.columns,
            height: size.rows,
            boxes: Boxes::Wide,
            givens: vec![0; (kind.variant.cell_count)(size)],
            extra: None,
        }
    }

    pub(super) fn definition(&self) -> &'static DigitKind {
        definition(self.kind)
    }
}

/// A way to make a start, with its title and its text.
#[derive(Clone, Copy)]
pub struct FirstMove(pub Sight, pub DigitWord, pub DigitWord);

impl FirstMove {
    pub const SCANNING: Self = Self(Sight::Scanning, DigitWord::Scanning, DigitWord::ScanningText);
    const LAST_VALUE: Self = Self(Sight::LastValue, DigitWord::LastValue, DigitWord::LastValueText);
}

/// What can be seen in a puzzle before anything is written.
#[derive(Clone, Copy)]
pub enum Sight {
    /// Lines from the givens leave a value one place.
    Scanning,
    /// The givens leave a cell one value.
    LastValue,
    /// The givens leave a cell one value, but only with the variant's own rule.
    OwnRule,
    /// Only two digits make the clue of two cells.
    OnlyPair,
    /// A sign beside a given leaves a cell one value.
    Sign,
    /// A cell that is given in both grids shows a pair of the key.
    KeyPair,
}

/// How a variant is taught.
pub struct Teaching {
    /// How to play, given the phrase for what goes in the cells.
    pub rules: fn(Board, &str, &Words) -> String,
    /// Whether its rows are hard to count at any size.
    pub always_needs_coordinates: bool,
    /// What a step calls a group that is no row, column or box. The word may name its first cell.
    pub group_name: fn(&Group) -> StepWord,
    /// The grid beside the rules of a puzzle of this size.
    pub example_size: fn(GridSize) -> GridSize,
    /// Whether shading picks out none of its cells, since it has dark or shaded ones of its own.
    pub has_shading: bool,
    /// The grid of a lesson in one of its own techniques, whose pencil marks need room.
    pub lesson_size: fn(GridSize) -> GridSize,
    /// What How to Play shows after its rules. The last is its own.
    pub first_moves: &'static [FirstMove],
    /// Where a lesson says that digits do not repeat. None is for Sudoku's rows, columns and boxes.
    pub group: Option<DigitWord>,
    /// What the steps of its hints take for granted.
    pub routine: Option<StepWord>,
    /// Writes the table that its solvers look totals up in.
    pub combinations: Option<fn(&Words) -> Reference>,
}

impl Teaching {
    pub const SUDOKU: Self = Self {
        rules: |board, symbols, words| words.kind_rules(board.kind.id(), &[("symbols", &symbols)]),
        always_needs_coordinates: false,
        group_name: |_| StepWord::PlaceRegion,
        example_size: |size| size,
        has_shading: false,
        lesson_size: |size| size,
        first_moves: &[FirstMove::SCANNING, FirstMove::LAST_VALUE],
        group: None,
        routine: None,
        combinations: None,
    };
}
