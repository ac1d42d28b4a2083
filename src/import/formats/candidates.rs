//! Grids that list each cell's pencil marks: SudoCue's .sdx, and the solvers' padded grids.

use super::{Recognised, take_one};
use crate::import::cursor::Cursor;
use crate::import::notation::BLANK;
use crate::import::ruling;
use crate::import::written::Written;

const SIDES: [usize; 4] = [4, 6, 8, 9];

pub fn read(at: Cursor) -> Recognised {
    let Some(side) = cells(at.text).map(|cells| cells.len()) else { return Ok(None) };
    let is_row = |at: &Cursor| !at.text.trim().is_empty() && ruling::rule(at.text).is_none();
    let lines = at.lines().take(4 * side).filter(is_row).take(side);
    let rows: Vec<(Cursor, Vec<&str>)> = lines
        .map_while(|at| Some((at, cells(at.text).filter(|cells| cells.len() == side)?)))
        .collect();
    let all = rows.iter().flat_map(|(_, cells)| cells);
    // A few long cells may be slips of the finger in a grid of digits.
    let lists = all.clone().filter(|cell| cell.len() > 1).count();
    let has_entries = all.clone().any(|cell| cell.starts_with('u'));
    if rows.len() < side || (lists < 4 && !has_entries) {
        return Ok(None);
    }
    // In .sdx one space divides the cells, and a digit that was not given has `u` before it.
    let is_sdx = has_entries || rows.iter().all(|(at, cells)| at.text.trim() == cells.join(" "));
    let tokens =
        all.map(|cell| if let [digit] = cell.as_bytes() { *digit } else { BLANK }).collect();
    let puzzle = Written { is_candidates: !is_sdx, ..Written::new(at.line, tokens) };
    take_one(puzzle, rows[side - 1].0.below())
}

/// The cells of a row in which each is a digit, a player's digit, or digits in rising order.
fn cells(text: &str) -> Option<Vec<&str>> {
    let words = text.split(|symbol: char| symbol.is_whitespace() || ruling::is_bar(symbol));
    let cells: Vec<&str> = words.filter(|word| !word.is_empty()).take(10).collect();
    let highest = b'0' + cells.len() as u8;
    let is_cell = |cell: &&str| {
        let digits = cell.strip_prefix('u').unwrap_or(cell).as_bytes();
        digits.is_sorted_by(|a, b| a < b)
            && !digits.is_empty()
            && digits.iter().all(|digit| (b'0'..=highest).contains(digit))
            && (digits[0] != b'0' || digits.len() == 1)
    };
    (SIDES.contains(&cells.len()) && cells.iter().all(is_cell)).then_some(cells)
}
