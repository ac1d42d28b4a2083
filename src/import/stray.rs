//! The lines that no format has taken: titles and remarks, or puzzle data that must be reported.

use super::cursor::Cursor;
use super::diagnosis::{self, LINE_CELLS, unknown_form, without_markup};
use super::notation::{self, BLANK};
use super::row::{LONGEST, Row};
use super::ruling;
use super::written::Fault;

/// So many lines of bare cells, with so many cells between them, are a grid of some sort.
const GRID_LINES: usize = 4;
const GRID_CELLS: usize = 12;

/// More letters than this in a drawn row are a word.
const MOST_SLIPS: usize = 3;
/// A 4x4 whose blanks are left empty may show no more than this.
const SPARSE_CELLS: usize = 4;

/// The lines of bare cells since the last puzzle or the last words.
#[derive(Default)]
pub struct Strays {
    first_line: usize,
    lines: usize,
    cells: usize,
    /// The digits on those of them that hold only lone digits and gaps.
    sparse_cells: usize,
    /// The last of them was drawn with lines, so one line of words may be a damaged part of it.
    is_drawn: bool,
}

impl Strays {
    /// Passes over a line, unless it or the lines before it look like puzzle data.
    pub fn pass(&mut self, at: Cursor) -> Result<(), Fault> {
        if let Some(error) = diagnosis::in_line(at.text) {
            return Err(error.on_line(at.line));
        }
        match bare_cells(at.text) {
            None if self.is_drawn => self.is_drawn = false,
            None => *self = Self::default(),
            Some(0) => {}
            Some(cells) => {
                if self.lines == 0 {
                    self.first_line = at.line;
                }
                self.is_drawn = is_drawn(at.text);
                self.lines += 1;
                self.cells += cells;
                self.sparse_cells += sparse_cells(at.text);
            }
        }
        if self.cells > LONGEST + LINE_CELLS
            || (self.lines >= GRID_LINES && self.cells >= GRID_CELLS)
            || (self.sparse_cells >= SPARSE_CELLS && self.lines > 1)
            || is_small_puzzle_with_spaces(at.text)
        {
            return Err(unknown_form().on_line(self.first_line));
        }
        Ok(())
    }
}

/// How many digits a line has, if each stands alone and there is nothing else but gaps.
fn sparse_cells(text: &str) -> usize {
    let is_gap = |symbol: char| " \t,;".contains(symbol) || ruling::bar(symbol).is_some();
    let digits = text.split(is_gap).filter(|word| !word.is_empty());
    let are_lone = digits.clone().all(|word| matches!(word.as_bytes(), [b'1'..=b'9']));
    if are_lone { digits.count() } else { 0 }
}

/// Digits and spaces alone, spaced as unevenly as a puzzle's clues are.
fn is_small_puzzle_with_spaces(text: &str) -> bool {
    let digits = text.bytes().filter(|&byte| byte != b' ');
    let size = digits.clone().max().map_or(0, |highest| highest.saturating_sub(b'0')).max(4);
    digits.clone().all(|byte| (b'1'..=b'8').contains(&byte))
        && digits.count() >= SPARSE_CELLS
        && text.len() >= usize::from(size).pow(2) / 2
        && text.trim().contains(' ')
        && text.contains("  ")
}

/// Whether a line has the bars, dots or many dividers of a grid.
fn is_drawn(text: &str) -> bool {
    let has = |dividers: &[&str], least: usize| {
        dividers.iter().any(|divider| text.matches(divider).count() >= least)
    };
    // A sentence may well have three commas, but not three ends of a table's cell.
    let has_cells = has(&["&", "</td>"], 3) || has(&[",", ";", "\t"], 8);
    has_cells || text.contains(|symbol| ruling::bar(symbol).is_some()) || text.contains("..")
}

/// How many cells a line has, if it has no words besides markup and a label.
fn bare_cells(text: &str) -> Option<usize> {
    if let Some(letters) = lettered_row(text) {
        return Some(letters * 2);
    }
    // Among lines or dots, capitals are the values of a large grid.
    let is_drawn = is_drawn(text);
    let text = without_markup(text);
    let is_value =
        |symbol: char| symbol.is_numeric() || (is_drawn && ('A'..='P').contains(&symbol));
    let words = text.split(|symbol: char| !symbol.is_alphabetic());
    let words = words.filter(|word| !["None", "null", "nil", "NaN"].contains(word));
    let mut letters = words.flat_map(str::chars).filter(|&letter| !is_value(letter));
    // One odd letter, over and over, is someone's way of writing a blank.
    let is_bare = letters.next().is_none_or(|first| letters.all(|letter| letter == first));
    let values = text.matches(is_value).count();
    match (is_bare, is_drawn) {
        // A sparse grid has few values, but its lines leave no doubt.
        (true, true) => return Some(values * 2),
        (true, false) => return Some(values),
        (false, _) => {}
    }
    // A drawn row with a few slips in it is still a row.
    let slips = text.matches(|symbol: char| symbol.is_alphabetic() && !is_value(symbol)).count();
    let is_damaged = slips <= MOST_SLIPS && slips <= values;
    labelled_row(&text).or(is_drawn.then_some(if is_damaged { values } else { 0 }))
}

/// The letters of a row such as `.RAS.DWO.`, from a puzzle that spells a word.
fn lettered_row(text: &str) -> Option<usize> {
    let cells = text.chars().filter(|&symbol| symbol != ' ' && ruling::bar(symbol).is_none());
    let blanks = cells.clone().filter(|&symbol| notation::token(symbol) == Some(BLANK)).count();
    let letters = cells.clone().filter(|symbol| symbol.is_uppercase()).count();
    (blanks > 0 && blanks + letters == cells.count() && blanks + letters <= LONGEST)
        .then_some(letters)
}

/// The cells of a row that has words before or after it.
fn labelled_row(text: &str) -> Option<usize> {
    // `Row 1: 5....79..` and `5....79.. (top)` are rows, and `Score: 1200` is not.
    let runs = text.split(|symbol: char| symbol.is_alphabetic() || ":=()".contains(symbol));
    let is_row = |row: &Row| {
        let blanks = row.tokens.iter().filter(|&&token| token == BLANK).count();
        let is_spread = row.dividers.iter().skip(1).all(|divider| divider.space > 0);
        let width = row.tokens.len();
        (width >= 4 && (blanks > 1 || is_spread) && blanks < width) || (width >= 9 && blanks == 0)
    };
    let rows =
        runs.filter(|run| !run.contains("-0") && !run.contains("-1")).filter_map(Row::on_line);
    rows.filter(is_row).map(|row| row.tokens.len()).max()
}
