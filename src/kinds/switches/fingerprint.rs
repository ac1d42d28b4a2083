//! A number that a puzzle shares with every turn and reflection of itself.

use super::logic::number_in_order;
use super::problem::SwitchProblem;
use crate::hash;
use crate::kinds::{GridSize, Problem};

pub fn fingerprint(problem: &SwitchProblem) -> u64 {
    let record = problem.record();
    let symbols = record.clues.or(record.regions).unwrap_or_default().into_bytes();
    let flips = [(false, false), (false, true), (true, false), (true, true)];
    let views = flips.into_iter().flat_map(|flips| [(flips, false), (flips, true)]);
    let number = |(flips, is_transposed)| {
        let (columns, mut view) = view(&symbols, problem.size(), flips, is_transposed);
        if problem.clues.has_interchangeable_symbols() {
            number_in_order(&mut view, b".");
        }
        let kind = hash::words_in(record.kind.as_bytes());
        hash::of_words(kind.chain([columns as u64]).chain(hash::words_in(&view)))
    };
    views.map(number).min().unwrap_or(0)
}

/// One of the eight ways to read a grid, and the length of its rows.
fn view(
    symbols: &[u8],
    GridSize { columns, rows }: GridSize,
    (is_upside_down, is_mirrored): (bool, bool),
    is_transposed: bool,
) -> (usize, Vec<u8>) {
    let symbol = |index: usize| {
        let (row, column) = match is_transposed {
            true => (index % rows, index / rows),
            false => (index / columns, index % columns),
        };
        let row = if is_upside_down { rows - 1 - row } else { row };
        let column = if is_mirrored { columns - 1 - column } else { column };
        symbols[row * columns + column]
    };
    (if is_transposed { rows } else { columns }, (0..symbols.len()).map(symbol).collect())
}
