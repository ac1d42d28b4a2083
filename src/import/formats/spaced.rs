//! Grids whose blanks are spaces, so that only the columns of text tell which cell a digit is in.

use super::{Recognised, take_one};
use crate::import::cursor::Cursor;
use crate::import::notation::{self, BLANK, CROSS, CellToken};
use crate::import::row::{CellRow, PlacedRow};
use crate::import::ruling::{self, Divider};
use crate::import::written::SIDES;
use itertools::Itertools;

/// Enough lines to see where the largest grid ends.
const MOST_LINES: usize = 48;

/// One line, by column of text.
#[derive(Clone)]
struct SpacedLine<'a> {
    at: Cursor<'a>,
    above: Divider,
    bars: Vec<usize>,
    values: Vec<(usize, CellToken)>,
}

pub fn read(at: Cursor) -> Recognised {
    if !at.text.contains(' ') && at.text.len() > 8 && !at.text.contains('|') {
        return Ok(None);
    }
    for has_numbers in [false, true] {
        let lines = lines(at, has_numbers);
        for side in SIDES {
            if let Some(rows) = rows(&lines, side).and_then(|rows| place(&rows, side)) {
                let rest = rows[side - 1].at.below();
                return take_one(super::rows::grid(rows)?, rest);
            }
        }
    }
    Ok(None)
}

/// The lines from `start` on that have their bars in the same columns, and no written blank.
fn lines(start: Cursor, has_numbers: bool) -> Vec<SpacedLine> {
    let (mut lines, mut above): (Vec<SpacedLine>, _) = (vec![], Divider::default());
    for at in start.lines().take(MOST_LINES) {
        if let Some(ink) = ruling::rule(at.text).filter(|_| !lines.is_empty()) {
            above.add_ink(ink);
            continue;
        }
        let line = parse(at, std::mem::take(&mut above), has_numbers);
        let is_aligned = |line: &SpacedLine| lines.first().is_none_or(|top| top.bars == line.bars);
        let Some(line) = line.filter(is_aligned) else { break };
        lines.push(line);
    }
    lines
}

/// The bars and values of a line. With `has_numbers`, digits side by side are one value,
/// which stands at its last column.
fn parse(at: Cursor, above: Divider, has_numbers: bool) -> Option<SpacedLine> {
    let mut line = SpacedLine { at, above, bars: vec![], values: vec![] };
    for (column, symbol) in at.text.chars().enumerate() {
        if ruling::is_bar(symbol) {
            line.bars.push(column);
        } else if symbol != ' ' && symbol != '\u{a0}' {
            let mut token =
                notation::token(symbol).filter(|&token| token != BLANK && token != CROSS)?;
            if has_numbers && line.values.pop_if(|last| *last == (column - 1, b'1')).is_some() {
                token = notation::number_token(10 + symbol.to_digit(10)? as usize)?;
            }
            line.values.push((column, token));
        }
    }
    Some(line)
}

/// The first `side` lines, if the grid can end there. Empty lines are gaps between bands if they
/// come at even steps, and otherwise rows of blanks.
fn rows<'a>(lines: &[SpacedLine<'a>], side: usize) -> Option<Vec<SpacedLine<'a>>> {
    let is_gap = |line: &SpacedLine| line.bars.is_empty() && line.values.is_empty();
    let is_ruled = !lines.first()?.bars.is_empty();
    let ends_at = |end: usize| {
        let starts_anew = |next: &SpacedLine| is_gap(next) || (is_ruled && next.above.ink > 0);
        end <= lines.len() && !is_gap(&lines[end - 1]) && lines.get(end).is_none_or(starts_anew)
    };
    let band = lines.iter().position(is_gap);
    if let Some(band) = band.filter(|&band| band < side && side.is_multiple_of(band)) {
        let end = side + side / band - 1;
        let is_in_step =
            |(index, line): (usize, &SpacedLine)| is_gap(line) == (index % (band + 1) == band);
        if ends_at(end) && lines[..end].iter().enumerate().all(is_in_step) {
            let mut rows: Vec<SpacedLine> =
                lines[..end].iter().filter(|line| !is_gap(line)).cloned().collect();
            rows.iter_mut().step_by(band).for_each(|row| row.above.add_space(1));
            return Some(rows);
        }
    }
    ends_at(side).then(|| lines[..side].to_vec())
}

/// The columns of text that hold values, for each stretch between bars that has any.
fn stacks(rows: &[SpacedLine]) -> Vec<Vec<usize>> {
    let columns = rows.iter().flat_map(|row| &row.values).map(|&(column, _)| column);
    let columns: Vec<usize> = columns.sorted_unstable().dedup().collect();
    let stretch = |column: &usize| rows[0].bars.partition_point(|bar| bar < column);
    columns.chunk_by(|a, b| stretch(a) == stretch(b)).map(<[usize]>::to_vec).collect()
}

/// Puts each value in its cell. `None` unless every value's cell is certain and many cells are blank.
fn place<'a>(rows: &[SpacedLine<'a>], side: usize) -> Option<Vec<PlacedRow<'a>>> {
    let values: Vec<CellToken> =
        rows.iter().flat_map(|row| &row.values).map(|&(_, token)| token).collect();
    // More zeros than a value has are written blanks, and the spaces only divide cells.
    let zeros = values.iter().filter(|&&token| matches!(token, b'0' | b'o' | b'O')).count();
    let is_sparse = (side..=side * side - side).contains(&values.len()) && zeros <= side;
    if !is_sparse || notation::least_size(&values) > side {
        return None;
    }
    let stacks = stacks(rows);
    let columns = cell_columns(&stacks, &rows[0].bars, side)?;
    let ink = |cell: usize| cell.is_multiple_of(side / stacks.len()).into();
    let dividers = Vec::from_iter((0..side).map(|cell| Divider { ink: ink(cell), space: 0 }));
    let place_row = |line: &SpacedLine<'a>| {
        let mut row =
            CellRow { tokens: vec![BLANK; side], dividers: dividers.clone(), pluses: vec![] };
        for (column, token) in &line.values {
            row.tokens[columns.binary_search(column).ok()?] = *token;
        }
        Some(PlacedRow { at: line.at, row, above: line.above })
    };
    rows.iter().map(place_row).collect()
}

/// The column of text for each column of cells, even one that has no value to show it.
fn cell_columns(stacks: &[Vec<usize>], bars: &[usize], side: usize) -> Option<Vec<usize>> {
    let per_stack = Some(side / stacks.len()).filter(|count| count * stacks.len() == side)?;
    if stacks.iter().all(|stack| stack.len() == per_stack) {
        return Some(stacks.concat());
    }
    if let [columns] = stacks {
        let first = columns[0];
        let span = columns[columns.len() - 1] - columns[0];
        let pitch = columns.windows(2).map(|pair| pair[1] - pair[0]).min()?;
        return (span == pitch * (side - 1))
            .then(|| (0..side).map(|cell| first + cell * pitch).collect());
    }
    between_bars(stacks, bars, per_stack)
}

/// The columns of cells that are evenly spaced and centred between the bars, if every such spacing
/// puts each value in the same cell.
fn between_bars(stacks: &[Vec<usize>], bars: &[usize], per_stack: usize) -> Option<Vec<usize>> {
    let columns_of = |stack: &Vec<usize>, pitch: usize, padding: usize| {
        let span = pitch * (per_stack - 1);
        let (before, after) = bars.split_at(bars.partition_point(|&bar| bar < stack[0]));
        let from_left = before.last().map(|bar| Some(bar + 1 + padding));
        let from_right = after.first().map(|bar| bar.checked_sub(1 + padding + span));
        let first = from_left.or(from_right)??;
        let columns: Vec<usize> = (first..=first + span).step_by(pitch).collect();
        let is_centred = from_right.is_none_or(|start| start == Some(first));
        (is_centred && stack.iter().all(|column| columns.contains(column))).then_some(columns)
    };
    let spacings = (1..=4).flat_map(|pitch| (0..pitch).map(move |padding| (pitch, padding)));
    let readings = spacings.filter_map(|(pitch, padding)| {
        stacks.iter().map(|stack| columns_of(stack, pitch, padding)).collect::<Option<Vec<_>>>()
    });
    let readings: Vec<Vec<usize>> = readings.map(|stacks| stacks.concat()).collect();
    let agree = |column| readings.iter().map(|all| all.binary_search(column)).all_equal();
    readings.first().filter(|_| stacks.iter().flatten().all(agree)).cloned()
}
