//! What stands among puzzles and is passed over: comments, headings and a player's progress.

use super::{Recognised, take};
use crate::import::cursor::Cursor;
use crate::import::row::{self, CellRow, Dashes, LONGEST};
use crate::import::title;
use crate::kinds::pzpr;

pub fn read(at: Cursor) -> Recognised {
    let text = at.text.trim();
    if ["[State]", "[PencilMarks]", "[Colours]", "[Colors]"].contains(&text) {
        return take([], after_saved_state(at.below()));
    }
    if text.starts_with("pzprv3") {
        return Err(pzpr::unknown(text).on_line(at.line));
    }
    let is_comment = row::is_comment(text) && !is_numbered_puzzle(text);
    // Tabs alone may be a spreadsheet's row of blanks.
    let is_empty = text.is_empty() && at.text.matches('\t').count() < 3;
    if is_empty || is_comment || is_move(text) || names_columns(at) {
        return take([], at.below());
    }
    Ok(None)
}

/// Whether a line is a puzzle after its number, as in `#12 5....79…`, and so not a comment.
fn is_numbered_puzzle(text: &str) -> bool {
    let Some((label, rest)) = text.split_once([' ', '\t', ':', ',', ';']) else { return false };
    let number = label.trim_start_matches('#').trim_end_matches(['.', ')']);
    number.len() < 9 && number.parse::<u32>().is_ok() && title::of(rest).is_none()
}

/// The place after a section such as `[State]` in a .sdk file. It has a line for each of the grid's rows.
fn after_saved_state(start: Cursor) -> Cursor {
    let mut lines = start.lines().skip_while(|at| at.text.trim().is_empty()).peekable();
    let width = lines.peek().and_then(|at| CellRow::on_line(at.text)).map(|row| row.tokens.len());
    let rows = lines.take(width.filter(|&width| width <= 16).unwrap_or(9));
    let last = rows.take_while(|at| !at.text.trim().is_empty() && !at.text.starts_with('[')).last();
    last.map_or(start, Cursor::below)
}

/// Whether a line is a move in a .ss file: a digit entered, as `I018`, or a mark erased, as `E04002`.
fn is_move(text: &str) -> bool {
    let digits = text.strip_prefix(['I', 'E']).unwrap_or("");
    (3..=5).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a line is a heading such as `A B C…` above a grid, or `c1,c2…c81` above rows of 81 cells.
fn names_columns(at: Cursor) -> bool {
    let names =
        at.text.split(|symbol: char| !symbol.is_alphanumeric()).filter(|name| !name.is_empty());
    let letters = names.clone().flat_map(str::bytes).map(|letter| letter.to_ascii_uppercase());
    if letters.clone().take(4).eq(*b"ABCD")
        && letters.clone().eq((b'A'..=b'Z').take(letters.count()))
    {
        let below =
            row::next_row(at.below(), Dashes::Rule).map_or_else(|other| other, |row| row.at);
        let is_table = below.text.contains('|') && at.text.contains('|');
        return !is_table && below.text.contains(|symbol| ('1'..='9').contains(&symbol));
    }
    let numbers =
        names.map(|name| name.trim_start_matches(char::is_alphabetic).parse::<usize>().ok());
    let counts_from =
        |first: usize| numbers.clone().zip(first..).all(|(found, next)| found == Some(next));
    (counts_from(0) || counts_from(1)) && numbers.count() > LONGEST
}
