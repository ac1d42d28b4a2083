//! Game ids of Solo, from Simon Tatham's puzzles: `3x3:5d7_9d…`.
//!
//! Before the colon come the rows and columns of a box, or a size and `j` for a jigsaw, then `x`
//! for diagonals and `k` for a killer. After it come the givens and, each after a comma, a
//! jigsaw's regions, or a killer's cages and their totals.

use super::{Outcome, take_one};
use crate::error::{Error, Result};
use crate::import::cursor::Cursor;
use crate::import::written::Written;
use crate::import::{fields, notation};
use crate::kinds::Boxes;
use crate::kinds::{CageRecord, Record};

pub fn read(at: Cursor) -> Outcome {
    let words = at.text.split(|symbol: char| symbol.is_whitespace() || "\"'`;".contains(symbol));
    let mut found = words.filter(|_| at.text.contains([':', '#'])).filter_map(puzzle);
    let Some(first) = found.next() else { return Ok(None) };
    if found.next().is_some() {
        let error = Error::failure("this line holds several game ids");
        return Err(error.hint("put each on a line of its own").on_line(at.line));
    }
    let puzzle = first.map_err(|error| error.on_line(at.line))?;
    take_one(Written { line: at.line, ..puzzle }, at.below())
}

/// None if `id` is no game id.
pub fn puzzle(id: &str) -> Option<Result<Written>> {
    let (settings, description) = id.split_once([':', '#'])?;
    let is_id_text = |text: &str| {
        text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','))
    };
    let (first, flags) = leading_number(settings)?;
    if !is_id_text(settings) || settings.contains(',') || !is_id_text(description) {
        return None;
    }
    if !id.contains(':') {
        let error = Error::failure("this is a seed for Solo's generator, and not a puzzle");
        let is_seed = flags.starts_with(['x', 'j']) && description.len() > 6;
        return is_seed
            .then(|| Err(error.hint("copy the game id, which has a colon: Game, Specific")));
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

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse::<u16>().ok()?.into(), rest))
}

fn damaged(cause: &str) -> Error {
    Error::failure(format!("this is not a whole game id of Solo: {cause}"))
        .hint("copy it again, from Game, Specific")
}

fn decode(first: usize, second: Option<usize>, flags: &str, description: &str) -> Result<Written> {
    let [is_diagonal, is_jigsaw, is_killer] = ['x', 'j', 'k'].map(|flag| flags.contains(flag));
    let variants = [("diagonal", is_diagonal), ("jigsaw", is_jigsaw), ("killer", is_killer)];
    let variants: Vec<&str> =
        variants.into_iter().filter_map(|(name, is_set)| is_set.then_some(name)).collect();
    let kind = fields::only_kind(&variants)?;
    let second = second.unwrap_or(if is_jigsaw { 1 } else { first });
    let size = first * second;
    let boxes =
        Boxes::ALL.iter().copied().find(|boxes| size <= 16 && boxes.shape(size) == (first, second));
    if !(4..=16).contains(&size) || (boxes.is_none() && !is_jigsaw) {
        let message =
            format!("this game id has boxes of {first} by {second} cells, and no kind has");
        return Err(Error::failure(message).hint("`puzzlebook list kinds` shows the sizes"));
    }
    let mut parts = description.split(',');
    let mut part = || parts.next().ok_or_else(|| damaged("a part is missing"));
    let token = |number: usize| {
        if number == 0 { Some(notation::BLANK) } else { notation::number_token(number) }
    };
    let tokens = numbers(part()?, size)?.into_iter().map(token).collect::<Option<_>>();
    let tokens = tokens.ok_or_else(|| damaged("a clue is too large"))?;
    let mut record = Record { kind, size, ..Record::default() };
    if is_jigsaw {
        let mut regions = vec![0; size * size];
        for (number, cells) in areas(part()?, size)?.iter().enumerate() {
            cells.iter().for_each(|&cell| regions[cell] = number);
        }
        record.regions = Some(fields::region_letters(regions));
    }
    if is_killer {
        let cages = areas(part()?, size)?;
        let totals = numbers(part()?, size)?;
        let cage = |cells: Vec<usize>| match cells
            .iter()
            .map(|&cell| totals[cell])
            .filter(|&total| total > 0)
            .collect::<Vec<_>>()[..]
        {
            [total] => Ok(CageRecord { sum: total as u32, cells }),
            _ => Err(damaged("a cage has not just one total")),
        };
        record.cages = Some(cages.into_iter().map(cage).collect::<Result<_>>()?);
    }
    if part().is_ok() {
        return Err(damaged("it has more parts than its settings call for"));
    }
    Ok(Written { boxes, record: Some(Box::new(record)), ..Written::new(0, tokens) })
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

fn run_length(symbol: u8) -> usize {
    if symbol.is_ascii_lowercase() { usize::from(symbol - b'a') + 1 } else { 0 }
}

/// The cells of each region or cage. The edges between cells are taken along each row, then down
/// each column; a letter is a run of open ones before a wall, and `_` a wall alone.
fn areas(text: &str, size: usize) -> Result<Vec<Vec<usize>>> {
    let places = (0..size).flat_map(|line| (0..size - 1).map(move |step| (line, step)));
    let across = places.clone().map(|(row, column)| (row * size + column, row * size + column + 1));
    let down = places.map(|(column, row)| (row * size + column, (row + 1) * size + column));
    let edges: Vec<(usize, usize)> = across.chain(down).collect();
    let mut is_open = vec![];
    for symbol in text.bytes().take(edges.len() + 2) {
        is_open.resize(is_open.len() + run_length(symbol), true);
        is_open.push(false);
    }
    // A last wall, past the last edge, ends the last run.
    if is_open.len() != edges.len() + 1 || text.contains(char::is_numeric) {
        return Err(damaged("its walls do not fit the grid"));
    }
    let mut leaders: Vec<usize> = (0..size * size).collect();
    for (&(a, b), _) in edges.iter().zip(is_open).filter(|(_, is_open)| *is_open) {
        let kept = leaders[a].min(leaders[b]);
        let lost = leaders[a].max(leaders[b]);
        leaders.iter_mut().filter(|leader| **leader == lost).for_each(|leader| *leader = kept);
    }
    let area = |leader: usize| {
        (0..size * size).filter(|&cell| leaders[cell] == leader).collect::<Vec<_>>()
    };
    Ok((0..size * size).map(area).filter(|cells| !cells.is_empty()).collect())
}
