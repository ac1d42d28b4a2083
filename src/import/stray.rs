//! The lines that no format has taken: titles and remarks, or puzzle data that must be reported.

use super::cursor::Cursor;
use super::formats::line;
use super::notation::{self, BLANK, may_be_blank};
use super::row::{self, LONGEST, Row};
use super::ruling::{self, Divider};
use super::written::{Fault, shapes};
use crate::error::{Error, quoted};

/// So many lines of bare cells, with so many cells between them, are a grid of some sort.
const GRID_LINES: usize = 4;
const GRID_CELLS: usize = 12;
/// So many digits that stand alone are more than a title has.
const LINE_CELLS: usize = 17;

/// More letters than this in a drawn row are a word.
const MOST_SLIPS: usize = 3;
/// A 4x4 whose blanks are left empty may show no more than this.
const SPARSE_CELLS: usize = 4;

/// With fewer values than this, a long run of dots only leads the eye along a line.
const LEAST_VALUES: usize = 6;

/// The lines of bare cells since the last puzzle or the last words.
#[derive(Default)]
pub struct Strays {
    first_line: usize,
    lines: usize,
    cells: usize,
    /// The digits on those of them that have gaps where blanks could be.
    sparse_cells: usize,
    /// The last of them was drawn with lines, so one line of words may be a damaged part of it.
    is_drawn: bool,
}

impl Strays {
    /// Passes over a line, unless it or the lines before it look like puzzle data.
    pub fn pass(&mut self, at: Cursor) -> Result<(), Fault> {
        if let Some(error) = wreck(at.text) {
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

fn unknown_form() -> Error {
    Error::failure("this looks like a puzzle, but in no form that can be read")
        .hint("write a row on each line, with `.` for a blank and no labels")
        .hint("if it is only a remark, start its lines with `#`")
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
    let blanks = cells.clone().filter(|&symbol| notation::mark(symbol) == Some(BLANK)).count();
    let letters = cells.clone().filter(|symbol| symbol.is_uppercase()).count();
    (blanks > 0 && blanks + letters == cells.count() && blanks + letters <= LONGEST)
        .then_some(letters)
}

/// The cells of a row that has words before or after it.
fn labelled_row(text: &str) -> Option<usize> {
    // `Row 1: 5....79..` and `5....79.. (top)` are rows, and `Score: 1200` is not.
    let runs = text.split(|symbol: char| symbol.is_alphabetic() || ":=()".contains(symbol));
    let is_row = |row: &Row| {
        let blanks = row.marks.iter().filter(|&&mark| mark == BLANK).count();
        let is_spread = row.dividers.iter().skip(1).all(|divider| divider.space > 0);
        let width = row.marks.len();
        (width >= 4 && (blanks > 1 || is_spread) && blanks < width) || (width >= 9 && blanks == 0)
    };
    let rows =
        runs.filter(|run| !run.contains("-0") && !run.contains("-1")).filter_map(Row::on_line);
    rows.filter(is_row).map(|row| row.marks.len()).max()
}

/// `text` without HTML's tags and LaTeX's commands.
fn without_markup(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(['<', '\\', '&']) {
        plain += &rest[..start];
        plain.push(' ');
        let (opening, markup) = rest[start..].split_at(1);
        rest = match markup.split_once('>') {
            Some((_, after)) if opening == "<" => after,
            _ => markup.trim_start_matches(|symbol: char| symbol.is_ascii_alphabetic()),
        };
    }
    plain + rest
}

/// Why a line, which holds no puzzle, looks like one that has come to harm.
pub fn wreck(text: &str) -> Option<Error> {
    let text = row::without_comment(text);
    if ruling::rule(text).is_some() {
        return None;
    }
    let fields = text.split([';', '\t']).map(|field| field.trim().trim_matches('"'));
    let words = line::words(text);
    let spread = || {
        let row = line::spread_cells(text).filter(is_cells)?;
        diagnose(&row.marks.into_iter().map(char::from).collect::<Vec<_>>())
    };
    (fields.chain(words.clone()).find_map(spreadsheet_number))
        .or_else(|| words.clone().find_map(damaged_word))
        .or_else(spread)
        .or_else(|| is_full_of_figures(text).then(unknown_form))
}

/// Whether a line has a puzzle's worth of digits, and few words: some other program's encoding.
fn is_full_of_figures(text: &str) -> bool {
    let plain = without_markup(text);
    let words = plain.split(|symbol: char| !symbol.is_alphanumeric());
    let lone_digits =
        words.filter(|word| word.len() == 1 && word.contains(char::is_numeric)).count();
    let [digits, letters] =
        [char::is_numeric, char::is_alphabetic].map(|sort| plain.matches(sort).count());
    (lone_digits >= LINE_CELLS && letters < lone_digits * 12)
        || (digits >= 81 && letters * 2 < digits)
}

/// Whether marks are a puzzle's cells, rather than a heading such as `c1,c2,c3`.
fn is_cells(Row { marks, dividers, .. }: &Row) -> bool {
    // Cells are set apart one by one or in equal groups, and a row of totals is neither.
    let groups: Vec<usize> =
        dividers.chunk_by(|_, next| *next == Divider::default()).map(<[_]>::len).collect();
    let usual = groups.iter().filter(|&&length| length == groups[groups.len() / 2]).count();
    let is_spread = groups.len() > 1 && (usual * 4 > groups.len() * 3 || groups.len() > 12);
    let blanks = marks.iter().filter(|&&mark| may_be_blank(mark) && !mark.is_ascii_alphabetic());
    let values = marks.iter().filter(|&&mark| mark != BLANK).count();
    is_spread
        && values >= LEAST_VALUES
        && (blanks.count() * 4 > marks.len()
            || !marks.iter().any(|&mark| notation::is_letter(mark)))
}

fn spreadsheet_number(word: &str) -> Option<Error> {
    let (number, power) = word.split_once(['E', 'e'])?;
    let is_huge = number.replace(',', ".").parse::<f64>().is_ok()
        && (power.starts_with('+') || number.contains(['.', ',']))
        && power.parse::<u32>().is_ok_and(|power| (12..450).contains(&power));
    is_huge.then(|| {
        Error::failure(format!(
            "a spreadsheet has turned this puzzle into the number {}",
            quoted(word)
        ))
        .hint("its digits are lost: format the column as text and paste the puzzles in again")
    })
}

pub fn damaged_word(word: &str) -> Option<Error> {
    let is_divider = |symbol: char| ruling::bar(symbol).is_some() || "+/[]".contains(symbol);
    let symbols: Vec<char> = word.chars().filter(|&symbol| !is_divider(symbol)).collect();
    let count =
        |test: &dyn Fn(char) -> bool| symbols.iter().filter(|&&symbol| test(symbol)).count();
    let is_blank = |symbol: char| symbol == '…' || notation::mark(symbol) == Some(BLANK);
    let is_usual =
        |symbol: char| is_blank(symbol) || symbol.is_numeric() || ('A'..='P').contains(&symbol);
    let is_hash = symbols.len() <= 64
        && count(&|symbol| ('a'..='f').contains(&symbol)) >= 3
        && word.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-');
    let values = count(&|symbol| symbol.is_numeric() || symbol.is_uppercase());
    let is_leader = values < LEAST_VALUES
        && symbols.chunk_by(|a, b| a == b).any(|run| run.len() * 2 > symbols.len());
    if symbols.len() <= LONGEST || is_leader || is_hash || ruling::rule(word).is_some() {
        return None;
    }
    let mut odd: Vec<char> = symbols.iter().copied().filter(|&symbol| !is_usual(symbol)).collect();
    let has_few_odd = odd.len() * 5 <= symbols.len();
    odd.sort_unstable();
    odd.dedup();
    // A symbol or two over and over, among digits, are someone's way of writing a blank.
    let has_odd_blanks = odd.len() <= 2 && count(&char::is_numeric) >= 4;
    // A puzzle in other letters still has blanks all through it.
    let has_odd_values = count(&is_blank) * 3 >= symbols.len()
        && symbols.chunk_by(|a, b| is_blank(*a) == is_blank(*b)).count() >= 12;
    (has_few_odd || has_odd_blanks || has_odd_values).then(|| diagnose(&symbols)).flatten()
}

/// What is wrong with the cells of a damaged puzzle.
fn diagnose(symbols: &[char]) -> Option<Error> {
    let count = symbols.len();
    if symbols.contains(&'…') {
        let error = Error::failure("a word processor has turned three dots into `…`");
        return Some(error.hint("replace each `…` with `...`"));
    }
    let largest = symbols.iter().filter_map(|symbol| symbol.to_digit(10)).max().unwrap_or(0);
    let possible =
        shapes().iter().filter(|shape| shape.size >= largest as usize || shape.cells == count);
    let shape = possible.min_by_key(|shape| shape.cells.abs_diff(count))?;
    let (size, cells) = (shape.size, shape.cells);
    let is_stray = |symbol: &char| match notation::mark(*symbol) {
        // Beside a digit, A is 10.
        Some(mark) => count == cells && notation::least_size(&[mark, b'1']) > size,
        None => true,
    };
    if let Some(index) = symbols.iter().position(is_stray) {
        return Some(notation::no_value(index, symbols[index], size));
    }
    let error =
        Error::failure(format!("found {count} cells, and a {size}x{size} puzzle has {cells}"));
    let is_number = symbols.contains(&'0') && symbols.iter().all(char::is_ascii_digit);
    Some(error.hint(match count < cells && is_number {
        true => "a spreadsheet may have dropped leading zeros: format the column as text",
        false => "write every cell, row by row, with `.` for a blank",
    }))
}
