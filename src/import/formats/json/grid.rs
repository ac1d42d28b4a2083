//! The ways in which JSON holds a grid: a string, a list of cells, or a list of rows.

use super::node::JsonNode;
use crate::error::quoted;
use crate::import::cursor::Cursor;
use crate::import::fields::{flag, normalise};
use crate::import::formats::read_field;
use crate::import::notation::{self, BLANK, CellToken, VALUES_HINT};
use crate::import::row::{CellRow, LONGEST};
use crate::import::written::{Fault, SIDES, Written, fault, is_whole, not_square, shape_of};
use serde_json::Value;
use serde_json::value::RawValue;

/// The most items that a list can have and still be one grid.
const MOST_CELLS: usize = 1000;

type CellsOrFault = Result<Vec<CellToken>, Fault>;

/// The grids that a value spells out. Empty if it is something else, such as a list of records.
pub fn read(at: Cursor, node: &JsonNode) -> Result<Vec<Written>, Fault> {
    let items = match node {
        JsonNode::Text(text) if text.len() >= 12 => return read_field(text, at),
        JsonNode::List(items) if (4..=MOST_CELLS).contains(&items.len()) => items,
        _ => return Ok(vec![]),
    };
    if let Some(text) = rows_of_text(items) {
        return read_field(&text, at);
    }
    let tokens = list_of_cells(at, items).or_else(|| list_of_rows(at, items)).transpose()?;
    Ok(Vec::from_iter(tokens.map(|tokens| Written::new(at.line, tokens))))
}

/// Whether a value is a cell written as a number, a symbol in quotes, or null.
pub fn is_plain_cell(value: &RawValue) -> bool {
    !value.get().starts_with('{') && cell(value).is_some()
}

fn cell(value: &RawValue) -> Option<CellToken> {
    let is_small = value.get().len() < 500 && !value.get().starts_with('[');
    is_small.then(|| token(&serde_json::from_str(value.get()).ok()?)).flatten()
}

fn token(cell: &Value) -> Option<CellToken> {
    match cell {
        Value::Null => Some(BLANK),
        Value::Number(number) => notation::lone_token(&number.to_string()),
        Value::String(text) => notation::lone_token(text.trim()),
        // Cells that carry their own row and column may come in any order, or not at all.
        Value::Object(fields) if ["row", "x", "r"].iter().any(|key| fields.contains_key(*key)) => {
            None
        }
        Value::Object(fields) => {
            let read_flag = |(key, set): (&String, _)| flag(&normalise(key)).zip(as_flag(set));
            let surest = fields.iter().filter_map(read_flag).min();
            let is_players = surest.is_some_and(|((_, if_given), is_set)| if_given != is_set);
            let value = token(fields.get("value").filter(|value| !value.is_object())?)?;
            Some(if is_players { BLANK } else { value })
        }
        _ => None,
    }
}

fn as_flag(value: &Value) -> Option<bool> {
    value.as_bool().or(value.as_u64().filter(|&number| number <= 1).map(|number| number == 1))
}

/// A flag for each cell: truth values, or 0 and 1, in one list or in rows.
pub fn flags(value: &RawValue) -> Option<Vec<bool>> {
    let is_small = value.get().starts_with('[') && value.get().len() < 50 * MOST_CELLS;
    let items: Vec<Value> = serde_json::from_str(is_small.then(|| value.get())?).ok()?;
    let rows =
        items.iter().map(|item| item.as_array().map_or(std::slice::from_ref(item), |row| row));
    rows.flatten().map(as_flag).collect::<Option<Vec<_>>>().filter(|flags| flags.len() >= 16)
}

/// Strings that are each one row, as lines of text.
fn rows_of_text(items: &[&RawValue]) -> Option<String> {
    let text = |item: &&RawValue| serde_json::from_str::<String>(item.get()).ok();
    let first = text(items.first()?)?;
    let is_row = CellRow::on_line(&first).is_some_and(|row| row.tokens.len() >= 4)
        || first.len() == items.len();
    let rows = (is_row && items.len() <= 21).then_some(items)?.iter().map(text);
    Some(rows.collect::<Option<Vec<_>>>()?.join("\n"))
}

/// The cells of a list, or an error at the first item that is not a cell.
fn cells(at: Cursor, items: &[&RawValue]) -> CellsOrFault {
    let no_value = |item: &RawValue| {
        let message = format!("this grid holds {}, which is no value", quoted(item.get()));
        fault(at.advance_to(item.get()).line, message, VALUES_HINT)
    };
    items.iter().map(|item| cell(item).ok_or_else(|| no_value(item))).collect()
}

fn is_mostly_cells(items: &[&RawValue]) -> bool {
    items.len() >= 4
        && items.iter().filter(|item| cell(item).is_some()).count() * 4 >= items.len() * 3
}

fn list_of_cells(at: Cursor, items: &[&RawValue]) -> Option<CellsOrFault> {
    if items.len() <= LONGEST {
        return cells(at, items).ok().filter(|tokens| is_whole(tokens)).map(Ok);
    }
    let cells = is_mostly_cells(items).then(|| cells(at, items))?;
    if cells.is_ok() && shape_of(items.len()).is_none() {
        let message = format!("this list has {} cells, and no puzzle has that many", items.len());
        return Some(Err(fault(at.line, message, "list every cell, with 0 or null for a blank")));
    }
    Some(cells)
}

fn list_of_rows(at: Cursor, items: &[&RawValue]) -> Option<CellsOrFault> {
    let rows: Vec<Vec<&RawValue>> =
        items.iter().map(|item| JsonNode::open(item).into_items()).collect();
    let is_row = |row: &&Vec<&RawValue>| row.len() <= LONGEST && is_mostly_cells(row);
    let is_small_puzzle =
        |row: &Vec<&RawValue>| cells(at, row).is_ok_and(|tokens| is_whole(&tokens));
    if rows.iter().filter(is_row).count() * 2 <= rows.len() || rows.iter().all(is_small_puzzle) {
        return None;
    }
    let line_of = |item: &RawValue| at.advance_to(item.get()).line;
    let side = rows[0].len().max(rows[1].len());
    if let Some((row, item)) = rows.iter().zip(items).find(|(row, _)| row.len() != side) {
        let message = format!("a row of this grid has {} cells, and another has {side}", row.len());
        return Some(Err(fault(line_of(item), message, "write 0 or null for each blank")));
    }
    if rows.len() != side || !(SIDES.contains(&side) || side < 9) {
        return Some(Err(not_square(line_of(items[0]), rows.len(), side)));
    }
    Some(cells(at, &rows.concat()))
}
