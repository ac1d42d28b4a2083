//! A run of text as cells, where every cell is written: `5.. ..7`, `| 5 0 0 |` or `12 . 16`.

use super::cursor::Cursor;
use super::notation::{self, BLANK, CellToken};
use super::ruling::{self, Divider};
use crate::error::{Error, Result};

/// The most cells that a row can have. A longer run is a whole puzzle, perhaps a damaged one.
pub const LONGEST: usize = 25;

#[derive(Debug, Default)]
pub struct CellRow {
    pub tokens: Vec<CellToken>,
    /// What stands before each cell.
    pub dividers: Vec<Divider>,
    /// The cells with a `+` before them: a divider, or HoDoKu's sign for a player's digit.
    pub pluses: Vec<usize>,
}

impl CellRow {
    /// None if `text` holds anything but cells and dividers.
    pub fn parse(text: &str) -> Option<Self> {
        let is_divider = |symbol: char| {
            symbol.is_whitespace() || ruling::is_bar(symbol) || "+/[],;\"'".contains(symbol)
        };
        let words = text.split(is_divider).filter(|word| !word.is_empty());
        // Only a row of more than nine cells has use for numbers of two digits.
        let has_numbers = words.clone().all(|word| notation::lone_token(word).is_some())
            && (words.clone().count() > 9
                || words.clone().all(|word| {
                    word.len() == 3 && !word.starts_with(['0', '.']) && word.ends_with(".0")
                }));
        let is_padded = has_numbers && words.clone().any(|word| word.chars().count() > 1);
        let mut row = Self::default();
        let mut divider = Divider::default();
        let mut rest = text;
        while let Some(symbol) = rest.chars().next() {
            let mut length = symbol.len_utf8();
            match symbol {
                '+' => row.pluses.push(row.tokens.len()),
                _ if is_divider(symbol) => match ruling::bar(symbol) {
                    Some(ink) => divider.add_ink(ink),
                    // Spaces that line up numbers say nothing about boxes.
                    None if is_padded => {}
                    None => divider.add_space(if symbol == '\t' { 4 } else { 1 }),
                },
                _ => {
                    if has_numbers {
                        length = rest.find(is_divider).unwrap_or(rest.len());
                    }
                    row.tokens.push(notation::lone_token(&rest[..length])?);
                    row.dividers.push(std::mem::take(&mut divider));
                }
            }
            rest = &rest[length..];
        }
        Some(row)
    }

    /// The row of a grid that a line holds. Words such as `Facile` and dates are not rows.
    pub fn on_line(text: &str) -> Option<Self> {
        let text = without_comment(text);
        let row = Self::parse(text).filter(|row| (1..=LONGEST).contains(&row.tokens.len()))?;
        let width = row.tokens.len();
        let has_letter = row.tokens.iter().any(|&token| notation::is_letter(token));
        let is_word = has_letter && (width > 16 || notation::least_size(&row.tokens) > width);
        (!is_word && !is_date(text.trim(), width)).then_some(row)
    }

    /// Takes each `+` for a player's digit, which is no part of the puzzle.
    pub fn blank_placed(&mut self) -> Result<()> {
        for &cell in &self.pluses {
            match self.tokens.get_mut(cell) {
                Some(token) if !notation::may_be_blank(*token) => *token = BLANK,
                _ => {
                    return Err(Error::failure("a `+` here stands before no digit")
                        .hint("`+5` is a digit that a player placed: divide boxes with `|`"));
                }
            }
        }
        Ok(())
    }
}

/// `text` without a trailing `#` comment. That needs a space before it, since `#N/A` in a field of
/// its own is a spreadsheet's error.
pub fn without_comment(text: &str) -> &str {
    // In `Puzzle #12 5....79…` it is the sign for a number, and among cells it is a slip.
    let is_a_note = |after: &str| {
        after.len() < 12
            || (after.contains(char::is_alphabetic) && !after.starts_with(char::is_numeric))
    };
    text.split_once(" #").filter(|(_, after)| is_a_note(after)).map_or(text, |(before, _)| before)
}

/// Whether `text` is a date, which can be written with nothing but the symbols of cells.
fn is_date(text: &str, cells: usize) -> bool {
    let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
    match text.split(['-', '.', '/']).collect::<Vec<_>>()[..] {
        [year, a, b] | [a, b, year] if is_year(year) => a.len() == 2 && b.len() == 2 && cells != 9,
        _ => false,
    }
}

/// Whether a line is a comment. `#5##7…` has `#` for its blanks, and a Kakuro for its dark cells.
pub fn is_comment(text: &str) -> bool {
    let Some(rest) = text.trim_start_matches([' ', '\t', '"']).strip_prefix('#') else {
        return text.trim_start().starts_with("//");
    };
    let is_cells = (rest.trim_matches(['#', ' ']).matches('#').count() >= 2 || rest.contains('\\'))
        && rest.contains(|symbol: char| symbol.is_ascii_digit() || symbol == '.')
        && !rest.contains(char::is_alphabetic);
    let first_field = rest.split([' ', ',', ';', '\t', '|']).next().unwrap_or("");
    !(is_cells || (first_field.starts_with("##") && first_field.contains("..")))
}

/// A row, and its place in a grid.
pub struct PlacedRow<'a> {
    pub at: Cursor<'a>,
    pub row: CellRow,
    pub above: Divider,
}

/// What a line of nothing but dashes, stars or underscores is taken for.
#[derive(Clone, Copy, PartialEq)]
pub enum Dashes {
    Rule,
    /// A row of blanks, if it has this number of cells.
    Blanks(usize),
}

/// The next row, past blank lines, comments and rules; or else the line that is none of those.
pub fn next_row<'a>(from: Cursor<'a>, dashes: Dashes) -> Result<PlacedRow<'a>, Cursor<'a>> {
    let mut above = Divider::default();
    for at in from.lines() {
        if is_comment(at.text) || at.text.trim_matches([' ', '\t', ',', ';', '"']).is_empty() {
            above.add_space(1);
            continue;
        }
        let is_blanks =
            |row: &CellRow| dashes == Dashes::Blanks(row.tokens.len()) && row.pluses.is_empty();
        match (CellRow::on_line(at.text), ruling::rule(at.text.trim_end_matches([',', ';']))) {
            (Some(row), None) => return Ok(PlacedRow { at, row, above }),
            (Some(row), _) if is_blanks(&row) => return Ok(PlacedRow { at, row, above }),
            (_, Some(ink)) => above.add_ink(ink),
            // Upright lines alone carry on the boxes from row to row.
            _ if at.text.chars().all(|c| c == ' ' || ruling::is_bar(c)) => {}
            _ => return Err(at),
        }
    }
    Err(from.end())
}

/// Whether a line has dashes or the like among its digits, as its blanks.
pub fn has_dashed_blanks(text: &str) -> bool {
    text.contains(['-', '_', '*']) && text.contains(char::is_alphanumeric)
}
