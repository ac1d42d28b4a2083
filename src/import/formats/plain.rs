//! Plain grids of the kinds that have symbols of their own, such as Binary and Kakuro.
//!
//! A grid is a row on each line, perhaps under its size. It ends at a gap, a title or another size.

use super::{Recognised, spreadsheet, table, take, take_one};
use crate::error::quoted;
use crate::import::cursor::Cursor;
use crate::import::title::{self, TitleKind};
use crate::import::written::{Fault, Written, fault, uneven};
use crate::import::{fields, row};
use crate::kinds::{GridSize, KindRef, Record, RuleOption, TextGrid};
use crate::message::either;
use crate::named::Named;

/// Enough lines for the largest grid with a gap after each row, and enough bytes for all its cells.
const MOST_LINES: usize = 128;
const LONGEST_LINE: usize = 4096;

struct ScannedGrid<'a> {
    line: usize,
    /// The numbers above it: its rows and columns, and perhaps one of its kind's own.
    heading: Vec<usize>,
    /// Each row's line, and its cells.
    rows: Vec<(usize, Vec<String>)>,
    rest: Cursor<'a>,
}

pub fn read(at: Cursor) -> Recognised {
    let kind = at.assumed.kind.filter(|kind| kind.about().grid_format.is_some());
    let Some(kind) = kind else { return Ok(None) };
    if ["solution", "answer"]
        .contains(&fields::normalise(at.text).trim_end_matches(char::is_numeric))
    {
        let is_cells = |row: &(usize, Vec<String>)| !row.1.iter().any(|cell| cell.contains(':'));
        let answer = ScannedGrid::scan(below(at)).filter(|grid| grid.rows.iter().all(is_cells));
        return take([], answer.map_or(at.below(), |answer| answer.rest));
    }
    let Some(grid) = ScannedGrid::scan(at) else { return Ok(None) };
    match grid.record(kind, at.assumed.option.unwrap_or_default()) {
        Ok(record) => take_one(Written::from_record(at.line, record), grid.rest),
        // One line may be anything, such as a page's number or a Sudoku.
        Err(_) if grid.rest.line == at.line + 1 => Ok(None),
        Err(fault) => Err(fault),
    }
}

/// Refuses a proper grid of one of these kinds, which would be taken for a Sudoku with no solution.
pub fn refuse_other_kinds(at: Cursor) -> Result<(), Fault> {
    let Some(grid) = has_repeats(at).then(|| ScannedGrid::scan(at)).flatten() else {
        return Ok(());
    };
    let is_meant = |&&kind: &&KindRef| {
        let problem =
            grid.record(kind, RuleOption::USUAL).ok().and_then(|record| kind.read(&record).ok());
        problem.is_some_and(|problem| problem.solve_proper().is_ok())
    };
    let mut kinds = KindRef::all().iter().filter(|kind| kind.about().grid_format.is_some());
    let Some(kind) = kinds.find(is_meant) else { return Ok(()) };
    let hint = either(
        format!("if it is, add `--kind {0}`, or `kind = \"{0}\"` in a spec", kind.id()),
        format!("if it is, set `section.kind = \"{}\"`", kind.id()),
    );
    Err(fault(at.line, format!("this grid is no sudoku, and may be a {}", kind.noun()), hint))
}

/// Whether the lines from here to the next gap have a value twice in a row or a column, as no
/// Sudoku has. Every block of every file is asked, so this allocates nothing.
fn has_repeats(at: Cursor) -> bool {
    let mut columns = [0u64; 64];
    let is_row = |at: &Cursor| (1..256).contains(&at.text.len()) && !at.text.contains('{');
    // A short first line may be a size, and a line with words is the next grid's title.
    let rows = at.lines().take(17).take_while(is_row).skip(usize::from(at.text.len() < 36));
    rows.map(|at| at.text).take_while(|text| !is_mixed(text)).any(|text| {
        let has_blanks = [".", "-", ",,"].iter().any(|blank| text.contains(blank));
        let blanks: &[u8] = if has_blanks { b"xo" } else { b"0xo" };
        let (has_fields, mut row, mut column) = (text.contains([',', ';', '\t']), 0, 0);
        text.bytes().any(|symbol| {
            column += usize::from(b",;\t".contains(&symbol) || !(has_fields || symbol == b' '));
            let is_value = symbol.is_ascii_alphanumeric() && !blanks.contains(&symbol);
            let (bit, above) = (u64::from(is_value) << (symbol % 64), &mut columns[column % 64]);
            let is_repeat = (row | *above) & bit != 0;
            (row, *above) = (row | bit, *above | bit);
            is_repeat
        })
    })
}

/// Whether `text` has both upper and lower case, as a word may and a row of cells does not.
fn is_mixed(text: &str) -> bool {
    text.contains(char::is_lowercase) && text.contains(char::is_uppercase)
}

/// The next line that is not empty.
fn below(at: Cursor) -> Cursor {
    at.below().lines().take(MOST_LINES).find(|at| !at.text.trim().is_empty()).unwrap_or(at.end())
}

/// A line's cells, whatever stands between them. A Kakuro's totals may have commas of their own.
fn cells(text: &str) -> Vec<String> {
    let text = &text[..text.floor_char_boundary(LONGEST_LINE)];
    let text = text.split_once(" #").filter(|(_, note)| is_worded(note)).map_or(text, |it| it.0);
    let barred = text.trim().trim_matches('|').replace('|', "\t");
    let fields = spreadsheet::fields(if text.contains('|') { &barred } else { text });
    let words: Vec<&str> = text.split_whitespace().collect();
    match fields.filter(|fields| !fields.iter().any(|field| field.contains(' '))) {
        Some(fields) => fields,
        None if words.len() == 1 => words[0].chars().map(String::from).collect(),
        None => words.into_iter().map(String::from).collect(),
    }
}

fn is_worded(text: &str) -> bool {
    text.contains(char::is_alphabetic) && title::of(text) == Some(TitleKind::Worded)
}

/// The numbers of a line such as `10 12`, `6 6 1`, `9x9` or `7.`, unless it is a row of `width` cells.
fn numbers(text: &str, width: usize) -> Option<Vec<usize>> {
    let typed = text.strip_suffix(['.', ')']).unwrap_or(text).trim_end_matches([',', ';', '\t']);
    let words = typed.split([' ', '\t', ',', ';', 'x', '×', '"']).filter(|word| !word.is_empty());
    let number = |word: &str| word.parse().ok().filter(|&number| number > 0 && word.len() <= 4);
    let numbers: Vec<usize> = words.take(4).map(number).collect::<Option<_>>()?;
    // A spreadsheet pads a size out to the width of its grid.
    let is_size =
        numbers.len() > 1 && numbers.contains(&width) && !cells(typed).contains(&String::new());
    let is_heading = cells(text).len() != width || (is_size && width > 3);
    (is_heading && (1..=3).contains(&numbers.len())).then_some(numbers)
}

impl<'a> ScannedGrid<'a> {
    /// Reads the grid that starts on this line, if one does.
    fn scan(start: Cursor<'a>) -> Option<Self> {
        let heading = numbers(start.text, cells(below(start).text).len()).unwrap_or_default();
        let first = if heading.is_empty() { start } else { start.below() };
        let mut grid = Self { line: start.line, heading, rows: vec![], rest: first };
        let (mut gap, mut usual_gap, mut first_row) = (0, 0, None);
        for at in first.lines().take(MOST_LINES) {
            let row = cells(at.text);
            let model = first_row.unwrap_or_else(|| below(at).text);
            let width = cells(model).len();
            let is_rule = at.text.contains(['+', '=', ':', '─', '|']) && table::is_rule(at.text);
            let is_note = row::is_comment(at.text) && (row.len() != width || is_worded(at.text));
            let is_empty = row.iter().all(String::is_empty) && (row.is_empty() || grid.is_filled());
            if is_empty || is_rule || is_note {
                gap += usize::from(is_empty);
                (at.line > start.line).then_some(())?;
                continue;
            }
            let is_alike = [at.text, model].map(|it| it.trim().len()) == [width; 2];
            let is_title = (!is_alike || is_mixed(at.text)) && is_worded(at.text);
            // Rows may all have a gap between them, and a size says how many are still to come.
            usual_gap = if grid.rows.len() <= 1 { gap } else { usual_gap };
            let is_short = grid.rows.len() * width < grid.heading.iter().take(2).product();
            let is_next = (gap > usual_gap && !is_short) || numbers(at.text, width).is_some();
            if is_title || is_next || grid.is_on_one_line() {
                break;
            }
            grid.rows.push((at.line, row));
            (grid.rest, gap, first_row) = (at.below(), 0, first_row.or(Some(at.text)));
        }
        (!grid.rows.is_empty()).then_some(grid)
    }

    /// Whether its one row has a square number of cells, and is too long for a row of its kind.
    fn is_on_one_line(&self) -> bool {
        let [(_, row)] = &self.rows[..] else { return false };
        let sizes = self.rest.assumed.kind.map(|kind| kind.about().readable_sizes.listed());
        let widest = sizes.into_iter().flatten().map(|size| size.columns).max().unwrap_or(40);
        row.len() > widest && row.len().isqrt().pow(2) == row.len()
    }

    /// Whether its blanks are written, so that a spreadsheet's empty cells lie outside it.
    fn is_filled(&self) -> bool {
        let gaps = |row: &[String]| Vec::from_iter(row.iter().map(String::is_empty));
        let [(_, first), _, ..] = &self.rows[..] else { return false };
        first.windows(4).any(|run| !run.contains(&String::new()))
            && self.rows.iter().all(|(_, row)| gaps(row) == gaps(first))
    }

    fn record(&self, kind: KindRef, option: RuleOption) -> Result<Record, Fault> {
        let format = kind.about().grid_format.expect("only such kinds are asked");
        let (width, is_filled) = (self.rows[0].1.len(), self.is_filled());
        let mut cells = vec![];
        for (line, row) in &self.rows {
            if row.len() != width {
                return Err(uneven(*line, row.len(), width));
            }
            let typed = row.iter().filter(|cell| !(is_filled && cell.is_empty()));
            if let Some(cell) = typed.clone().find(|cell| !(format.is_cell)(cell)) {
                let message = format!("{} is no cell of a {}", quoted(cell), kind.noun());
                return Err(fault(*line, message, format.form));
            }
            cells.extend(typed.cloned());
        }
        let is_a_line = self.rows.len() == 1 && width.isqrt().pow(2) == width;
        let rows = if is_a_line { width.isqrt() } else { self.rows.len() };
        let size = GridSize { columns: cells.len() / rows, rows };
        if let [one, other, ..] = self.heading[..]
            && ![[one, other], [other, one]].contains(&[rows, size.columns])
        {
            let message = format!("this says {one} by {other}, and the grid under it is {size}");
            return Err(fault(self.line, message, "mend the size, or write every row"));
        }
        let extra_number = self.heading.get(2).copied();
        kind.check_size(size, kind.about().readable_sizes)
            .and_then(|()| (format.read)(&TextGrid { size, cells, extra_number, option }))
            .map_err(|error| error.into_failure().on_line(self.line))
    }
}
