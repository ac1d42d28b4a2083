//! What is wrong with a line or a word that was meant as a whole puzzle.

use super::formats::line;
use super::notation::{self, BLANK, may_be_blank};
use super::row::{self, LONGEST, Row};
use super::ruling::{self, Divider};
use super::written::shapes;
use crate::error::{Error, quoted};

/// So many digits that stand alone are more than a title has.
pub const LINE_CELLS: usize = 17;
/// With fewer values than this, a long run of dots only leads the eye along a line.
const LEAST_VALUES: usize = 6;

/// The error for puzzle data that no format can read.
pub fn unreadable() -> Error {
    Error::failure("this looks like a puzzle, but in no form that can be read")
}

/// The same, with advice for a file of text.
pub fn unknown_form() -> Error {
    unreadable()
        .hint("write a row on each line, with `.` for a blank and no labels")
        .hint("if it is only a remark, start its lines with `#`")
}

/// Why a line, which holds no puzzle, looks like one that has come to harm.
pub fn in_line(text: &str) -> Option<Error> {
    let text = row::without_comment(text);
    if ruling::rule(text).is_some() {
        return None;
    }
    let fields = text.split([';', '\t']).map(|field| field.trim().trim_matches('"'));
    let words = line::words(text);
    let spread = || {
        let row = line::spread_cells(text).filter(is_cells)?;
        diagnose(&row.tokens.into_iter().map(char::from).collect::<Vec<_>>())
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

/// Whether tokens are a puzzle's cells, rather than a heading such as `c1,c2,c3`.
fn is_cells(Row { tokens, dividers, .. }: &Row) -> bool {
    // Cells are set apart one by one or in equal groups, and a row of totals is neither.
    let groups: Vec<usize> =
        dividers.chunk_by(|_, next| *next == Divider::default()).map(<[_]>::len).collect();
    let usual = groups.iter().filter(|&&length| length == groups[groups.len() / 2]).count();
    let is_spread = groups.len() > 1 && (usual * 4 > groups.len() * 3 || groups.len() > 12);
    let blanks =
        tokens.iter().filter(|&&token| may_be_blank(token) && !token.is_ascii_alphabetic());
    let values = tokens.iter().filter(|&&token| token != BLANK).count();
    is_spread
        && values >= LEAST_VALUES
        && (blanks.count() * 4 > tokens.len()
            || !tokens.iter().any(|&token| notation::is_letter(token)))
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
    let is_blank = |symbol: char| symbol == '…' || notation::token(symbol) == Some(BLANK);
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
    let size = shape.size;
    let cells = shape.cells;
    let is_stray = |symbol: &char| match notation::token(*symbol) {
        // Beside a digit, A is 10.
        Some(token) => count == cells && notation::least_size(&[token, b'1']) > size,
        None => true,
    };
    if let Some(index) = symbols.iter().position(is_stray) {
        return Some(notation::no_value(index, symbols[index], size));
    }
    let error =
        Error::failure(format!("found {count} cells, and a {size}x{size} puzzle has {cells}"));
    let is_number = symbols.contains(&'0') && symbols.iter().all(char::is_ascii_digit);
    Some(error.hint(if count < cells && is_number {
        "a spreadsheet may have dropped leading zeros: format the column as text"
    } else {
        "write every cell, row by row, with `.` for a blank"
    }))
}

/// `text` without HTML's tags and LaTeX's commands.
pub fn without_markup(text: &str) -> String {
    let mut plain = String::new();
    let mut rest = text;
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
