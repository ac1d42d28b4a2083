//! A samurai's 21 rows, with the gaps between its grids filled, left as spaces, or closed up.

use super::{Recognised, take_one};
use crate::import::cursor::Cursor;
use crate::import::notation::BLANK;
use crate::import::row::{self, CellRow, Dashes, next_row};
use crate::import::ruling;
use crate::import::written::{Fault, Written, fault, shape_of};

const SIDE: usize = 21;

pub fn read(at: Cursor) -> Recognised {
    let width = CellRow::on_line(at.text).map(|row| row.tokens.len());
    if !matches!(width, Some(18 | SIDE)) {
        return Ok(None);
    }
    let is_dashed = at.lines().take(3).any(|at| row::has_dashed_blanks(at.text));
    let with_dashes = is_dashed.then(|| grid(at, true).ok()).flatten();
    if with_dashes.is_none() && ruling::rule(at.text).is_some() {
        return Ok(None);
    }
    let (puzzle, rest) = with_dashes.map_or_else(|| grid(at, false), Ok)?;
    take_one(puzzle, rest)
}

fn grid(start: Cursor, dashes_are_blanks: bool) -> Result<(Written, Cursor), Fault> {
    let shape = shape_of(SIDE * SIDE).expect("samurai is a kind");
    let mut tokens = vec![];
    let mut rest = start;
    for (index, slots) in shape.kind.slots(shape.size).chunks(SIDE).enumerate() {
        let cells = slots.iter().flatten().count();
        let readings = [Dashes::Blanks(cells), Dashes::Blanks(SIDE)].map(|dashes| {
            next_row(rest, if dashes_are_blanks { dashes } else { Dashes::Rule }).ok()
        });
        let Some(placed) = readings.into_iter().flatten().min_by_key(|placed| placed.at.line)
        else {
            let message =
                format!("the grid that starts here has {index} rows, and a samurai has {SIDE}");
            let hint = "if these are grids side by side, put each below the other";
            return Err(fault(start.line, message, hint));
        };
        // The filler at the end of a row may be left off.
        let without_tail = slots.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        let width = placed.row.tokens.len();
        let mut written = placed.row.tokens.into_iter();
        if ![cells, without_tail, SIDE].contains(&width) {
            let row = index + 1;
            let message =
                format!("this line has {width} cells, and row {row} of a samurai has {cells}");
            let hint = "write every cell, with `.` for a blank, and put no grids side by side";
            return Err(fault(placed.at.line, message, hint));
        }
        for slot in slots {
            let is_written = slot.is_some() || width > cells;
            tokens.push(is_written.then(|| written.next()).flatten().unwrap_or(BLANK));
        }
        rest = placed.at.below();
    }
    Ok((Written::new(start.line, tokens), rest))
}
