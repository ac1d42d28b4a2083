//! A record's `clues` and settings, and the runs of a game id.

use crate::error::{Error, Result};
use crate::kinds::game_ids::{check_grid, leading_number, run_length};
use crate::kinds::reading::{missing, square_name};
use crate::kinds::{Board, GridSize, KindRef, OwnField, Record};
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
    let number =
        |(cell, &symbol): (usize, &char)| match symbol.to_digit(10).map(|number| number as u8) {
            Some(number) if allowed.contains(&number) => Ok(Some(number)),
            None if symbol == '.' => Ok(None),
            _ => {
                let message = format!("`clues` has {symbol:?} at {}", square_name(size, cell));
                Err(Error::failure(message).hint(&form))
            }
        };
    clues.iter().enumerate().map(number).collect()
}

/// The reverse.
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

/// For a game id with a setting that changes the rules.
pub fn no_such_kind(what: &str) -> Error {
    Error::failure(format!("this game id has {what}, which no kind has"))
        .hint("`puzzlebook list kinds` shows the kinds; leave this puzzle out")
}
