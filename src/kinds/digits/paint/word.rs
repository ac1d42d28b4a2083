//! The line of an answer that spells a word: choosing it, and ringing it as in a word search.

use super::Canvas;
use crate::draw::{Path, Point};
use crate::hash::mix;
use crate::kinds::digits::logic::{Cell, Digits};
use crate::kinds::digits::puzzle::DigitPuzzle;
use crate::kinds::{Problem, Spelling};

/// The ring's radius, in cells.
const RING: f32 = 0.44;

/// Relabels the values so that a row, a column or the falling diagonal spells `word`. That changes
/// nothing in the puzzle, so any puzzle can have any word.
pub fn spelling(puzzle: &DigitPuzzle, word: &[char]) -> Option<Spelling> {
    let DigitPuzzle { problem, solution } = puzzle;
    let rules = problem.rules();
    let mut lines: Vec<Vec<Cell>> = vec![];
    for grid in &rules.grids {
        let cells = |&line: &usize| rules.groups[line].cells.clone();
        lines.extend(grid.rows.iter().chain(&grid.columns).map(cells));
        lines.push(grid.rows.iter().map(cells).enumerate().map(|(at, row)| row[at]).collect());
    }
    let values = |line: &[Cell]| {
        line.iter().fold(Digits::NONE, |all, &cell| all | Digits::one(solution[cell]))
    };
    lines.retain(|line| line.len() == word.len() && values(line).len() == word.len());
    // The fewer of its letters are given, the longer the word stays hidden.
    let givens = |line: &[Cell]| line.iter().filter(|&&cell| problem.givens[cell] != 0).count();
    let identity = problem.identity();
    let numbered = lines.iter().zip(0..);
    let (line, _) = numbered.min_by_key(|&(line, index)| (givens(line), mix(identity ^ index)))?;
    let mut letters = word.to_vec();
    for (&cell, &letter) in line.iter().zip(word) {
        letters[usize::from(solution[cell] - 1)] = letter;
    }
    Some(Spelling::new(letters, Some([line[0].index(), line[line.len() - 1].index()])).hiding(word))
}

/// A band with round ends, round the word.
pub fn ring(canvas: &Canvas, ends: [usize; 2]) -> Path {
    let [first, last] = ends.map(|end| canvas.centre(Cell::new(end)));
    let length = first.distance(last);
    let (across, down) = ((last.x - first.x) / length, (last.y - first.y) / length);
    let from = |end: Point, along: f32, aside: f32| {
        end.shifted(
            canvas.cell * RING,
            along * across - aside * down,
            along * down + aside * across,
        )
    };
    let mut path = Path::polyline([from(first, 0.0, -1.0)]);
    for (end, way) in [(last, 1.0), (first, -1.0)] {
        path.round_corner(from(end, 0.0, -way), from(end, way, -way), from(end, way, 0.0));
        path.round_corner(from(end, way, 0.0), from(end, way, way), from(end, 0.0, way));
    }
    path.close();
    path
}
