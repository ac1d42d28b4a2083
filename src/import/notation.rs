//! The symbols in which a grid is written. Only the whole grid tells what `0`, `A` and `O` mean.

use crate::error::{Error, Result};
use crate::kinds::Problem;
use crate::logic::{Digit, Grid};

/// A cell as written: [`BLANK`], [`CROSS`], a digit, or a letter from A to P in either case.
pub type Mark = u8;

pub const BLANK: Mark = b'.';
/// A blank in a puzzle, but a clue in a pattern.
pub const CROSS: Mark = b'x';

pub const VALUES_HINT: &str = "write values as 1-9, then A-G, and blanks as `.` or `0`";

const STANDARD: &[u8] = b"123456789ABCDEFG";

pub fn mark(symbol: char) -> Option<Mark> {
    match symbol {
        '0'..='9' | 'A'..='P' | 'a'..='p' => Some(symbol as Mark),
        '.' | '_' | '*' | '-' | '?' | '·' | '•' | '□' => Some(BLANK),
        'x' | 'X' => Some(CROSS),
        _ => None,
    }
}

/// The mark for a number from 0 to 16.
pub fn number_mark(number: usize) -> Option<Mark> {
    number.checked_sub(1).map_or(Some(b'0'), |index| STANDARD.get(index).copied())
}

/// A cell that stands alone, where it may be empty, and 10 to 16 may be written as numbers.
pub fn lone_mark(text: &str) -> Option<Mark> {
    let mut symbols = text.chars();
    match (symbols.next(), symbols.next()) {
        (None, _) => Some(BLANK),
        (Some(symbol), None) => mark(symbol),
        _ if matches!(text, ".." | "--" | "__" | "-1") => Some(BLANK),
        _ if text.starts_with('+') => None,
        _ => number_mark(text.strip_suffix(".0").unwrap_or(text).parse().ok()?),
    }
}

/// Whether a mark is a letter that can be nothing but a value.
pub fn is_letter(mark: Mark) -> bool {
    mark.is_ascii_alphabetic() && !matches!(mark, CROSS | b'o' | b'O')
}

/// Whether a mark may stand for a blank.
pub fn may_be_blank(mark: Mark) -> bool {
    matches!(mark, BLANK | CROSS | b'0' | b'o' | b'O')
}

/// The side of the least grid in which each of these marks can be a value or a blank.
pub fn least_size(marks: &[Mark]) -> usize {
    let first_letter = if has_digit(marks) { 10 } else { 1 };
    let value = |&mark: &Mark| match mark {
        b'1'..=b'9' => mark - b'0',
        _ if is_letter(mark) => mark.to_ascii_uppercase() - b'A' + first_letter,
        _ => 0,
    };
    marks.iter().map(value).max().unwrap_or(0).into()
}

fn has_digit(marks: &[Mark]) -> bool {
    marks.iter().any(|mark| (b'1'..=b'9').contains(mark))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    /// `1`-`9`, then `A`-`G`.
    Standard,
    /// The same with `0` for the highest value, as in a 16x16 written `0`-`F`. Every other symbol
    /// keeps the value that it always has.
    FromZero(Case),
    /// `A` for 1, and so on.
    Letters(Case),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Case {
    Upper,
    Lower,
}

impl Case {
    fn of(marks: &[Mark]) -> Self {
        let letter = marks.iter().find(|&&mark| is_letter(mark));
        if letter.is_some_and(u8::is_ascii_lowercase) { Case::Lower } else { Case::Upper }
    }
}

impl Notation {
    /// The notation of a grid of `size`.
    pub(super) fn of(marks: &[Mark], size: usize) -> Result<Self> {
        if !has_digit(marks) && marks.iter().any(|&mark| is_letter(mark)) {
            return Ok(Notation::Letters(Case::of(marks)));
        }
        // As a blank, 0 fills much of a grid. As a value it has a place in each row at most.
        let zeros = marks.iter().filter(|&&mark| mark == b'0').count();
        if zeros == 0 || zeros > size + size / 2 || marks.len() != size * size {
            return Ok(Notation::Standard);
        }
        let has_other_blank = marks.iter().any(|&mark| mark != b'0' && may_be_blank(mark));
        let highest = STANDARD[size - 1];
        let has_highest = marks.iter().any(|mark| mark.to_ascii_uppercase() == highest);
        match (has_highest, has_other_blank, size > 9) {
            (false, true, _) | (false, _, true) => Ok(Notation::FromZero(Case::of(marks))),
            (true, true, true) => Err(Error::failure(format!(
                "this grid holds `0` and `{}` beside its blanks, and a {size}x{size} has only one of them",
                char::from(highest)
            ))
            .hint("count its values from 0 or from 1, and write every blank alike")),
            _ => Ok(Notation::Standard),
        }
    }

    /// Whether these marks read the same in [`Notation::Standard`] and [`Notation::FromZero`].
    pub(super) fn is_undecided(marks: &[Mark], size: usize) -> bool {
        size > 9 && has_digit(marks) && least_size(marks) < size && !marks.contains(&b'0')
    }

    fn value(self, mark: Mark, size: usize) -> Option<Digit> {
        let value = match (self, mark.to_ascii_uppercase()) {
            (_, BLANK | b'X') => 0,
            (Notation::FromZero(_), b'0') => return Some(size as Digit),
            (Notation::Letters(_), b'O') if size == 16 => 15,
            (_, b'0' | b'O') => 0,
            (Notation::Letters(_), letter) => letter.checked_sub(b'A')? + 1,
            (_, digit @ b'1'..=b'9') => digit - b'0',
            (_, letter) => letter - b'A' + 10,
        };
        (usize::from(value) <= size).then_some(value)
    }

    pub(super) fn read(self, marks: &[Mark], size: usize) -> Result<Grid> {
        // Digits and dots are most of all input, and reading them takes as long as solving them.
        let is_plain =
            |mark: Mark| (mark == BLANK) | (mark.wrapping_sub(b'0') <= size.min(9) as u8);
        if self == Notation::Standard && marks.iter().fold(true, |all, &mark| all & is_plain(mark))
        {
            return Ok(marks.iter().map(|mark| mark.saturating_sub(b'0')).collect());
        }
        let mut values = Grid::with_capacity(marks.len());
        for &mark in marks {
            let Some(value) = self.value(mark, size) else {
                return Err(no_value(values.len(), mark.into(), size));
            };
            values.push(value);
        }
        Ok(values)
    }

    /// The symbols for 1 to `size`.
    pub fn symbols(self, size: usize) -> String {
        let mut symbols = STANDARD[..size].to_vec();
        match self {
            Notation::Standard => {}
            Notation::FromZero(_) => symbols[size - 1] = b'0',
            Notation::Letters(_) => symbols = (b'A'..).take(size).collect(),
        }
        if matches!(self, Notation::FromZero(Case::Lower) | Notation::Letters(Case::Lower)) {
            symbols.make_ascii_lowercase();
        }
        symbols.into_iter().map(char::from).collect()
    }

    /// One of a problem's grids as a line, in these symbols.
    pub fn write(self, problem: &Problem, grid: &[Digit]) -> String {
        let line = problem.line(grid);
        if self == Notation::Standard {
            return line;
        }
        let symbols = self.symbols(problem.size).into_bytes();
        let own = |mark| STANDARD.iter().position(|&known| known == mark).map(|at| symbols[at]);
        line.bytes().map(|mark| char::from(own(mark).unwrap_or(mark))).collect()
    }
}

/// Values as a record's `clues` holds them.
pub fn standard_line(values: &[Digit]) -> String {
    values.iter().filter_map(|&value| number_mark(value.into())).map(char::from).collect()
}

/// The error for the cell at `index`.
pub fn no_value(index: usize, symbol: char, size: usize) -> Error {
    let cell = index + 1;
    Error::failure(format!("cell {cell} is {symbol:?}, which is no value in a {size}x{size} grid"))
        .hint(VALUES_HINT)
}
