//! A Slitherlink that is part-way solved, drawn in characters:
//!
//! ```text
//! +-+x+ +
//! |3  .
//! + +-+ +
//! ```
//!
//! The dots of the first line say where the columns are, so the cells may be of any width.

use crate::error::{Error, Result};
use crate::kinds::boolean::logic::slitherlink::Slitherlink;
use crate::kinds::boolean::logic::{Setting, Spot, State};
use crate::kinds::boolean::progress::Progress;
use crate::kinds::boolean::teach::side_name;
use crate::kinds::{GridSize, Mistake};
use crate::text::Words;
use itertools::Itertools;

pub const DOT: char = '+';
const FORM: &str = "draw a `+` for each dot; between dots, `-` or `|` is a line, `x` is none, and a space or `.` is open";

pub fn read(clues: &Slitherlink, typed: &str, solution: &[State]) -> Result<Progress> {
    let lattice = clues.lattice;
    let lines = lines(typed, lattice.size)?;
    let dots = dot_columns(&lines, lattice.size)?;
    let mut progress = Progress::default();
    for variable in lattice.sides() {
        let (down, across) = lattice.halves(variable);
        let dot = dots[across / 2];
        let (span, line) =
            if down % 2 == 0 { (dot + 1..dots[across / 2 + 1], '-') } else { (dot..dot + 1, '|') };
        let mut marks =
            span.filter_map(|column| lines[down].get(column)).filter(|mark| !" .".contains(**mark));
        let Some(&mark) = marks.next() else { continue };
        let Spot::Side(cell, side) = lattice.spot(variable) else { continue };
        let name = side_name(lattice.size, cell, side, Words::english());
        if ![line, 'x', 'X'].contains(&mark) || marks.any(|&other| other != mark) {
            let message = format!("the side {name} is neither `{line}`, `x` nor open");
            return Err(Error::failure(message).hint(FORM));
        }
        let name = format!("the {} {name}", if mark == line { "line" } else { "cross" });
        let mistake = Mistake { place: cell.index(), name, is_given: false };
        progress.enter(Setting { variable, is_on: mark == line }, solution, mistake);
    }
    Ok(progress)
}

/// Its lines of dots and of cells, in turn. They may also be typed end to end, as one word.
fn lines(typed: &str, GridSize { columns, rows }: GridSize) -> Result<Vec<Vec<char>>> {
    let (width, height) = (2 * columns + 1, 2 * rows + 1);
    let drawn = typed.trim_end().lines().skip_while(|line| line.trim().is_empty());
    let lines: Vec<Vec<char>> = drawn.map(|line| line.chars().collect()).collect();
    match &lines[..] {
        [only] if only.len() == width * height => Ok(only.chunks(width).map(Vec::from).collect()),
        _ if lines.len() == height => Ok(lines),
        _ => {
            let has = lines.len();
            let message =
                format!("this drawing has {has} lines, and {rows} rows of cells take {height}");
            Err(Error::failure(message).hint(FORM))
        }
    }
}

/// Where the dots stand, which is the same in every line of them.
fn dot_columns(lines: &[Vec<char>], size: GridSize) -> Result<Vec<usize>> {
    let dots = |line: &[char]| line.iter().positions(|&mark| mark == DOT).collect_vec();
    let first = dots(&lines[0]);
    let wanted = size.columns + 1;
    for (number, line) in (1..).zip(lines).step_by(2) {
        if first.len() != wanted || dots(line) != first {
            let message = format!(
                "line {number} of this drawing does not have {wanted} dots in their columns"
            );
            return Err(Error::failure(message).hint(FORM));
        }
    }
    Ok(first)
}
