//! A whole puzzle on one line: as one word among other columns, or with its cells set apart.

use super::{Recognised, spreadsheet, take_one};
use crate::error::{Error, Result};
use crate::import::cursor::Cursor;
use crate::import::notation::{BLANK, CellToken};
use crate::import::row::{self, CellRow, LONGEST};
use crate::import::written::{Written, fault, is_full, is_whole, shape_of};
use crate::import::{diagnosis, ruling, title};
use crate::kinds::Record;

const LONGEST_LINE: usize = 1 << 20;

/// The fast path for a line of 81 digits and dots, which [`read`] takes longer to parse than to solve.
pub fn bare(at: Cursor) -> Option<Written> {
    let (tokens, rest) = at.text.as_bytes().split_first_chunk::<81>()?;
    // A short column of numbers after it can change nothing.
    let is_alone = matches!(rest, [] | [b' ', ..]) && rest.len() <= 12;
    let is_plain =
        tokens.iter().fold(true, |all, &byte| all & (byte.is_ascii_digit() | (byte == BLANK)));
    let is_sudoku = at.assumed.kind.is_none_or(|kind| kind.about().grid_format.is_none());
    (is_alone && is_plain && is_sudoku).then(|| Written::new(at.line, tokens.to_vec()))
}

pub fn read(at: Cursor) -> Recognised {
    if at.text.len() > LONGEST_LINE {
        return Err(fault(at.line, "this line is over 1 MiB long", "give each puzzle a line"));
    }
    match puzzle(row::without_comment(at.text)).map_err(|error| error.on_line(at.line))? {
        Some(puzzle) => take_one(Written { line: at.line, ..puzzle }, at.below()),
        None => Ok(None),
    }
}

/// Whether `text` has a puzzle as one of its words.
pub fn holds_puzzle(text: &str) -> bool {
    words(text).any(|word| !grids_in(word).is_empty())
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_gap =
        |symbol: char| symbol.is_whitespace() || ",;:=\"'`()<>{}&\\\u{feff}".contains(symbol);
    text.split(is_gap).filter(|word| !word.trim_matches('|').is_empty())
}

fn puzzle(text: &str) -> Result<Option<Written>> {
    // Rows set apart by spaces, where one row of a 16x16 could pass for a 4x4.
    let is_rows = words(text).take(17).map(str::len).eq([16; 16]);
    if !is_rows && let Some(puzzle) = among_columns(text)? {
        return Ok(Some(puzzle));
    }
    if let Some(puzzle) = spreadsheet::cell_in_each_column(text)? {
        return Ok(Some(puzzle));
    }
    let tokens = with_spaces_for_blanks(text).or_else(|| whole_row(spread_cells(text)?));
    Ok(tokens.map(|tokens| Written::new(0, tokens)))
}

/// The puzzle that is one word of the line. Other words may be its answer, or its regions.
fn among_columns(text: &str) -> Result<Option<Written>> {
    let all: Vec<&str> = words(text).collect();
    let words = || all.iter().copied();
    let grids = words().flat_map(grids_in);
    let (regions, grids): (Vec<_>, Vec<_>) = grids.partition(|tokens| is_region_map(tokens));
    let (mut full, mut open): (Vec<_>, Vec<_>) =
        grids.into_iter().partition(|tokens| is_full(tokens));
    let is_same = |(a, b): (&CellToken, &CellToken)| {
        a == b || [a, b].iter().all(|token| b".0".contains(token))
    };
    open.dedup_by(|a, b| a.len() == b.len() && a.iter().zip(b.iter()).all(is_same));
    if open.is_empty() {
        full.extend(regions.iter().cloned());
        // A full grid may be the answer to a puzzle that is damaged.
        let others = Vec::from_iter(words().filter(|word| grids_in(word).is_empty())).join(" ");
        if !full.is_empty() && title::of(&others).is_none() {
            diagnosis::damage(&others).map_or(Ok(()), Err)?;
        }
        full.first().and_then(|_| diagnosis::spreadsheet_number(&others)).map_or(Ok(()), Err)?;
        full.dedup();
        std::mem::swap(&mut open, &mut full);
    }
    // Sixteen cells and nothing else might be a row of a 16x16, which only the next lines can tell.
    if open.first().is_none_or(|tokens| tokens.len() == 16 && words().count() == 1) {
        return Ok(None);
    }
    if open.len() > 1 {
        let error = Error::failure(format!("this line holds {} puzzles", open.len()));
        return Err(error.hint("put each on a line of its own"));
    }
    let tokens = open.swap_remove(0);
    let is_alike = |word: &&str| (1..10).contains(&word.len().abs_diff(tokens.len()));
    let others = words().filter(|word| is_alike(word) && grids_in(word).is_empty());
    others.filter_map(diagnosis::damaged_word).try_for_each(Err)?;
    let map = words().find(|word| word.len() == tokens.len() && is_region_map(word.as_bytes()));
    let record = map
        .filter(|map| map.as_bytes() != tokens)
        .map(|map| Box::new(Record { regions: Some(map.into()), ..Record::default() }));
    Ok(Some(Written { record, answer: full.pop(), ..Written::new(0, tokens) }))
}

/// The grids that a word is. A bar may divide its rows, or two columns.
fn grids_in(word: &str) -> Vec<Vec<CellToken>> {
    let grid = |word: &str| {
        let is_cells = word.len() >= 16 && ruling::rule(word).is_none();
        is_cells.then(|| whole_row(CellRow::parse(word)?)).flatten()
    };
    let columns: Vec<_> =
        word.split('|').filter(|part| part.len() < word.len()).filter_map(grid).collect();
    match grid(word) {
        Some(whole) if whole.len() == 256 || !columns.iter().any(|tokens| is_full(tokens)) => {
            vec![whole]
        }
        _ => columns,
    }
}

/// The tokens of a row that is a whole puzzle, without any digit that a player placed.
fn whole_row(mut row: CellRow) -> Option<Vec<CellToken>> {
    let size = shape_of(row.tokens.len()).filter(|_| is_whole(&row.tokens))?.size;
    // One `+` after each row, or after each box's part of it, is only a divider.
    let divides =
        |step: usize| row.pluses.iter().copied().eq((step..row.tokens.len()).step_by(step));
    if !row.pluses.first().is_some_and(|&step| (2..=size).contains(&step) && divides(step)) {
        row.blank_placed().ok()?;
    }
    Some(row.tokens)
}

/// Whether tokens name a region for each cell: every symbol as often as a value, but with repeats
/// in the first row.
fn is_region_map(tokens: &[CellToken]) -> bool {
    let size = tokens.len().isqrt();
    let count = |within: &[CellToken], token: &CellToken| {
        within.iter().filter(|other| *other == token).count()
    };
    size * size == tokens.len()
        && tokens.iter().all(|token| token.is_ascii_alphanumeric() && count(tokens, token) == size)
        && tokens[..size].iter().any(|token| count(&tokens[..size], token) > 1)
}

/// The cells of a line of exactly 81 digits and spaces, unless the spaces only separate the digits.
fn with_spaces_for_blanks(text: &str) -> Option<Vec<CellToken>> {
    let is_cells = text.len() == 81 && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
    let has_neighbours = || text.split(' ').any(|digits| digits.len() > 1);
    (is_cells && text.trim().contains("  ") && has_neighbours())
        .then(|| text.replace(' ', ".").into_bytes())
}

/// The longest run of words that are all cells, if it is longer than any row.
pub fn spread_cells(text: &str) -> Option<CellRow> {
    let is_words = |word: &&str| {
        let is_spelt = word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_lowercase());
        (is_spelt && word.contains(|letter| !"xo".contains(letter)))
            || CellRow::parse(word).is_none()
    };
    let mut rows = vec![];
    for part in text.split([':', '=']) {
        let words: Vec<&str> = part.split(' ').collect();
        rows.extend(words.split(is_words).filter_map(|run| CellRow::parse(&run.join(" "))));
    }
    rows.into_iter().max_by_key(|row| row.tokens.len()).filter(|row| row.tokens.len() > LONGEST)
}
