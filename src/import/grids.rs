//! Reading a text file line by line, and gathering rows into grids.

use super::line::{Form, Line, Row, classify};
use super::{CROSS, Content, Found};
use crate::error::Error;
use crate::logic::Grid;
use std::collections::VecDeque;

/// The widths that a grid of rows can have.
const SIDES: [usize; 8] = [4, 6, 8, 9, 10, 12, 16, 21];

/// A row, its line, and whether a blank line comes before it.
struct Placed {
    line: usize,
    row: Row,
    after_gap: bool,
}

pub(super) struct Reader<'a> {
    lines: std::iter::Enumerate<std::str::Lines<'a>>,
    ready: VecDeque<Found>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { lines: text.lines().enumerate(), ready: VecDeque::new() }
    }

    fn next_line(&mut self) -> Option<(usize, Line)> {
        let (mut index, mut text) = self.lines.next()?;
        // In a .sdk file, this heading starts a player's progress, which is no puzzle.
        if text.trim_end() == "[State]" {
            (index, text) = self.lines.find(|line| line.1.trim_end().ends_with("[Puzzle]"))?;
        }
        Some((index + 1, classify(text)))
    }
}

impl Iterator for Reader<'_> {
    type Item = Found;

    /// A block of rows is checked as a whole, so that a lost row cannot shift the grids after it.
    fn next(&mut self) -> Option<Found> {
        let (mut block, mut after_gap) = (vec![], false);
        while self.ready.is_empty() {
            let next = self.next_line();
            let at_end = next.is_none();
            let ending = match next {
                Some((line, Line::Row(row))) => {
                    block.push(Placed { line, row, after_gap: std::mem::take(&mut after_gap) });
                    continue;
                }
                Some((_, Line::Blank)) => {
                    after_gap = true;
                    continue;
                }
                Some((_, Line::Decoration)) => continue,
                Some((line, Line::Damaged(error))) => return Some(Err((line, error))),
                Some((line, Line::Puzzle(cells))) => Some(Ok((line, Content::Cells(cells)))),
                Some((_, Line::Title)) | None => None,
            };
            if !block.is_empty() {
                match assemble(std::mem::take(&mut block)) {
                    Ok(grids) => self.ready.extend(
                        grids.into_iter().map(|(line, cells)| Ok((line, Content::Cells(cells)))),
                    ),
                    Err(fault) => return Some(Err(fault)),
                }
            }
            self.ready.extend(ending);
            if at_end {
                break;
            }
        }
        self.ready.pop_front()
    }
}

type Grids = Result<Vec<(usize, Grid)>, (usize, Error)>;

fn largest(rows: &[Placed]) -> usize {
    let values = rows.iter().flat_map(|placed| &placed.row.cells).filter(|&&value| value != CROSS);
    values.max().map_or(0, |&value| value.into())
}

fn assemble(mut block: Vec<Placed>) -> Grids {
    let count = |form| block.iter().filter(|placed| placed.row.form == form).count();
    if count(Form::Fields) > 3 {
        block.retain(|placed| matches!(placed.row.form, Form::Fields | Form::EmptyFields));
        return spreadsheet(block);
    }
    let dashed_width =
        block.iter().find(|placed| placed.row.dashed).map(|placed| placed.row.cells.len());
    block.retain(|Placed { row, .. }| match row.form {
        Form::EmptyFields => false,
        Form::Dashes => Some(row.cells.len()) == dashed_width,
        _ => true,
    });
    let mut grids = vec![];
    let runs: Vec<&[Placed]> =
        block.chunk_by(|a, b| a.row.cells.len() == b.row.cells.len()).collect();
    let width = |run: &[Placed]| run[0].row.cells.len();
    let is_title = |run: &[Placed]| {
        width(run) < 4 || (run.len() == 1 && run[0].row.form == Form::Number && width(run) < 8)
    };
    let is_whole =
        |run: &[Placed]| SIDES.contains(&width(run)) && run.len().is_multiple_of(width(run));
    for (index, &run) in runs.iter().enumerate().filter(|(_, run)| !is_title(run)) {
        if width(run) == 16
            && largest(run) <= 4
            && !(is_whole(run) && run.iter().any(|r| r.row.cells.contains(&CROSS)))
        {
            grids.extend(run.iter().map(|placed| (placed.line, placed.row.cells.clone())));
        } else if is_whole(run) {
            grids.extend(run.chunks(width(run)).map(|rows| join(rows, 0..width(run))));
        } else {
            // A row of the wrong length splits its grid into runs; blame that row, not the grid.
            let odd = match runs.get(index + 1) {
                Some(&next) if next.len() == 1 && run.len() > 1 && !next[0].after_gap => {
                    Some((next, width(run)))
                }
                Some(&next) if run.len() == 1 => Some((run, width(next))),
                _ => (run.len() == 1 && index > 0).then(|| (run, width(runs[index - 1]))),
            };
            return Err(match odd {
                Some((odd, usual)) => {
                    let message = format!(
                        "this line has {} cells, and those beside it have {usual}",
                        width(odd)
                    );
                    (
                        odd[0].line,
                        Error::failure(message).hint("write every cell, with `.` for a blank"),
                    )
                }
                None => incomplete(run, width(run)),
            });
        }
    }
    Ok(grids)
}

fn join<'a>(
    rows: impl IntoIterator<Item = &'a Placed>,
    columns: std::ops::Range<usize>,
) -> (usize, Grid) {
    let mut rows = rows.into_iter().peekable();
    let line = rows.peek().map_or(0, |placed| placed.line);
    let cells = rows.flat_map(|placed| {
        columns.clone().map(|at| placed.row.cells.get(at).copied().unwrap_or(0))
    });
    (line, cells.collect())
}

/// Finds the grid that lacks rows, by the blank lines between grids if there are any.
fn incomplete(rows: &[Placed], side: usize) -> (usize, Error) {
    let mut paragraphs = rows.chunk_by(|_, next| !next.after_gap);
    let odd =
        paragraphs.find(|rows| rows.len() > 4 && !rows.len().is_multiple_of(side)).unwrap_or(rows);
    let rest = if odd.len() < 2 * side { odd } else { &odd[odd.len() - odd.len() % side.max(1)..] };
    let (count, line) = (rest.len(), rest.first().unwrap_or(&rows[0]).line);
    let message = format!(
        "the grid that starts here has {} of {side} cells",
        crate::named::counted(count, "row")
    );
    (
        line,
        Error::failure(message)
            .hint("a grid has as many rows as columns: 4, 6, 8, 9, 10, 12 or 16"),
    )
}

/// Grids of spreadsheet cells. Empty rows and columns may be blanks, or only space around a grid.
fn spreadsheet(block: Vec<Placed>) -> Grids {
    let width = block.iter().map(|placed| placed.row.cells.len()).max().unwrap_or(0);
    if width == 16 && largest(&block) <= 4 {
        let rows = block.iter().filter(|placed| placed.row.form == Form::Fields);
        return Ok(rows.map(|placed| join([placed], 0..16)).collect());
    }
    let used = |at: &usize| {
        block.iter().any(|placed| placed.row.cells.get(*at).is_some_and(|&cell| cell != 0))
    };
    let (first, last) = ((0..width).find(used).unwrap_or(0), (0..width).rfind(used).unwrap_or(0));
    let is_filled = |placed: &&Placed| placed.row.form == Form::Fields;
    let filled: Vec<&Placed> = block.iter().filter(is_filled).collect();
    let start = block.iter().position(|placed| is_filled(&placed)).unwrap_or(0);
    let end = block.iter().rposition(|placed| is_filled(&placed)).unwrap_or(0);
    let needed = largest(&block).max(last + 1 - first);
    // The full width comes first, unless the values are too small to belong to it.
    let full = (largest(&block) + 1 >= width || largest(&block) == 0).then_some(width);
    let sides = full
        .into_iter()
        .chain(SIDES)
        .filter(|side| SIDES.contains(side) && (needed..=width).contains(side));
    for side in sides.take(2) {
        let left = if last < side { 0 } else { first };
        if left + side != last + 1 && left != 0 {
            continue;
        }
        let all: Vec<&Placed> = block.iter().collect();
        let spaced = all.iter().skip(side).step_by(side + 1).all(|placed| !is_filled(placed));
        let between: Vec<&Placed> =
            all.chunks(side + 1).flat_map(|rows| rows.iter().take(side).copied()).collect();
        let readings = [
            spaced.then_some(&between[..]),
            Some(&all[..]),
            Some(&all[start..=end]),
            Some(&filled[..]),
        ];
        if let Some(rows) =
            readings.into_iter().flatten().find(|rows| rows.len().is_multiple_of(side))
        {
            if let Some(short) =
                rows.iter().find(|placed| is_filled(placed) && placed.row.cells.len() < left + side)
            {
                let message = format!(
                    "this row has {} cells, and the grid is {side} wide",
                    short.row.cells.len()
                );
                return Err((
                    short.line,
                    Error::failure(message).hint("write a 0 in each blank cell"),
                ));
            }
            return Ok(rows
                .chunks(side)
                .map(|rows| join(rows.iter().copied(), left..left + side))
                .collect());
        }
    }
    let (line, error) = incomplete(&block, width);
    Err((line, error.hint("remove row and column numbers, and write a 0 in each blank cell")))
}
