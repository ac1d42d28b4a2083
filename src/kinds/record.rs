//! A puzzle as JSON and as a line of text.

use super::{KindRef, Problem, Puzzle, check_size};
use crate::error::{Error, Result, quoted};
use crate::logic::{Boxes, Cell, Digit, Grid, Level};
use crate::named::{Named, list};
use serde::{Deserialize, Serialize};

/// A puzzle as `generate` and `grade` print it. Grids run row by row, with `.` for a blank and
/// `1`-`9`, then `A`-`G`, for values.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Record {
    /// `sudoku`, `killer` and so on.
    pub kind: String,
    /// The side of one grid.
    pub size: usize,
    /// `tall` where the boxes have more rows than columns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boxes: Option<String>,
    /// The givens. Suko has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clues: Option<String>,
    /// Jigsaw and Suko: a letter for each cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub regions: Option<String>,
    /// Killer's cages.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cages: Option<Vec<CageRecord>>,
    /// Suko: in the order of the letters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub region_totals: Option<Vec<u32>>,
    /// Suko: top left, top right, bottom left, bottom right.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub quadrant_totals: Option<Vec<u32>>,
    /// Present if there is exactly one, as are `level`, `score` and `effort`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    /// The level that its hardest technique sets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// The hardest technique on the solving path.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hardest: Option<String>,
    /// The points of the path's steps, added up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<u32>,
    /// An estimate of a person's solving time, in minutes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<f64>,
    /// How many solutions grading found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<Status>,
}

/// One cage of a killer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CageRecord {
    /// What its digits add up to.
    pub sum: u32,
    /// Its cells, counted row by row from 0.
    pub cells: Vec<usize>,
}

crate::named::named_enum! {
    /// How many solutions a puzzle has.
    #[non_exhaustive]
    pub enum Status {
        /// Exactly one: it is proper.
        Unique = "unique",
        /// Two or more.
        Multiple = "multiple",
        /// Its clues contradict each other.
        None = "none",
    }
}

const SYMBOLS: &[u8; 17] = b".123456789ABCDEFG";

/// The value that a character stands for in a line of clues; 0 for any of the usual blanks.
fn symbol_value(symbol: char) -> Option<Digit> {
    match symbol {
        '.' | '0' | '_' | '*' | '-' | 'x' | 'X' | '?' | '·' => Some(0),
        _ => symbol.to_digit(17).map(|value| value as Digit),
    }
}

/// The cells in a row of a line of clues. A line that is not one square is grids of `size` in turn.
pub fn row_length(cells: usize, size: usize) -> usize {
    Some(cells.isqrt()).filter(|side| side * side == cells).unwrap_or(size)
}

impl Record {
    /// The boxes that its `regions` are, if they are no more than boxes.
    fn outlined_boxes(&self) -> Option<Boxes> {
        Boxes::outlined_by(&self.regions.as_ref()?.chars().collect::<Vec<_>>())
    }

    /// The fields that hold a constraint besides the clues.
    fn constraints(&self) -> Vec<&'static str> {
        fn holds<T>(list: &Option<Vec<T>>) -> bool {
            list.as_ref().is_some_and(|list| !list.is_empty())
        }
        let regions = self.regions.as_ref().is_some_and(|regions| !regions.is_empty());
        let fields = [
            ("regions", regions && self.outlined_boxes().is_none()),
            ("cages", holds(&self.cages)),
            ("region_totals", holds(&self.region_totals)),
            ("quadrant_totals", holds(&self.quadrant_totals)),
        ];
        fields.into_iter().filter_map(|(field, is_set)| is_set.then_some(field)).collect()
    }

    /// Its kind, which must have a use for every constraint in it.
    fn kind_or(&self, fallback: KindRef) -> Result<KindRef> {
        let constraints = self.constraints();
        let lacked_by =
            |kind: KindRef| constraints.iter().find(|field| !kind.fields().contains(field));
        let able = KindRef::all().iter().copied().filter(|&kind| lacked_by(kind).is_none());
        let simplest = able.min_by_key(|kind| kind.fields().len());
        let kind = match self.kind.as_str() {
            "" if lacked_by(fallback).is_none() => Some(fallback),
            "" => simplest,
            name => Some(KindRef::named(name).ok_or_else(|| {
                Error::failure(format!("unknown kind {}", quoted(name)))
                    .suggest(name, &KindRef::names())
            })?),
        };
        let Some(kind) = kind else {
            let fields = list(constraints.iter().map(|field| format!("`{field}`")), "and");
            return Err(Error::failure(format!("no kind of puzzle has {fields} together"))
                .hint("`puzzlebook list kinds` shows the kinds; leave this puzzle out"));
        };
        let Some(field) = lacked_by(kind) else { return Ok(kind) };
        let error =
            Error::failure(format!("this record has `{field}`, and {} has none", kind.id()));
        Err(error.hint(match simplest {
            Some(other) => format!("set its `kind` to {}, or remove `{field}`", other.id()),
            None => "no kind has all its constraints: leave this puzzle out".into(),
        }))
    }

    /// How many cells its regions or its cages cover.
    fn cells(&self) -> Option<usize> {
        let caged =
            self.cages.as_ref().map(|cages| cages.iter().map(|cage| cage.cells.len()).sum());
        self.regions.as_ref().map(|regions| regions.chars().count()).or(caged)
    }

    fn boxes_for(&self, kind: KindRef, size: usize) -> Result<Boxes> {
        let Some(name) = &self.boxes else {
            return Ok(self.outlined_boxes().unwrap_or_default());
        };
        let boxes = Boxes::named(name).ok_or_else(|| {
            Error::failure(format!("unknown boxes {}", quoted(name))).suggest(name, &Boxes::names())
        })?;
        let is_possible = boxes == Boxes::Wide || super::has_oblong_boxes(kind, size);
        if is_possible && self.outlined_boxes().is_none_or(|outlined| outlined == boxes) {
            return Ok(boxes);
        }
        let message = format!("this {size}x{size} {} cannot have {boxes} boxes", kind.id());
        Err(Error::failure(message).hint("remove its `boxes`"))
    }
}

impl Problem {
    /// Its givens, or its solution, as a record writes them.
    pub fn line(&self, grid: &[Digit]) -> String {
        let symbol = |slot: &Option<Cell>| SYMBOLS[usize::from(slot.map_or(0, |cell| grid[cell]))];
        String::from_utf8(self.kind.slots(self.size).iter().map(symbol).collect())
            .expect("the symbols are ASCII")
    }

    /// A problem from the values of a line of clues.
    pub fn from_values(kind: KindRef, size: usize, values: &[Digit]) -> Result<Self> {
        let mut problem = Self::blank(kind, size);
        problem.givens = problem.grid_from(values)?;
        Ok(problem)
    }

    fn grid_from(&self, values: &[Digit]) -> Result<Grid> {
        let (name, size, slots) = (self.kind.id(), self.size, self.kind.slots(self.size));
        if values.len() != slots.len() {
            let (found, wanted) = (values.len(), slots.len());
            return Err(Error::failure(format!(
                "found {found} cells, and {size}x{size} {name} has {wanted}"
            )));
        }
        let mut grid = vec![0; self.givens.len()];
        for (place, (&value, &slot)) in (1..).zip(values.iter().zip(slots)) {
            match slot {
                Some(cell) if usize::from(value) <= size => grid[cell] = value,
                None if value == 0 => {}
                Some(_) => {
                    let message = format!(
                        "cell {place} holds {value}, and {size}x{size} {name} stops at {size}"
                    );
                    return Err(Error::failure(message));
                }
                None => {
                    return Err(Error::failure(format!(
                        "cell {place} has a clue, but lies outside the grids"
                    )));
                }
            }
        }
        Ok(grid)
    }

    /// Its record, with nothing that takes solving.
    pub fn record(&self) -> Record {
        let (kind, clues) = (self.kind.id().into(), Some(self.line(&self.givens)));
        let boxes = (self.boxes == Boxes::Tall).then(|| self.boxes.name().into());
        let mut record = Record { kind, size: self.size, boxes, clues, ..Record::default() };
        self.kind.store(self, &mut record);
        record
    }

    /// Reads a record. Its kind is the one that it names, or else the one that has its
    /// constraints, or else `fallback`.
    pub fn from_record(record: &Record, fallback: KindRef) -> Result<Self> {
        let kind = record.kind_or(fallback)?;
        let value = |symbol| {
            symbol_value(symbol).ok_or_else(|| {
                Error::failure(format!("`clues` holds {symbol:?}, which is no value"))
            })
        };
        let clues =
            record.clues.as_ref().map(|clues| clues.chars().map(value).collect::<Result<Grid>>());
        let clues = clues.transpose()?;
        let cells = clues.as_ref().map(Vec::len).or(record.cells());
        let fits = |size: &usize| Some(kind.slots(*size).len()) == cells;
        let sizes = kind.readable_sizes();
        let size = match record.size {
            0 => sizes.iter().copied().find(fits).unwrap_or(sizes[0]),
            size => size,
        };
        check_size(kind, size, sizes).map_err(Error::into_failure)?;
        let problem = match clues {
            Some(clues) => Self::from_values(kind, size, &clues)?,
            None if kind.fits_on_a_line() => return Err(missing("clues")),
            None => Self::blank(kind, size),
        };
        let mut problem = problem.with_boxes(record.boxes_for(kind, size)?);
        kind.restore(record, &mut problem)?;
        Ok(problem)
    }

    pub(super) fn region_letters(&self) -> String {
        self.regions.iter().map(|region| char::from(b'A' + region)).collect()
    }

    /// Reads a letter for each cell, numbering the `count` regions in the letters' order.
    pub(super) fn read_regions(&mut self, record: &Record, count: usize) -> Result<()> {
        let letters: Vec<char> =
            record.regions.as_ref().ok_or_else(|| missing("regions"))?.chars().collect();
        let mut names = letters.clone();
        names.sort_unstable();
        names.dedup();
        if letters.len() != self.givens.len() || names.len() != count {
            let cells = self.givens.len();
            return Err(Error::failure(format!(
                "`regions` must be {cells} letters that name {count} regions"
            )));
        }
        self.regions = letters
            .iter()
            .map(|letter| names.partition_point(|name| name < letter) as u8)
            .collect();
        Ok(())
    }
}

pub(super) fn missing(field: &str) -> Error {
    Error::failure(format!("the record has no `{field}`"))
}

impl Puzzle {
    pub fn record(&self) -> Record {
        let grade = self.grade();
        Record {
            solution: Some(self.problem.line(&self.solution)),
            level: Some(self.level),
            hardest: grade.hardest.map(|technique| technique.name().into()),
            score: Some(grade.score),
            effort: Some(self.effort()),
            ..self.problem.record()
        }
    }
}
