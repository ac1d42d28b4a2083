//! Tables with a line between every two cells, so that a blank may be left empty: Markdown, and
//! grids drawn with bars or box-drawing characters.

use super::{Recognised, take_one};
use crate::error::quoted;
use crate::import::cursor::Cursor;
use crate::import::notation::{self, VALUES_HINT};
use crate::import::row::{CellRow, PlacedRow};
use crate::import::ruling::{self, Divider};
use crate::import::written::{Fault, SIDES, Written, fault, not_square, uneven};

/// Enough rows to see where the largest grid ends.
const MOST_ROWS: usize = 48;

pub struct TableRow<'a> {
    pub at: Cursor<'a>,
    pub above: Divider,
    /// Each cell's text, and what stands before it.
    pub cells: Vec<(Divider, String)>,
}

pub fn read(at: Cursor) -> Recognised {
    let has_cells = at.text.matches(ruling::is_bar).nth(2).is_some();
    if !has_cells || is_rule(at.text) {
        return Ok(None);
    }
    let has_heading =
        is_markdown_rule(at.below().text) && ruling::rule(at.below().below().text).is_none();
    // `||` is an empty cell, or else a heavy line.
    let [single, double] = [false, true].map(|doubles_are_heavy| {
        let rows = rows(at, doubles_are_heavy, has_heading);
        let found = grid(&rows, has_heading)?;
        Ok(found.map(|(puzzle, used)| (puzzle, rows[used - 1].at.below())))
    });
    match (single, double) {
        (Ok(Some((puzzle, rest))), _) | (_, Ok(Some((puzzle, rest)))) => take_one(puzzle, rest),
        (Err(fault), _) | (_, Err(fault)) => Err(fault),
        _ => Ok(None),
    }
}

/// Whether a line is a horizontal rule. With one dash in each cell, it is a row of blanks instead.
pub fn is_rule(text: &str) -> bool {
    ruling::rule(text).is_some()
        && !text.split(ruling::is_bar).all(|cell| notation::lone_token(cell.trim()).is_some())
}

fn is_markdown_rule(text: &str) -> bool {
    text.contains('|') && text.contains('-') && text.chars().all(|symbol| "|-: ".contains(symbol))
}

fn rows(start: Cursor, doubles_are_heavy: bool, has_heading: bool) -> Vec<TableRow> {
    let mut rows = vec![];
    let mut above = Divider::default();
    for at in start.lines().take(3 * MOST_ROWS) {
        if is_rule(at.text) || (has_heading && at.line == start.line + 1) {
            above.add_ink(ruling::rule(at.text).unwrap_or(1));
        } else if rows.len() < MOST_ROWS && at.text.contains(ruling::is_bar) {
            let cells = split(at.text, doubles_are_heavy);
            rows.push(TableRow { at, above: std::mem::take(&mut above), cells });
        } else {
            break;
        }
    }
    // What lies outside a border is no cell.
    let is_empty = |cell: Option<&(Divider, String)>| cell.is_some_and(|(_, text)| text.is_empty());
    let has_left = rows.iter().all(|row| is_empty(row.cells.first()));
    let has_right = rows.iter().all(|row| is_empty(row.cells.last()));
    // With one side open, it is a border only if the grid would otherwise be too wide.
    let is_too_wide = rows.first().is_some_and(|row| row.cells.len() == rows.len() + 1);
    if (has_left && has_right) || is_too_wide {
        for row in &mut rows {
            row.cells.truncate(row.cells.len() - usize::from(has_right));
            row.cells.drain(..usize::from(has_left).min(row.cells.len()));
        }
    }
    rows
}

/// The text between the bars, without Markdown's emphasis.
pub fn split(text: &str, doubles_are_heavy: bool) -> Vec<(Divider, String)> {
    let mut cells = vec![(Divider::default(), String::new())];
    for symbol in text.chars() {
        let last = cells.len() - 1;
        match ruling::bar(symbol) {
            Some(ink) if doubles_are_heavy && last > 0 && cells[last].1.is_empty() => {
                cells[last].0.add_ink(ink)
            }
            Some(ink) => cells.push((Divider { ink, space: 0 }, String::new())),
            None => cells[last].1.push(symbol),
        }
    }
    for (_, text) in &mut cells {
        let spaced = text.replace("&nbsp;", " ");
        let bare = spaced.trim().trim_matches(['*', '_', '`']).trim();
        *text = if bare.is_empty() { spaced.trim() } else { bare }.to_owned();
    }
    cells
}

/// The grid that the first of these rows make, and how many of them it takes. None if they are a
/// table of something else.
pub fn grid<'a>(
    rows: &[TableRow<'a>],
    has_heading: bool,
) -> Result<Option<(Written, usize)>, Fault> {
    let Some(first) = rows.first() else { return Ok(None) };
    let labels = usize::from(has_row_labels(rows));
    let side = first.cells.len().saturating_sub(labels);
    let is_headed =
        rows.len() == side + 1 && (has_heading || labels > 0 || counts_up(first.cells.iter()));
    let body = &rows[usize::from(is_headed)..];
    let token = |text: &str| {
        let token = notation::lone_token(text)?;
        (notation::least_size(&[token]) <= side).then_some(token)
    };
    let texts = body.iter().flat_map(|row| row.cells.iter().skip(labels)).map(|(_, text)| text);
    let cells = texts.clone().count();
    let sound = texts.clone().filter_map(|text| token(text)).count();
    let even_rows = body.iter().filter(|row| row.cells.len() == first.cells.len()).count();
    if !SIDES.contains(&side)
        || body.len() < 4
        || sound * 10 < cells * 9
        || even_rows * 4 < body.len() * 3
    {
        return Ok(None);
    }
    if !body.len().is_multiple_of(side) && rows.len() < MOST_ROWS {
        return Err(not_square(first.at.line, body.len(), side));
    }
    let read_row = |&TableRow { at, above, ref cells }: &TableRow<'a>| {
        let cells = cells.get(labels..).unwrap_or_default();
        if cells.len() != side {
            return Err(uneven(at.line, cells.len(), side));
        }
        let mut row = CellRow::default();
        for (column, (divider, text)) in (1..).zip(cells) {
            let message = || format!("column {column} holds {}, which is no value", quoted(text));
            row.tokens.push(token(text).ok_or_else(|| fault(at.line, message(), VALUES_HINT))?);
            row.dividers.push(*divider);
        }
        Ok(PlacedRow { at, row, above })
    };
    let puzzle = super::rows::grid(body[..side].iter().map(read_row).collect::<Result<_, _>>()?)?;
    Ok(Some((puzzle, side + usize::from(is_headed))))
}

/// Whether the rows are numbered or lettered, under a heading that does the same for the columns.
fn has_row_labels(rows: &[TableRow]) -> bool {
    rows.len() > 4
        && counts_up(rows[0].cells.iter().skip(1))
        && counts_up(rows[1..].iter().filter_map(|row| row.cells.first()))
}

/// Whether cells read `1 2 3…`, `A B C…` or `r1 r2 r3…`.
fn counts_up<'a>(cells: impl Iterator<Item = &'a (Divider, String)>) -> bool {
    (1u8..=u8::MAX).zip(cells).all(|(place, (_, text))| {
        let number = text.trim_start_matches(|symbol: char| !symbol.is_ascii_digit());
        // Rows are often lettered without I, which looks like 1.
        let letter = |skipped: u8| char::from(place.saturating_add(b'A' - 1 + skipped)).to_string();
        number.parse() == Ok(place)
            || text.eq_ignore_ascii_case(&letter(0))
            || (place >= 9 && text.eq_ignore_ascii_case(&letter(1)))
    })
}
