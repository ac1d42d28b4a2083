//! A row on each line, with every cell written: .sdk, .ss, and most grids that people type.

use super::{Recognised, take};
use crate::import::cursor::Cursor;
use crate::import::notation::{self, BLANK, CROSS, VALUES_HINT};
use crate::import::row::{self, CellRow, Dashes, PlacedRow, next_row};
use crate::import::written::{Fault, Found, SIDES, Written, fault, not_square, uneven};
use crate::import::{ruling, title};
use itertools::Itertools;

pub fn read(at: Cursor) -> Recognised {
    let Some(first) = CellRow::on_line(at.text).filter(|row| row.tokens.len() >= 4) else {
        return Ok(None);
    };
    let side = first.tokens.len();
    let is_rule = ruling::rule(at.text).is_some();
    if is_rule && !at.lines().take(side).any(|at| row::has_dashed_blanks(at.text)) {
        return Ok(None);
    }
    // Where dashes are the blanks, a line of them is more likely an empty row than a rule.
    let with_dashes =
        RowBlock::scan(at, side, Dashes::Blanks(side)).ok().filter(|block| block.is_dashed);
    if with_dashes.is_none() && is_rule {
        return Ok(None);
    }
    if side == 16
        && let Some(lines) = small_puzzles(at)
    {
        let rest = lines[lines.len() - 1].at.below();
        let puzzle = |mut placed: PlacedRow| {
            placed.row.blank_placed().map_err(|error| error.on_line(placed.at.line))?;
            Ok(Written::new(placed.at.line, placed.row.tokens))
        };
        return take(lines.into_iter().map(puzzle), rest);
    }
    let is_title = || title::of(row::without_comment(at.text)).is_some();
    match with_dashes.map_or_else(|| RowBlock::scan(at, side, Dashes::Rule), Ok) {
        Ok(block) => take(block.grids(), block.rest),
        Err(short) if short.rows == 1 && is_title() => Ok(None),
        Err(short) => Err(short.fault(side)),
    }
}

fn rows_from(at: Cursor, dashes: Dashes) -> impl Iterator<Item = PlacedRow> {
    let first = next_row(at, dashes).ok();
    std::iter::successors(first, move |placed| next_row(placed.at.below(), dashes).ok())
}

/// Up to sixteen lines that are each a 4x4, unless they are the rows of a 16x16.
fn small_puzzles(at: Cursor) -> Option<Vec<PlacedRow>> {
    let is_alike = |placed: &PlacedRow| placed.row.tokens.len() == 16;
    let lines: Vec<PlacedRow> = rows_from(at, Dashes::Rule).take_while(is_alike).take(16).collect();
    let tokens: Vec<u8> = lines.iter().flat_map(|placed| placed.row.tokens.clone()).collect();
    let is_pattern = lines.len() == 16 && tokens.contains(&CROSS) && tokens.contains(&BLANK);
    (!lines.is_empty() && notation::least_size(&tokens) <= 4 && !is_pattern).then_some(lines)
}

/// Whole grids with no gap between them. They are checked together, so that a lost row cannot
/// shift the grids after it.
#[derive(Clone, Copy)]
struct RowBlock<'a> {
    start: Cursor<'a>,
    rest: Cursor<'a>,
    side: usize,
    rows: usize,
    dashes: Dashes,
    is_dashed: bool,
}

/// Rows that end part-way through a grid.
struct Incomplete<'a> {
    /// Where the incomplete grid starts.
    line: usize,
    rows: usize,
    /// The line after its last row.
    next: Cursor<'a>,
}

impl<'a> RowBlock<'a> {
    fn scan(start: Cursor<'a>, side: usize, dashes: Dashes) -> Result<Self, Incomplete<'a>> {
        let mut block = Self { start, rest: start, side, rows: 0, dashes, is_dashed: false };
        let mut last_grid = start.line;
        let mut first_gap = None;
        let is_whole = |rows: usize| rows > 0 && SIDES.contains(&side) && rows.is_multiple_of(side);
        for placed in rows_from(start, dashes) {
            let after_gap = placed.above.space > 0;
            if placed.row.tokens.len() != side || (after_gap && is_whole(block.rows)) {
                break;
            }
            // A gap after more rows than a band has is the end of a grid that is short of some.
            let rows = block.rows % side;
            if after_gap && rows > side * 3 / 4 {
                first_gap.get_or_insert(Incomplete { line: last_grid, rows, next: block.rest });
            }
            if is_whole(block.rows) {
                last_grid = placed.at.line;
            }
            block.is_dashed |= row::has_dashed_blanks(placed.at.text);
            block.rows += 1;
            block.rest = placed.at.below();
        }
        if is_whole(block.rows) {
            return Ok(block);
        }
        let rows = if SIDES.contains(&side) { block.rows % side } else { block.rows };
        Err(first_gap.unwrap_or(Incomplete { line: last_grid, rows, next: block.rest }))
    }

    fn grids(self) -> impl Iterator<Item = Found> + use<'a> {
        let mut rows = rows_from(self.start, self.dashes);
        (0..self.rows / self.side).map(move |_| grid(rows.by_ref().take(self.side).collect()))
    }
}

/// The puzzle that a square of rows makes, with the boxes that their dividers show.
pub fn grid(rows: Vec<PlacedRow>) -> Found {
    let line = rows[0].at.line;
    let pluses_divide = rows.iter().all(|placed| placed.row.pluses == rows[0].row.pluses);
    let (mut tokens, mut down, mut across) = (vec![], vec![], vec![]);
    for PlacedRow { at, mut row, above } in rows {
        if pluses_divide {
            for &cell in &row.pluses {
                row.dividers.get_mut(cell).into_iter().for_each(|divider| divider.add_ink(1));
            }
        } else {
            row.blank_placed().map_err(|error| error.on_line(at.line))?;
        }
        tokens.extend(row.tokens);
        down.push(above);
        across.push(row.dividers);
    }
    let boxes = ruling::boxes(&down, &across).map_err(|error| error.on_line(line))?;
    Ok(Written { boxes, ..Written::new(line, tokens) })
}

impl Incomplete<'_> {
    /// Blames the odd line that cut the grid short, if there is one, or else the grid.
    fn fault(self, side: usize) -> Fault {
        match next_row(self.next, Dashes::Rule) {
            Ok(PlacedRow { at, row, above }) if above.space == 0 && row.tokens.len() != side => {
                return if self.rows == 1 {
                    uneven(self.line, side, row.tokens.len())
                } else {
                    uneven(at.line, row.tokens.len(), side)
                };
            }
            Err(at) if at.line <= self.next.line + 1 && at.text.len() < 6 * side => {
                if let Some(symbol) = slip(at.text, side) {
                    let message = format!("this line holds {symbol:?}, which is no value");
                    return fault(at.line, message, VALUES_HINT);
                }
            }
            _ => {}
        }
        not_square(self.line, self.rows, side)
    }
}

/// The one symbol that keeps a line from being a row of `side` cells.
fn slip(text: &str, side: usize) -> Option<char> {
    let is_stray = |symbol: &char| match notation::token(*symbol) {
        Some(token) => notation::least_size(&[token, b'1']) > side,
        None => CellRow::parse(&symbol.to_string()).is_none(),
    };
    text.chars().filter(is_stray).all_equal_value().ok()
}
