//! From a record, or the values of a line of clues, to a problem.

use super::logic::{Digit, Grid};
use super::{DigitKind, DigitProblem};
use crate::error::{Error, Result, quoted};
use crate::kinds::{Board, Boxes, KindRef, Problem, Record};
use crate::named::Named;

impl DigitProblem {
    /// A problem from the values of a line of clues.
    pub fn from_values(kind: &'static DigitKind, size: usize, values: &[Digit]) -> Result<Self> {
        let mut problem = Self::blank(kind, size);
        problem.givens = problem.grid_from(values)?;
        Ok(problem)
    }

    fn grid_from(&self, values: &[Digit]) -> Result<Grid> {
        let Board { kind, size, .. } = self.board();
        let name = kind.id();
        let slots = self.kind.slots(size);
        if values.len() != slots.len() {
            let found = values.len();
            let wanted = slots.len();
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

    /// Reads a record of this kind.
    pub fn from_record(family_kind: &'static DigitKind, record: &Record) -> Result<Self> {
        let kind: KindRef = family_kind;
        let value = |symbol| {
            symbol_value(symbol).ok_or_else(|| {
                Error::failure(format!("`clues` holds {symbol:?}, which is no value"))
            })
        };
        let clues =
            record.clues.as_ref().map(|clues| clues.chars().map(value).collect::<Result<Grid>>());
        let clues = clues.transpose()?;
        let cells = clues.as_ref().map(Vec::len).or(cells_covered(record));
        let fits = |size: &usize| Some(family_kind.slots(*size).len()) == cells;
        let sizes = kind.about().readable_sizes;
        let size = match record.size {
            0 => sizes.iter().copied().find(fits).unwrap_or(sizes[0]),
            size => size,
        };
        kind.check_size(size, sizes).map_err(Error::into_failure)?;
        let problem = match clues {
            Some(clues) => Self::from_values(family_kind, size, &clues)?,
            None if kind.fits_on_a_line() => return Err(missing("clues")),
            None => Self::blank(family_kind, size),
        };
        let mut problem = problem.with_boxes(boxes_in(record, Board::new(kind, size))?);
        family_kind.0.read_extra(record, &mut problem)?;
        Ok(problem)
    }
}

/// The value that a character stands for in a line of clues; 0 for any of the usual blanks.
fn symbol_value(symbol: char) -> Option<Digit> {
    match symbol {
        '.' | '0' | '_' | '*' | '-' | 'x' | 'X' | '?' | '·' => Some(0),
        _ => symbol.to_digit(17).map(|value| value as Digit),
    }
}

/// How many cells a record's regions or its cages cover.
fn cells_covered(record: &Record) -> Option<usize> {
    let caged = record.cages.as_ref().map(|cages| cages.iter().map(|cage| cage.cells.len()).sum());
    record.regions.as_ref().map(|regions| regions.chars().count()).or(caged)
}

fn boxes_in(record: &Record, board: Board) -> Result<Boxes> {
    let Some(name) = &record.boxes else {
        return Ok(record.outlined_boxes().unwrap_or_default());
    };
    let boxes = Boxes::named(name).ok_or_else(|| {
        Error::failure(format!("unknown boxes {}", quoted(name))).suggest(name, &Boxes::names())
    })?;
    let is_possible = boxes == Boxes::Wide || board.has_oblong_boxes();
    if is_possible && record.outlined_boxes().is_none_or(|outlined| outlined == boxes) {
        return Ok(boxes);
    }
    let message = format!("this {board} cannot have {boxes} boxes");
    Err(Error::failure(message).hint("remove its `boxes`"))
}

pub fn missing(field: &str) -> Error {
    Error::failure(format!("the record has no `{field}`"))
}
