//! A spreadsheet's text as rows of cells.

use super::Fault;
use super::cell::{is_number, outside_quotes};
use super::labels::{Label, label};
use std::collections::BTreeSet;

pub struct Row {
    pub line: usize,
    /// As they were written, but a blank one is empty. The last is never blank.
    pub cells: Vec<String>,
    pub is_after_gap: bool,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
    }

    pub fn is_lone(&self) -> bool {
        self.filled().nth(1).is_none()
    }
}

/// The separator that Excel's first line `sep=;` names.
pub fn declared_separator(text: &str) -> Option<char> {
    let first = text.lines().next()?.trim_matches(['"', ' ']);
    first.strip_prefix("sep=")?.chars().next().filter(char::is_ascii)
}

/// The separator that most lines have. One that a space follows is more likely a clue's own.
pub fn likely_separator(text: &str) -> char {
    let score = |separator: &char| -> usize {
        let of_line = |line: &str| {
            let found = outside_quotes(line).filter(|(_, symbol)| symbol == separator);
            let is_tight = |at: usize| *separator == '\t' || !line[at + 1..].starts_with(' ');
            found.map(|(at, _)| if is_tight(at) { 3 } else { 2 }).max()
        };
        text.lines().filter_map(of_line).sum()
    };
    // The last wins a tie.
    [',', '|', ';', '\t'].into_iter().max_by_key(score).unwrap_or(',')
}

/// The rows that hold anything, without the columns that hold nothing.
pub fn parse(text: &str, separator: char) -> Vec<Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator as u8);
    let (mut rows, mut is_used, mut next_line) = (vec![], vec![], 0);
    for record in builder.from_reader(text.as_bytes()).records().flatten() {
        let Some(position) = record.position() else { continue };
        // The position is that of any empty lines before the record.
        let rest = text.bytes().skip(position.byte() as usize);
        let line = position.line() as usize + rest.take_while(|&byte| byte == b'\n').count();
        let is_markdown_rule =
            record.iter().all(|cell| cell.trim_matches(['-', ':', ' ']).is_empty());
        if line == 1 && declared_separator(text).is_some() || separator == '|' && is_markdown_rule {
            continue;
        }
        let cell = |cell: &str| if cell.trim().is_empty() { String::new() } else { cell.into() };
        let cells: Vec<String> = record.iter().map(cell).collect();
        is_used.resize(is_used.len().max(cells.len()), false);
        is_used.iter_mut().zip(&cells).for_each(|(is_used, cell)| *is_used |= !cell.is_empty());
        if cells.iter().any(|cell| !cell.is_empty()) {
            rows.push(Row { line, cells, is_after_gap: line != next_line });
            next_line = line + 1 + record.as_slice().matches('\n').count();
        }
    }
    for row in &mut rows {
        let mut is_used = is_used.iter();
        row.cells.retain(|_| is_used.next() == Some(&true));
        row.cells
            .truncate(row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |at| at + 1));
    }
    rows
}

/// A quote that is never closed would swallow the rows below it.
pub fn check_quotes(text: &str, rows: &[Row]) -> Result<(), Fault> {
    let swallows = |row: &&Row| row.filled().any(|cell| cell.contains('\n'));
    match rows.iter().rfind(swallows).filter(|_| text.matches('"').count() % 2 == 1) {
        Some(row) => Err(Fault::new(
            row.line,
            "a quotation mark is never closed",
            &["close it, or take it out"],
        )),
        None => Ok(()),
    }
}

/// Takes out a first column of 1, 2, 3, or of "Words" or "Word 1", "Word 2", with its label.
pub fn drop_numbering(rows: &mut Vec<Row>) {
    let counts = |cell: &str| is_number(cell) || label(cell) == Label::Word;
    let is_count = |cell: &str| counts(cell) && cell.contains(char::is_numeric);
    let mut wide = rows.iter().filter(|row| row.cells.len() > 1).map(|row| row.cell(0));
    let Some(top) = wide.next() else { return };
    let below: Vec<&str> = wide.filter(|cell| !cell.is_empty()).collect();
    let are_values = matches!(label(top), Label::Topic | Label::Part | Label::Clue | Label::Word)
        && below.iter().all(|cell| is_number(cell));
    // Years are not row numbers.
    let starts_low = below.first().is_some_and(|first| match is_number(first) {
        true => first.len() < 4,
        false => is_count(first) || label(top) == Label::Topic,
    });
    if starts_low && !are_values && below.iter().all(|cell| counts(cell)) {
        for row in rows.iter_mut().filter(|row| row.cells.len() > 1 || is_count(row.cell(0))) {
            row.cells.remove(0);
        }
        rows.retain(|row| !row.cells.is_empty());
    }
}

/// Whether a column names topics, each for several rows, or with blank cells under it.
pub fn repeats(table: &[Row], column: usize) -> bool {
    let cells = table.iter().filter(|row| row.cells.len() > 1).map(|row| row.cell(column));
    let cells: Vec<String> = cells.map(str::to_lowercase).collect();
    let count = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |at| at + 1);
    let distinct: BTreeSet<_> = cells.iter().filter(|cell| !cell.is_empty()).collect();
    count > 0 && distinct.len() * 3 <= count * 2
}
