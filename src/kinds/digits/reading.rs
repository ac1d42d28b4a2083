//! From a record, or the values of a line of clues, to a problem.

use super::definition::DigitKind;
use super::logic::{Digit, Grid};
use super::puzzle::DigitProblem;
use crate::error::{Error, Result, quoted};
use crate::kinds::reading::{missing, size_with};
use crate::kinds::{Board, Boxes, DARK, GridSize, Problem, Record, Sizes};
use crate::named::Named;
use serde::de::DeserializeOwned;

impl DigitProblem {
    /// A problem from the values of a line of clues.
    pub fn from_values(kind: &'static DigitKind, size: usize, values: &[Digit]) -> Result<Self> {
        let mut problem = Self::blank(kind, GridSize::square(size));
        problem.givens = problem.grid_from(values)?;
        Ok(problem)
    }

    fn grid_from(&self, values: &[Digit]) -> Result<Grid> {
        let board = self.board();
        let largest = (self.variant.largest_digit)(self.grid_size());
        let slots = self.slots();
        if values.len() != slots.len() {
            let found = values.len();
            let wanted = slots.len();
            return Err(Error::failure(format!("found {found} cells, and {board} has {wanted}")));
        }
        let mut grid = vec![0; self.givens.len()];
        for (place, (&value, &slot)) in (1..).zip(values.iter().zip(slots)) {
            let fault = |cause: &str| Err(Error::failure(format!("cell {place} {cause}")));
            match slot {
                Some(cell) if usize::from(value) <= largest => grid[cell] = value,
                None if value == 0 => {}
                Some(_) => return fault(&format!("holds {value}, and {board} stops at {largest}")),
                None => return fault("has a clue, but lies outside the grids"),
            }
        }
        Ok(grid)
    }

    /// Reads a record of this kind.
    pub fn from_record(kind: &'static DigitKind, record: &Record) -> Result<Self> {
        let DigitKind { about, variant, .. } = kind;
        let size = match record.size {
            0 => likely_size(kind, record),
            // Another program may mean something else by `height`.
            side if about.has_foreign_formats => GridSize::square(side),
            _ => record.grid_size(),
        };
        let board = Board::of_size(kind, size);
        board.kind.check_readable(size)?;
        let mut problem = (variant.read_shape)(record, Self::blank(kind, size))?;
        let value = |symbol| match symbol {
            DARK if problem.has_dark_squares() => Ok(0),
            _ => symbol_value(symbol).ok_or_else(|| {
                Error::failure(format!("`clues` holds {symbol:?}, which is no value"))
            }),
        };
        match &record.clues {
            Some(clues) => {
                let values = clues.chars().map(value).collect::<Result<Grid>>()?;
                problem.givens = problem.grid_from(&values)?;
            }
            None if about.fits_on_a_line => return Err(missing("clues")),
            None => {}
        }
        (variant.read_extra)(record, problem.with_boxes(boxes_in(record, board)?))
    }
}

/// For a record that does not say: the size that has as many cells, or else the usual one.
fn likely_size(DigitKind { about, variant, .. }: &DigitKind, record: &Record) -> GridSize {
    let sizes = about.readable_sizes;
    let given = record.clues.as_ref().map(|clues| clues.chars().count());
    let Some(cells) = given.or_else(|| (variant.cells_covered)(record)) else {
        return sizes.usual();
    };
    let fitting = match sizes {
        Sizes::Squares(_) => {
            sizes.listed().into_iter().find(|&size| (variant.slots)(size).len() == cells)
        }
        Sizes::Oblongs { .. } => size_with(cells, record),
    };
    fitting.unwrap_or(sizes.usual())
}

/// The value that a character stands for in a line of clues; 0 for any of the usual blanks.
fn symbol_value(symbol: char) -> Option<Digit> {
    match symbol {
        '.' | '0' | '_' | '*' | '-' | 'x' | 'X' | '?' | '·' => Some(0),
        _ => symbol.to_digit(17).map(|value| value as Digit),
    }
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

/// The items of a list that the record's kind owns. `example` shows the form of one.
pub fn own_list<T: DeserializeOwned>(
    record: &Record,
    field: &str,
    example: &str,
) -> Result<Vec<T>> {
    let form = format!("write a list such as [{example}]");
    let value = record.own_field(field).ok_or_else(|| missing(field).hint(&form))?;
    let items = value
        .as_array()
        .ok_or_else(|| Error::failure(format!("`{field}` is not a list")).hint(&form))?;
    let read = |(number, item)| {
        T::deserialize(item).map_err(|cause| {
            Error::failure(format!("item {number} of `{field}` is damaged: {cause}")).hint(&form)
        })
    };
    (1..).zip(items).map(read).collect()
}
