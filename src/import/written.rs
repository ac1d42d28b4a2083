//! A puzzle as a format finds it, and the problem that it stands for.

use super::diagnosis::other_kinds_hint;
use super::notation::{self, BLANK, CellToken, Notation};
use super::{Assumed, FilePuzzle, fields};
use crate::error::{Error, Result};
use crate::kinds::digits::{DigitKind, DigitProblem, Grid};
use crate::kinds::{self, Boxes, GridSize, KindRef, Problem, Record};
use crate::message::{Message, either};
use crate::named::{Named, counted, list};
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// The widths that a grid of rows can have.
pub const SIDES: [usize; 8] = [4, 6, 8, 9, 10, 12, 16, 21];

#[derive(Debug, Default)]
pub struct Written {
    pub line: usize,
    /// Its cells, row by row. Empty if they are in `record`, or if the puzzle has no givens.
    pub tokens: Vec<CellToken>,
    /// Its boxes, if the file draws or states them.
    pub boxes: Option<Boxes>,
    /// Its kind and its other constraints, where the format has a place for them.
    pub record: Option<Box<Record>>,
    /// Whether `record` is complete in itself, and was not pieced together from another format.
    pub is_whole_record: bool,
    /// A full grid that the file gives with it.
    pub answer: Option<Vec<CellToken>>,
    /// A grid of pencil marks, in which givens cannot be told from solved cells.
    pub is_candidates: bool,
}

/// What is wrong, and on which line.
#[derive(Debug)]
pub struct Fault {
    pub line: usize,
    pub error: Error,
    /// Whether the text shows no sign of being a puzzle. In a named field, it may be an id or a source.
    pub may_be_label: bool,
}

pub fn fault(line: usize, message: impl Into<Message>, hint: impl Into<Message>) -> Fault {
    Error::failure(message).hint(hint).on_line(line)
}

/// The fault of a row that does not have the `usual` number of cells.
pub fn uneven(line: usize, cells: usize, usual: usize) -> Fault {
    let message = format!("this line has {cells} cells, and those beside it have {usual}");
    fault(line, message, "write every cell, with `.` for a blank")
}

/// The fault of a grid that starts on `line`, and is not as tall as it is wide.
pub fn not_square(line: usize, rows: usize, cells: usize) -> Fault {
    let message =
        format!("the grid that starts here has {} of {cells} cells", counted(rows, "row"));
    Error::failure(message)
        .hint("a Sudoku has 4, 6, 8, 9, 10, 12 or 16 of each, and no row and column numbers")
        .hint(other_kinds_hint())
        .on_line(line)
}

impl Error {
    pub(super) fn on_line(self, line: usize) -> Fault {
        Fault { line, error: self, may_be_label: false }
    }
}

impl Fault {
    /// An empty result if the text may be a label, and otherwise this fault.
    pub fn unless_label<T: Default>(self) -> Result<T, Fault> {
        if self.may_be_label { Ok(T::default()) } else { Err(self) }
    }
}

pub type Found = Result<Written, Fault>;

/// A kind and size that a line of clues can hold.
pub struct LineShape {
    pub kind: &'static DigitKind,
    pub size: usize,
    pub cells: usize,
}

pub fn shapes() -> &'static [LineShape] {
    static SHAPES: LazyLock<Vec<LineShape>> = LazyLock::new(|| {
        let mut shapes = vec![];
        for &named in KindRef::all().iter().filter(|kind| kind.fits_on_a_line()) {
            let Some(kind) = DigitKind::of(named) else { continue };
            for size in named.about().readable_sizes.listed().into_iter().map(GridSize::side) {
                shapes.push(LineShape { kind, size, cells: kind.slots(size).len() });
                // Overlapping grids may be written without the filler between them.
                let without_filler = kind.slots(size).iter().flatten().count();
                if without_filler < kind.slots(size).len() {
                    shapes.push(LineShape { kind, size, cells: without_filler });
                }
            }
        }
        shapes
    });
    &SHAPES
}

/// The first shape that has this number of cells.
pub fn shape_of(cells: usize) -> Option<&'static LineShape> {
    shapes().iter().find(|shape| shape.cells == cells)
}

/// Whether tokens are as many as a puzzle's cells, and can all be its values or blanks.
pub fn is_whole(tokens: &[CellToken]) -> bool {
    shape_of(tokens.len()).is_some_and(|shape| notation::least_size(tokens) <= shape.size)
}

impl Written {
    pub fn new(line: usize, tokens: Vec<CellToken>) -> Self {
        Self { line, tokens, ..Self::default() }
    }

    /// A record that is taken as it stands.
    pub fn from_record(line: usize, record: Record) -> Self {
        Self { line, record: Some(Box::new(record)), is_whole_record: true, ..Self::default() }
    }

    /// The record of a link or a game id. A Sudoku's answer may follow it, so its cells are kept.
    pub fn unpacked(line: usize, record: Record) -> Self {
        let clues = record.clues.clone().filter(|_| !fields::has_only_records(&record.kind));
        Self { tokens: clues.unwrap_or_default().into_bytes(), ..Self::from_record(line, record) }
    }

    /// How many values its cells have.
    fn size(&self) -> usize {
        shape_of(self.tokens.len())
            .map_or(self.tokens.len().isqrt().clamp(1, 16), |shape| shape.size)
    }

    pub fn values(&self) -> Result<(Notation, Grid)> {
        let notation = Notation::of(&self.tokens, self.size())?;
        Ok((notation, notation.read(&self.tokens, self.size())?))
    }

    /// Whether `other` has all of this grid's values, each in its place.
    pub fn is_within(&self, other: &[CellToken]) -> bool {
        let mut cells = self.tokens.iter().zip(other);
        self.tokens.len() == other.len()
            && cells.all(|(&clue, &token)| clue == token || notation::may_be_blank(clue))
    }

    /// Whether `other` fills only this grid's blanks. Two puzzles never do, unless they are small.
    pub fn is_apart_from(&self, other: &Self) -> bool {
        let mut cells = self.tokens.iter().zip(&other.tokens);
        self.tokens.len() == other.tokens.len()
            && self.size() > 6
            && cells
                .all(|(&own, &token)| notation::may_be_blank(own) || notation::may_be_blank(token))
    }

    /// Whether it has a puzzle's clues and blanks, unlike an answer, a mask or a map of regions.
    pub fn is_like_clues(&self) -> bool {
        let clues = self.tokens.iter().filter(|&&token| !notation::may_be_blank(token));
        let distinct = clues.clone().collect::<BTreeSet<_>>().len();
        distinct + 1 >= self.size() && clues.count() + self.size() < self.tokens.len()
    }

    /// The values of `tokens` and their notation, if they fill this puzzle's blanks and keep its
    /// clues.
    pub fn completion(&self, tokens: &[CellToken]) -> Option<(Notation, Grid)> {
        let size = self.size();
        if tokens.len() != self.tokens.len() {
            return None;
        }
        let filler = shape_of(tokens.len()).map_or(0, LineShape::filler);
        let count = |blank: CellToken| tokens.iter().filter(|&&token| token == blank).count();
        if count(BLANK) > filler || count(b'0') > filler + size {
            return None;
        }
        let (own, clues) = self.values().ok()?;
        let is_open = clues.iter().filter(|&&clue| clue == 0).count() > filler;
        let completes = |grid: &Grid| {
            grid.iter().filter(|&&value| value == 0).count() == filler
                && clues.iter().zip(grid).all(|(&clue, &value)| clue == 0 || clue == value)
        };
        let has_clues = self.record.is_some() || clues.iter().any(|&clue| clue != 0);
        [own, Notation::of(tokens, size).ok()?]
            .into_iter()
            .filter_map(|notation| Some((notation, notation.read(tokens, size).ok()?)))
            .find(|(_, grid)| is_open && has_clues && completes(grid))
    }

    /// Builds the problem. `earlier` is the notation of the puzzle before it in the file.
    pub fn entry(self, assumed: Assumed, earlier: Notation) -> Result<FilePuzzle> {
        if self.is_candidates {
            return Err(Error::failure("these pencil marks follow no puzzle that they belong to")
                .hint(
                    "they do not show which digits were given: put the puzzle's own grid first",
                ));
        }
        let (mut notation, values) = self.values()?;
        let answer = self.answer.as_ref().and_then(|answer| self.completion(answer));
        if Notation::is_undecided(&self.tokens, self.size()) {
            let likeliest = answer.as_ref().map_or(earlier, |answer| answer.0);
            if let Notation::FromZero(_) = likeliest {
                notation = likeliest;
            }
        }
        let (mut problem, states_boxes) = match self.record {
            Some(mut record) => {
                let by_count = shape_of(values.len()).map(|shape| shape.kind as KindRef);
                let fallback = assumed.kind.or(by_count).unwrap_or_else(kinds::default_kind);
                if !values.is_empty() {
                    record.clues = Some(notation::standard_line(&with_filler(values)));
                }
                let states_boxes = record.boxes.is_some() || record.regions.is_some();
                let kind = kinds::kind_of(&record, fallback)?;
                let Some(family_kind) = DigitKind::of(kind) else {
                    if !self.is_whole_record {
                        return Err(only_as_a_record(kind));
                    }
                    let problem = kind.read(&record)?;
                    return Ok(FilePuzzle {
                        line: self.line,
                        problem,
                        notation,
                        has_open_boxes: false,
                    });
                };
                (DigitProblem::from_record(family_kind, &record)?, states_boxes)
            }
            None => (problem_of(&with_filler(values), assumed.kind)?, false),
        };
        let mut has_open_boxes = false;
        if !states_boxes && problem.board().has_oblong_boxes() {
            let answered = answer.and_then(|(_, grid)| boxes_that_fit(&problem, &grid));
            let known = self.boxes.or(answered).or(assumed.boxes);
            problem.boxes = known.unwrap_or_default();
            has_open_boxes = known.is_none();
        }
        Ok(FilePuzzle { line: self.line, problem: Box::new(problem), notation, has_open_boxes })
    }
}

impl LineShape {
    /// How many of its cells lie outside its grids.
    fn filler(&self) -> usize {
        self.cells - self.kind.slots(self.size).iter().flatten().count()
    }
}

/// Puts back the filler between overlapping grids, where it was left out.
fn with_filler(values: Grid) -> Grid {
    match shape_of(values.len()).map(|shape| shape.kind.slots(shape.size)) {
        Some(slots) if slots.len() > values.len() => {
            slots.iter().map(|slot| slot.map_or(0, |cell| values[cell])).collect()
        }
        _ => values,
    }
}

/// The boxes with which `answer` keeps the rules, if it does so with only one of them.
fn boxes_that_fit(problem: &DigitProblem, answer: &Grid) -> Option<Boxes> {
    let fits = |boxes| problem.clone().with_boxes(boxes).allows(answer);
    let (wide, tall) = (fits(Boxes::Wide), fits(Boxes::Tall));
    (wide != tall).then_some(if wide { Boxes::Wide } else { Boxes::Tall })
}

/// The error for a grid of digits that is said to be of a kind that has no digits in cells.
fn only_as_a_record(kind: KindRef) -> Error {
    let (id, noun) = (kind.id(), kind.noun());
    Error::failure(format!("this is no grid of a {noun}, nor a record that names its `kind`")).hint(
        either(
            format!("`puzzlebook generate --kind {id}` shows a record's form"),
            "give it as a JSON record",
        ),
    )
}

fn problem_of(values: &Grid, kind: Option<KindRef>) -> Result<DigitProblem> {
    let shapes =
        shapes().iter().filter(|shape| kind.is_none_or(|kind| kind == shape.kind as KindRef));
    if let Some(shape) = shapes.clone().find(|shape| shape.cells == values.len()) {
        return DigitProblem::from_values(shape.kind, shape.size, values);
    }
    let kind = kind.unwrap_or_else(kinds::default_kind);
    if DigitKind::of(kind).is_none() {
        return Err(only_as_a_record(kind));
    }
    if !kind.fits_on_a_line() {
        return Err(Error::failure(format!("a {} is more than its clues", kind.id())).hint(
            either("give it as a JSON record, as `generate` prints it", "give it as a JSON record"),
        ));
    }
    let counts = shapes.filter(|shape| kind == shape.kind as KindRef).map(|shape| shape.cells);
    let (found, name) = (values.len(), kind.id());
    Err(Error::failure(format!("found {found} cells, and {name} has {}", list(counts, "or"))))
}

/// Whether tokens are a grid with nothing left to solve.
pub fn is_full(tokens: &[CellToken]) -> bool {
    let Some(shape) = shape_of(tokens.len()) else { return false };
    if shape.filler() == 0 && tokens.contains(&BLANK) {
        return false;
    }
    let values = Notation::of(tokens, shape.size).and_then(|own| own.read(tokens, shape.size));
    values.is_ok_and(|values| values.iter().filter(|&&value| value == 0).count() <= shape.filler())
}
