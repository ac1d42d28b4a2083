//! A spreadsheet with a cell for each cell: as a grid, or with a whole puzzle along each row.

use super::{Recognised, take, take_one};
use crate::error::{Error, Result, quoted};
use crate::import::cursor::Cursor;
use crate::import::notation::{self, BLANK, CellToken, lone_token, may_be_blank};
use crate::import::row::{self, LONGEST};
use crate::import::written::{Fault, SIDES, Written, fault, is_full, not_square, shape_of, uneven};
use std::ops::Range;

/// Fewer rows than this are no grid.
const LEAST_ROWS: usize = 4;
/// The fewest clues of any puzzle.
const LEAST_VALUES: usize = 4;

/// The fields of a line; none if it has no separator.
pub fn fields(text: &str) -> Option<Vec<String>> {
    let count = |separator: u8| text.bytes().filter(|&byte| byte == separator).count();
    let separator =
        [b',', b';', b'\t'].into_iter().max_by_key(|&s| count(s)).filter(|&s| count(s) > 0)?;
    let tidy = |field: &str| {
        let field = field.trim_matches(|c: char| c.is_whitespace() || "[]{}()".contains(c));
        let field = field.trim_start_matches('=').trim_matches(['"', '\'']).trim();
        if ["None", "null"].contains(&field) { "." } else { field }.to_owned()
    };
    if !text.contains('"') {
        return Some(text.split(char::from(separator)).map(tidy).collect());
    }
    let mut builder = csv::ReaderBuilder::new();
    let mut reader = builder.delimiter(separator).has_headers(false).from_reader(text.as_bytes());
    Some(reader.records().next()?.ok()?.iter().map(tidy).collect())
}

/// The puzzle in a line that gives each cell a column. Columns of words may come before or after.
pub fn cell_in_each_column(text: &str) -> Result<Option<Written>> {
    let Some(fields) = fields(text) else { return Ok(None) };
    let runs = fields.split(|field| lone_token(field).is_none());
    let cells = runs.max_by_key(|run| run.len()).unwrap_or_default();
    if cells.len() <= LONGEST + 5 || cells.iter().filter(|cell| !cell.is_empty()).count() < 4 {
        return Ok(None);
    }
    let tokens: Vec<CellToken> = cells.iter().filter_map(|cell| lone_token(cell)).collect();
    let (clues, answer) = tokens.split_at(tokens.len() / 2);
    let puzzle = Written::new(0, clues.to_vec());
    if is_full(answer) && puzzle.completion(answer).is_some() {
        return Ok(Some(Written { answer: Some(answer.to_vec()), ..puzzle }));
    }
    if shape_of(cells.len()).is_none() {
        let message =
            format!("found {} columns of cells, and no puzzle has that many", cells.len());
        return Err(Error::failure(message)
            .hint("give each of the 81 cells a column, and remove other columns of numbers"));
    }
    Ok(Some(Written::new(0, tokens)))
}

/// One row of a sheet.
struct SheetRow<'a> {
    at: Cursor<'a>,
    tokens: Vec<CellToken>,
    /// Its columns in which something is typed, a bit each.
    typed: u32,
}

/// The rows of cells from `start` on, up to the first line of another sort.
fn sheet_rows(start: Cursor<'_>) -> impl Iterator<Item = Result<SheetRow<'_>, Fault>> {
    let lines = start
        .lines()
        .filter(|at| !at.text.trim_matches(' ').is_empty() && !row::is_comment(at.text));
    lines.map_while(|at| {
        let fields =
            fields(row::without_comment(at.text)).filter(|fields| fields.len() <= LONGEST + 5)?;
        let tokens: Vec<Option<CellToken>> = fields.iter().map(|field| lone_token(field)).collect();
        let typed =
            fields.iter().rev().fold(0, |typed, field| typed << 1 | u32::from(!field.is_empty()));
        let Some(odd) = tokens.iter().position(Option::is_none) else {
            let tokens = tokens.into_iter().flatten().collect();
            return Some(Ok(SheetRow { at, tokens, typed }));
        };
        let is_slip = fields.len() >= 9
            && odd > 0
            && typed.count_ones() > 1
            && tokens.iter().flatten().count() + 1 == fields.len();
        let message =
            format!("column {} holds {}, which is no value", odd + 1, quoted(&fields[odd]));
        is_slip.then(|| Err(fault(at.line, message, notation::VALUES_HINT)))
    })
}

/// What a first pass over a block of rows finds. Only this is kept, since a file may be huge.
#[derive(Default)]
struct SheetSurvey {
    /// For each row, whether anything is typed in it.
    filled: Vec<bool>,
    width: usize,
    values: usize,
    /// The side of the smallest grid that its values fit.
    least_size: usize,
    /// The columns that hold a value, and those that hold anything, a bit each.
    used: u32,
    typed: u32,
    /// Whether some row leaves a column empty that another does not.
    is_ragged: bool,
}

/// Grids of cells. Empty rows and columns may be blanks, or only space around a grid.
pub fn read(start: Cursor) -> Recognised {
    if !start.text.contains([',', ';', '\t']) {
        return Ok(None);
    }
    if let Some((puzzle, rest)) = numbered_grid(start) {
        return take_one(puzzle, rest);
    }
    let mut survey = SheetSurvey::default();
    let mut rest = start;
    let mut filled = 0;
    let mut past_empty_rows = None;
    for row in sheet_rows(start) {
        let row = row?;
        survey.add(&row);
        rest = row.at.below();
        if filled == 0 && row.typed == 0 {
            past_empty_rows = Some(rest);
        }
        filled += usize::from(row.typed != 0);
        if filled == LEAST_ROWS && survey.has_spacer_columns() {
            break;
        }
    }
    if survey.width == 16
        && survey.least_size <= 4
        && survey.typed.count_ones() >= 4
        && !survey.has_spacer_columns()
    {
        let rows = sheet_rows(start).flatten().filter(|row| row.typed != 0);
        return take(rows.map(|row| Ok(Written::new(row.at.line, cut(&row, 0..16)))), rest);
    }
    // A 4x4 may have clues in only two of its rows.
    let is_sparse_grid = survey.filled.len() >= LEAST_ROWS
        && survey.values >= LEAST_VALUES
        && survey.least_size <= 4
        && survey.is_ragged;
    if (filled < LEAST_ROWS && !is_sparse_grid) || survey.has_spacer_columns() {
        return past_empty_rows.map_or(Ok(None), |rest| take([], rest));
    }
    let (columns, chosen) =
        survey.layout().ok_or_else(|| not_square(start.line, filled, survey.width))?;
    let rows = sheet_rows(start).flatten().zip(chosen);
    let mut rows = rows.filter_map(|(row, is_chosen)| is_chosen.then_some(row));
    let grids = std::iter::from_fn(move || {
        let rows: Vec<SheetRow> = rows.by_ref().take(columns.len()).collect();
        let line = rows.first()?.at.line;
        let is_short = |row: &&SheetRow| row.typed != 0 && row.tokens.len() < columns.end;
        if let Some(short) = rows.iter().find(is_short) {
            return Some(Err(uneven(short.at.line, short.tokens.len(), columns.len())));
        }
        let tokens = rows.iter().flat_map(|row| cut(row, columns.clone())).collect();
        Some(Ok(Written::new(line, tokens)))
    });
    take(grids, rest)
}

/// A grid with its rows and columns numbered, from 0 or from 1, and the corner between them empty.
fn numbered_grid(start: Cursor) -> Option<(Written, Cursor)> {
    let mut rows = sheet_rows(start).map_while(Result::ok);
    let heading = rows.next().filter(|heading| heading.typed & 1 == 0)?;
    let numbers = &heading.tokens[1..];
    let side = numbers.len();
    let counts_from =
        |first| (first..).zip(numbers).all(|(at, &it)| notation::number_token(at) == Some(it));
    if !SIDES.contains(&side) || !(counts_from(0) || counts_from(1)) {
        return None;
    }
    let rows: Vec<SheetRow> = rows.take(side).filter(|row| row.tokens.len() == side + 1).collect();
    rows.iter().map(|row| &row.tokens[0]).eq(numbers).then(|| {
        let tokens = rows.iter().flat_map(|row| cut(row, 1..side + 1)).collect();
        (Written::new(rows[0].at.line, tokens), rows[side - 1].at.below())
    })
}

fn cut(row: &SheetRow, columns: Range<usize>) -> Vec<CellToken> {
    columns.map(|column| row.tokens.get(column).copied().unwrap_or(BLANK)).collect()
}

impl SheetSurvey {
    fn add(&mut self, row: &SheetRow) {
        self.filled.push(row.typed != 0);
        self.width = self.width.max(row.tokens.len());
        self.least_size = self.least_size.max(notation::least_size(&row.tokens));
        self.is_ragged |= row.typed != 0 && self.typed != 0 && row.typed != self.typed;
        self.typed |= row.typed;
        for (column, &token) in row.tokens.iter().enumerate() {
            if !may_be_blank(token) || token == notation::CROSS {
                self.used |= 1 << column;
                self.values += 1;
            }
        }
    }

    /// Whether blanks are written, and empty columns only set the boxes apart.
    fn has_spacer_columns(&self) -> bool {
        let has_empty_column =
            self.typed != 0 && ((self.typed >> self.typed.trailing_zeros()) + 1).count_ones() > 1;
        has_empty_column && !self.is_ragged
    }

    /// The columns that the grids stand in, and which of the rows belong to them.
    fn layout(&self) -> Option<(Range<usize>, Vec<bool>)> {
        // Written blanks show a grid's edges as well as its values do.
        let is_written = !self.is_ragged && SIDES.contains(&(self.typed.count_ones() as usize));
        // With nothing to show it, a grid starts in the first column.
        let shown = if is_written { self.typed } else { self.used.max(1) };
        let (first, last) = (shown.trailing_zeros() as usize, shown.ilog2() as usize);
        let needed = self.least_size.max(last + 1 - first);
        // The full width comes first, unless the values are too small to belong to it.
        let is_nine_with_margin = self.width == 10 && needed == 9;
        let is_filled = self.least_size + 1 >= self.width || self.least_size == 0;
        let full = (is_filled && !is_nine_with_margin).then_some(self.width);
        let sides = full.into_iter().chain(SIDES);
        let sides =
            sides.filter(|side| SIDES.contains(side) && (needed..=self.width).contains(side));
        sides.take(2).find_map(|side| {
            let left = if last < side { 0 } else { first };
            let is_placed = left == 0 || left + side == last + 1;
            Some((left..left + side, self.rows_for(side).filter(|_| is_placed)?))
        })
    }

    /// Which rows belong to grids. Empty rows may be blanks or gaps, so each reading of them is tried.
    fn rows_for(&self, side: usize) -> Option<Vec<bool>> {
        let filled = &self.filled;
        let typed_part =
            filled.iter().position(|&row| row)?..=filled.iter().rposition(|&row| row)?;
        let is_between_grids = |row: usize| row % (side + 1) == side;
        let has_gaps = (0..filled.len()).all(|row| !(is_between_grids(row) && filled[row]));
        let readings: [&dyn Fn(usize) -> bool; 4] = [
            &|row| !(has_gaps && is_between_grids(row)),
            &|_| true,
            &|row| typed_part.contains(&row),
            &|row| filled[row],
        ];
        let mut chosen =
            readings.iter().map(|reading| (0..filled.len()).map(reading).collect::<Vec<bool>>());
        chosen.find(|rows| rows.iter().filter(|&&is_chosen| is_chosen).count().is_multiple_of(side))
    }
}
