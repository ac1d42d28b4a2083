//! Game ids of Keen, from Simon Tatham's puzzles: `4:_a_7a_a3,a7m6d2…`.
//!
//! Before the colon comes the size. After it come the walls, a comma, and each cage's clue: a
//! letter for its operation, and its result. In the walls, a number repeats the letter before it.

use super::cages;
use crate::error::{Error, Result};
use crate::kinds::Record;
use crate::kinds::digits::logic::{Calculation, Cell, Operator};
use crate::kinds::digits::{CALCUDOKU, areas_between_walls};
use crate::kinds::{GridSize, KindRef};

/// Far more than any grid has walls.
const MOST_REPEATS: usize = 1000;

/// None if it is no id of Keen.
pub fn read(settings: &str, description: &str) -> Option<Result<Record>> {
    let (size, flags) = leading_number(settings)?;
    let (walls, clues) = description.split_once(',').unwrap_or((description, ""));
    let is_a_clue =
        clues.starts_with(['a', 's', 'm', 'd']) && leading_number(&clues[1..]).is_some();
    // The givens of a Sudoku never start with `_`, or have two together.
    let has_walls = walls.starts_with('_') || walls.contains("__");
    let is_plain = walls.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
    let is_keen = flags.chars().all(|flag| "dehnxum".contains(flag)) && !flags.starts_with('x');
    (is_keen && is_plain && (is_a_clue || has_walls && walls.contains('a')))
        .then(|| decode(size as usize, walls, clues.trim_end_matches(',')))
}

fn leading_number(text: &str) -> Option<(u32, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn damaged(cause: &str) -> Error {
    Error::failure(format!("this is not a whole game id of Keen: {cause}"))
        .hint("copy it again, from Game, Specific")
}

fn decode(size: usize, walls: &str, mut clues: &str) -> Result<Record> {
    let kind: KindRef = &CALCUDOKU;
    kind.check_size(GridSize::square(size), kind.about().readable_sizes)
        .map_err(Error::into_failure)?;
    let areas = areas_between_walls(&unpacked(walls), size)
        .ok_or_else(|| damaged("its walls do not fit the grid"))?;
    let mut read = vec![];
    for area in areas {
        let operator = match clues.chars().next() {
            Some('a') => Operator::Add,
            Some('s') => Operator::Subtract,
            Some('m') => Operator::Multiply,
            Some('d') => Operator::Divide,
            _ => return Err(damaged("a cage has no operation")),
        };
        let (result, rest) =
            leading_number(&clues[1..]).ok_or_else(|| damaged("a cage has no result"))?;
        read.push(Calculation {
            cells: area.into_iter().map(Cell::new).collect(),
            operator,
            result,
        });
        clues = rest;
    }
    if !clues.is_empty() {
        return Err(damaged("it has more clues than cages"));
    }
    Ok(Record { kind: kind.id().into(), size, own: vec![cages::field(&read)], ..Record::default() })
}

/// `a3_` is `aaa_`. The text must be ASCII.
fn unpacked(mut walls: &str) -> String {
    let mut all = String::new();
    while let Some((letter, rest)) = walls.split_at_checked(1) {
        let (count, rest) = leading_number(rest).unwrap_or((1, rest));
        all += &letter.repeat((count as usize).min(MOST_REPEATS));
        walls = rest;
    }
    all
}
