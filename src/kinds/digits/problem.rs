//! A grid of givens, with whatever else its variant prints.

use super::DigitKind;
use super::logic::{self, Cell, CellSet, Digit, Grid, Position, Rules, Step, count, ladder};
use super::make;
use super::puzzle::DigitPuzzle;
use super::teach::cell_name;
use super::variant::Variant;
use crate::hash;
use crate::kinds::{
    Board, Boxes, Budget, DARK, Exhausted, GridSize, Problem, Record, SYMBOLS, Settings, Solutions,
    Symmetry,
};
use crate::text::Words;
use std::any::Any;
use std::borrow::Cow;
use std::sync::Arc;

/// The work allowed for counting one puzzle's solutions.
pub const COUNTING_WORK: u64 = 200_000_000;

#[derive(Debug, Clone)]
pub struct DigitProblem {
    pub kind: &'static DigitKind,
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
    pub fn blank(kind: &'static DigitKind, size: usize) -> Self {
        Self::blank_of_size(kind, GridSize::square(size))
    }

    pub fn blank_of_size(kind: &'static DigitKind, size: GridSize) -> Self {
        Self {
            kind,
            size: size.columns,
            height: size.rows,
            boxes: Boxes::Wide,
            givens: vec![0; kind.0.cell_count(size)],
            extra: None,
        }
    }

    /// The same with these boxes, if its kind and size leave a choice.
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
        self.kind.0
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

    /// Says so if it is proper with its boxes the other way.
    fn better_boxes(&self) -> Option<String> {
        let other = if self.boxes == Boxes::Wide { Boxes::Tall } else { Boxes::Wide };
        let turned = self.clone().with_boxes(other);
        let is_proper =
            turned.boxes == other && matches!(turned.solutions(), Ok(logic::Solutions::One(_)));
        is_proper.then(|| format!(
            "it has exactly one solution with {other} boxes: add `--boxes {other}`, or `boxes = \"{other}\"` in a spec"
        ))
    }

    /// Names two givens that see each other and are equal, if there are any.
    fn clash(&self) -> Option<String> {
        let rules = self.rules();
        let given = CellSet::filled(&self.givens);
        let (cell, twin) = given.iter().find_map(|cell| {
            let peers = rules.peers[cell] & given;
            Some((cell, peers.iter().find(|&peer| self.givens[peer] == self.givens[cell])?))
        })?;
        let [first, second] = [cell, twin].map(|cell| cell_name(&rules, cell, Words::english()));
        Some(format!("{first} and {second} both hold {}", self.givens[cell]))
    }
}

impl Problem for DigitProblem {
    fn board(&self) -> Board {
        Board { boxes: self.boxes, ..Board::of_size(self.kind, self.grid_size()) }
    }

    fn record(&self) -> Record {
        let mut record =
            Record { clues: Some(self.line(&self.givens)), ..Record::of(self.board()) };
        if let Some(extra) = &self.extra {
            extra.write(&mut record);
        }
        record
    }

    fn identity(&self) -> u64 {
        let kind = hash::words_in(self.variant().about().id.as_bytes());
        let extra = self.extra.iter().flat_map(|extra| extra.identity());
        let tall = (self.boxes == Boxes::Tall).then_some(u64::MAX);
        hash::of_words(kind.chain(hash::words_in(&self.givens)).chain(extra).chain(tall))
    }

    fn solve(&self) -> Result<Solutions, Exhausted> {
        Ok(match self.solutions()? {
            logic::Solutions::None => Solutions::None,
            logic::Solutions::One(solution) => {
                Solutions::One(Arc::new(DigitPuzzle { problem: self.clone(), solution }))
            }
            logic::Solutions::Many => Solutions::Many,
        })
    }

    fn respects(&self, symmetry: Symmetry) -> bool {
        self.extra.as_ref().is_none_or(|extra| extra.respects(&make::images(self.size, symmetry)))
    }

    fn meets(&self, settings: &Settings) -> bool {
        self.extra.as_ref().is_none_or(|extra| extra.meets(settings))
    }

    fn likely_fault(&self) -> Option<String> {
        self.better_boxes().or_else(|| self.clash())
    }
}
