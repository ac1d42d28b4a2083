//! A record's `clues` and settings, the runs of a game id, and the cells of a plain grid.

use crate::error::{Error, Result};
use crate::kinds::game_ids::{check_grid, leading_number, run_length};
use crate::kinds::reading::{missing, square_name};
use crate::kinds::text_grid::is_blank;
use crate::kinds::{Board, GridSize, KindRef, OwnField, Record, TextGrid};
use serde_json::Value;
use std::ops::RangeInclusive;

/// Each cell's number, if it has one. Only those in `allowed` may be there.
pub fn numbers(
    record: &Record,
    board: Board,
    allowed: RangeInclusive<u8>,
) -> Result<Vec<Option<u8>>> {
    let size = board.grid_size();
    let clues: Vec<char> = record.clues.as_ref().ok_or_else(|| missing("clues"))?.chars().collect();
    let (least, most) = (allowed.start(), allowed.end());
    let form = format!("write each cell, row by row: a number from {least} to {most}, or `.`");
    if clues.len() != size.area() {
        let message = format!("`clues` has {} cells, and {board} has {}", clues.len(), size.area());
        return Err(Error::failure(message).hint(form));
    }
    let number = |(cell, &symbol): (usize, &char)| {
        let number = symbol.to_digit(10).map(|number| number as u8);
        if number.map_or(symbol == '.', |number| allowed.contains(&number)) {
            return Ok(number);
        }
        let message = format!("`clues` has {symbol:?} at {}", square_name(size, cell));
        Err(Error::failure(message).hint(&form))
    };
    clues.iter().enumerate().map(number).collect()
}

/// Each cell's number, or none, as a record's `clues`.
pub fn line(numbers: impl Iterator<Item = Option<u8>>) -> String {
    numbers.map(|number| number.map_or('.', |number| char::from(b'0' + number))).collect()
}

pub fn setting(name: &'static str, value: impl Into<Value>) -> Vec<OwnField> {
    vec![OwnField { name, value: value.into() }]
}

/// A game id's size, which its settings start with as `10x12`, and the rest of them.
pub fn id_size(settings: &str) -> Option<(GridSize, &str)> {
    let (columns, rest) = leading_number::<u16>(settings)?;
    let (rows, flags) = leading_number::<u16>(rest.strip_prefix('x')?)?;
    Some((GridSize { columns: columns.into(), rows: rows.into() }, flags))
}

/// Whether a game id's description is of numbers, with letters for the runs of blanks between.
pub fn has_runs(description: &str) -> bool {
    description.contains(|symbol: char| symbol.is_ascii_digit())
        && description.bytes().all(|symbol| symbol.is_ascii_digit() || symbol.is_ascii_lowercase())
}

/// The cells of such a description.
pub fn cells_of_runs(description: &str) -> String {
    let cells = |symbol: u8| match run_length(symbol) {
        0 => char::from(symbol).to_string(),
        blanks => ".".repeat(blanks),
    };
    description.bytes().map(cells).collect()
}

/// The record for a game id of `game`, whose description has given these `clues`.
pub fn id_record(kind: KindRef, game: &str, size: GridSize, clues: String) -> Result<Record> {
    check_grid(kind, game, size, clues.len())?;
    Ok(Record { clues: Some(clues), ..Record::of(Board::of_size(kind, size)) })
}

/// The record for a plain grid of `kind`, whose cells have these symbols.
pub fn grid_record(kind: KindRef, grid: &TextGrid, symbol: impl Fn(&str) -> char) -> Record {
    let clues = grid.cells.iter().map(|cell| symbol(cell)).collect();
    Record { clues: Some(clues), ..Record::of(Board::of_size(kind, grid.size)) }
}

/// A cell of a plain grid as `clues` holds it: one of these digits, or a blank.
pub fn digit_or_blank(cell: &str, digits: RangeInclusive<char>) -> Option<char> {
    let is_blank = is_blank(cell) || matches!(cell, "x" | "X" | "0");
    let digit = cell.parse().ok().filter(|digit| digits.contains(digit));
    digit.or(is_blank.then_some('.'))
}

/// A plain grid may not say which rules it has. This is `record` with the first of `choices` for
/// the setting `name` that gives it one solution, or else with the first of them all.
pub fn with_proper_setting(
    kind: KindRef,
    record: Record,
    name: &'static str,
    choices: &[Value],
) -> Record {
    let with = |value: &Value| Record { own: setting(name, value.clone()), ..record.clone() };
    let is_proper = |record: &Record| kind.read(record).is_ok_and(|it| it.solve_proper().is_ok());
    choices.iter().map(with).find(is_proper).unwrap_or_else(|| with(&choices[0]))
}
