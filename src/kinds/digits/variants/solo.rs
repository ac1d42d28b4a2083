//! Game ids of Solo, from Simon Tatham's puzzles: `3x3:5d7_9d…`.
//!
//! Before the colon come the rows and columns of a box, or a size and `j` for a jigsaw, then `x`
//! for diagonals and `k` for a killer. After it come the givens and, each after a comma, a
//! jigsaw's regions, or a killer's cages and their totals.

use crate::error::{Error, Result};
use crate::kinds::digits::regions::{CAGES, CageRecord};
use crate::kinds::game_ids::{self, areas_between_walls, damaged_id, run_length};
use crate::kinds::{Boxes, OwnField, Record, SYMBOLS, only_kind, region_letters};
use crate::message::either;
use itertools::Itertools;

/// None if it is no id of Solo.
pub fn read(settings: &str, description: &str) -> Option<Result<Record>> {
    let is_id_text = |text: &str| {
        text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','))
    };
    let (first, flags) = leading_number(settings)?;
    if !is_id_text(settings) || settings.contains(',') || !is_id_text(description) {
        return None;
    }
    // `12:5xxxx79…` is a numbered line of clues, `9x9:easy` a title, and `10:30am` a time.
    let has_runs =
        description.contains(|symbol: char| symbol.is_alphabetic() && !"xo".contains(symbol));
    let has_clues = description.contains(|symbol: char| symbol.is_ascii_digit());
    if !has_runs || !has_clues || (description.len() < 8 && !flags.starts_with(['x', 'j'])) {
        return None;
    }
    let (second, flags) = flags
        .strip_prefix('x')
        .and_then(leading_number)
        .map_or((None, flags), |(n, rest)| (Some(n), rest));
    Some(decode(first, second, flags, description.trim_end_matches(',')))
}

/// No id has a larger number, and two of these can be multiplied.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    game_ids::leading_number::<u16>(text).map(|(number, rest)| (number.into(), rest))
}

fn damaged(cause: &str) -> Error {
    damaged_id("Solo", cause)
}

fn decode(first: usize, second: Option<usize>, flags: &str, description: &str) -> Result<Record> {
    let [is_diagonal, is_jigsaw, is_killer] = ['x', 'j', 'k'].map(|flag| flags.contains(flag));
    let variants = [("diagonal", is_diagonal), ("jigsaw", is_jigsaw), ("killer", is_killer)];
    let variants: Vec<&str> =
        variants.into_iter().filter_map(|(name, is_set)| is_set.then_some(name)).collect();
    let kind = only_kind(&variants)?;
    let second = second.unwrap_or(if is_jigsaw { 1 } else { first });
    let size = first * second;
    let boxes =
        Boxes::ALL.iter().copied().find(|boxes| size <= 16 && boxes.shape(size) == (first, second));
    if !(4..=16).contains(&size) || (boxes.is_none() && !is_jigsaw) {
        let message =
            format!("this game id has boxes of {first} by {second} cells, and no kind has");
        return Err(Error::failure(message)
            .hint(either("`puzzlebook list kinds` shows the sizes", "leave this puzzle out")));
    }
    let mut parts = description.split(',');
    let mut part = || parts.next().ok_or_else(|| damaged("a part is missing"));
    let symbol = |number: usize| SYMBOLS[..=size].get(number).copied().map(char::from);
    let clues: Option<String> = numbers(part()?, size)?.into_iter().map(symbol).collect();
    let clues = Some(clues.ok_or_else(|| damaged("a clue is too large"))?);
    let boxes = boxes.filter(|_| !is_jigsaw && Boxes::are_oblong(size)).map(|it| it.to_string());
    let mut record = Record { kind, size, boxes, clues, ..Record::default() };
    if is_jigsaw {
        let mut regions = vec![0; size * size];
        for (number, cells) in areas(part()?, size)?.iter().enumerate() {
            cells.iter().for_each(|&cell| regions[cell] = number);
        }
        record.regions = Some(region_letters(regions));
    }
    if is_killer {
        let cages = areas(part()?, size)?;
        let totals = numbers(part()?, size)?;
        let cage = |cells: Vec<usize>| {
            let total =
                cells.iter().map(|&cell| totals[cell]).filter(|&total| total > 0).exactly_one();
            let total = total.map_err(|_| damaged("a cage has not just one total"))?;
            Ok(CageRecord { sum: total as u32, cells })
        };
        let cages: Vec<CageRecord> = cages.into_iter().map(cage).collect::<Result<_>>()?;
        record.own.push(OwnField::new(CAGES, cages));
    }
    if part().is_ok() {
        return Err(damaged("it has more parts than its settings call for"));
    }
    Ok(record)
}

/// A number for each cell. A letter is a run of blanks, `a` for one; `_` only parts two numbers.
fn numbers(text: &str, size: usize) -> Result<Vec<usize>> {
    let mut cells = vec![];
    let mut rest = text;
    while let Some(symbol) = rest.bytes().next().filter(|_| cells.len() <= size * size) {
        if symbol.is_ascii_digit() {
            let (number, after) =
                leading_number(rest).ok_or_else(|| damaged("a number is too large"))?;
            cells.push(number);
            rest = after;
        } else {
            cells.resize(cells.len() + run_length(symbol), 0);
            rest = &rest[1..];
        }
    }
    if cells.len() != size * size {
        return Err(damaged(&format!("it does not have {} cells", size * size)));
    }
    Ok(cells)
}

/// The cells of each region or cage.
fn areas(text: &str, size: usize) -> Result<Vec<Vec<usize>>> {
    areas_between_walls(text, size).ok_or_else(|| damaged("its walls do not fit the grid"))
}
