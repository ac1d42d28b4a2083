//! A puzzle as a format finds it, and the problem that it stands for.

use super::notation::{self, BLANK, Mark, Notation};
use super::{Assumed, Entry};
use crate::error::{Error, Result};
use crate::kinds::{self, KindRef, Problem, Record};
use crate::logic::{Boxes, Grid};
use crate::named::{Named, list};
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// The widths that a grid of rows can have.
pub const SIDES: [usize; 8] = [4, 6, 8, 9, 10, 12, 16, 21];

#[derive(Debug, Default)]
pub struct Written {
    pub line: usize,
    /// Its cells, row by row. Empty where the record has them, or there are none.
    pub marks: Vec<Mark>,
    /// Where the file draws or states them.
    pub boxes: Option<Boxes>,
    /// Its kind and its other constraints, where the format has a place for them.
    pub record: Option<Box<Record>>,
    /// A full grid that the file gives with it.
    pub answer: Option<Vec<Mark>>,
    /// A grid of pencil marks, in which givens cannot be told from solved cells.
    pub is_candidates: bool,
}

/// What is wrong, and on which line.
#[derive(Debug)]
pub struct Fault {
    pub line: usize,
    pub error: Error,
}

impl Error {
    pub(super) fn on_line(self, line: usize) -> Fault {
        Fault { line, error: self }
    }
}

pub type Found = Result<Written, Fault>;

/// A kind and size that a line of clues can hold.
pub struct Shape {
    pub kind: KindRef,
    pub size: usize,
    pub cells: usize,
}

pub fn shapes() -> &'static [Shape] {
    static SHAPES: LazyLock<Vec<Shape>> = LazyLock::new(|| {
        let mut shapes = vec![];
        for &kind in KindRef::all().iter().filter(|kind| kind.fits_on_a_line()) {
            for &size in kind.readable_sizes() {
                shapes.push(Shape { kind, size, cells: kind.slots(size).len() });
                // Overlapping grids may be written without the filler between them.
                let without_filler = kind.slots(size).iter().flatten().count();
                if without_filler < kind.slots(size).len() {
                    shapes.push(Shape { kind, size, cells: without_filler });
                }
            }
        }
        shapes
    });
    &SHAPES
}

/// The first shape with so many cells.
pub fn shape_of(cells: usize) -> Option<&'static Shape> {
    shapes().iter().find(|shape| shape.cells == cells)
}

/// Whether marks are as many as a puzzle's cells, and can all be its values or blanks.
pub fn is_whole(marks: &[Mark]) -> bool {
    shape_of(marks.len()).is_some_and(|shape| notation::least_size(marks) <= shape.size)
}

impl Written {
    pub fn new(line: usize, marks: Vec<Mark>) -> Self {
        Self { line, marks, ..Self::default() }
    }

    /// How many values its cells have.
    fn size(&self) -> usize {
        shape_of(self.marks.len()).map_or(self.marks.len().isqrt().clamp(1, 16), |shape| shape.size)
    }

    pub fn values(&self) -> Result<(Notation, Grid)> {
        let notation = Notation::of(&self.marks, self.size())?;
        Ok((notation, notation.read(&self.marks, self.size())?))
    }

    /// Whether `other` has all of this grid's values, each in its place.
    pub fn is_within(&self, other: &[Mark]) -> bool {
        let mut cells = self.marks.iter().zip(other);
        self.marks.len() == other.len()
            && cells.all(|(&clue, &mark)| clue == mark || notation::may_be_blank(clue))
    }

    /// Whether `other` fills only this grid's blanks. Two puzzles never do, unless they are small.
    pub fn is_apart_from(&self, other: &Self) -> bool {
        let mut cells = self.marks.iter().zip(&other.marks);
        self.marks.len() == other.marks.len()
            && self.size() > 6
            && cells
                .all(|(&own, &mark)| notation::may_be_blank(own) || notation::may_be_blank(mark))
    }

    /// Whether it has a puzzle's clues and blanks, unlike an answer, a mask or a map of regions.
    pub fn is_like_clues(&self) -> bool {
        let clues = self.marks.iter().filter(|&&mark| !notation::may_be_blank(mark));
        let distinct = clues.clone().collect::<BTreeSet<_>>().len();
        distinct + 1 >= self.size() && clues.count() + self.size() < self.marks.len()
    }

    /// The values of `marks` and their notation, if they fill this puzzle's blanks and keep its
    /// clues.
    pub fn completion(&self, marks: &[Mark]) -> Option<(Notation, Grid)> {
        let size = self.size();
        if marks.len() != self.marks.len() {
            return None;
        }
        let filler = shape_of(marks.len()).map_or(0, Shape::filler);
        let count = |blank: Mark| marks.iter().filter(|&&mark| mark == blank).count();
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
        [own, Notation::of(marks, size).ok()?]
            .into_iter()
            .filter_map(|notation| Some((notation, notation.read(marks, size).ok()?)))
            .find(|(_, grid)| is_open && has_clues && completes(grid))
    }

    /// `earlier` is the notation of the puzzle before it.
    pub fn entry(self, assumed: Assumed, earlier: Notation) -> Result<Entry> {
        if self.is_candidates {
            return Err(Error::failure("these pencil marks follow no puzzle that they belong to")
                .hint(
                    "they do not show which digits were given: put the puzzle's own grid first",
                ));
        }
        let (mut notation, values) = self.values()?;
        let answer = self.answer.as_ref().and_then(|answer| self.completion(answer));
        if Notation::is_undecided(&self.marks, self.size()) {
            let likeliest = answer.as_ref().map_or(earlier, |answer| answer.0);
            if let Notation::FromZero(_) = likeliest {
                notation = likeliest;
            }
        }
        let (mut problem, states_boxes) = match self.record {
            Some(mut record) => {
                let by_count = shape_of(values.len()).map(|shape| shape.kind);
                let kind = assumed.kind.or(by_count).unwrap_or_else(kinds::default_kind);
                if !values.is_empty() {
                    record.clues = Some(notation::standard_line(&with_filler(values)));
                }
                let states_boxes = record.boxes.is_some() || record.regions.is_some();
                (Problem::from_record(&record, kind)?, states_boxes)
            }
            None => (problem_of(&with_filler(values), assumed.kind)?, false),
        };
        if !states_boxes && kinds::has_oblong_boxes(problem.kind, problem.size) {
            let answered = answer.and_then(|(_, grid)| boxes_that_fit(&problem, &grid));
            problem.boxes = self.boxes.or(answered).or(assumed.boxes).unwrap_or_default();
        }
        Ok(Entry { line: self.line, problem, notation })
    }
}

impl Shape {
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
fn boxes_that_fit(problem: &Problem, answer: &Grid) -> Option<Boxes> {
    let fits = |boxes| problem.clone().with_boxes(boxes).rules().are_kept_by(answer);
    match (fits(Boxes::Wide), fits(Boxes::Tall)) {
        (true, false) => Some(Boxes::Wide),
        (false, true) => Some(Boxes::Tall),
        _ => None,
    }
}

fn problem_of(values: &Grid, kind: Option<KindRef>) -> Result<Problem> {
    let shapes = shapes().iter().filter(|shape| kind.is_none_or(|kind| kind == shape.kind));
    if let Some(shape) = shapes.clone().find(|shape| shape.cells == values.len()) {
        return Problem::from_values(shape.kind, shape.size, values);
    }
    let kind = kind.unwrap_or_else(kinds::default_kind);
    if !kind.fits_on_a_line() {
        return Err(Error::failure(format!("a {} is more than its clues", kind.id()))
            .hint("give it as a JSON record, as `generate` prints it"));
    }
    let counts = shapes.filter(|shape| shape.kind == kind).map(|shape| shape.cells);
    let (found, name) = (values.len(), kind.id());
    Err(Error::failure(format!("found {found} cells, and {name} has {}", list(counts, "or"))))
}

/// Whether marks are a grid with nothing left to solve.
pub fn is_full(marks: &[Mark]) -> bool {
    let Some(shape) = shape_of(marks.len()) else { return false };
    if shape.filler() == 0 && marks.contains(&BLANK) {
        return false;
    }
    let values = Notation::of(marks, shape.size).and_then(|own| own.read(marks, shape.size));
    values.is_ok_and(|values| values.iter().filter(|&&value| value == 0).count() <= shape.filler())
}
