//! A number that a puzzle shares with every turn and reflection of itself.

use super::logic::number_in_order;
use super::puzzle::BooleanProblem;
use crate::hash;
use crate::kinds::{GridSize, Problem};
use itertools::iproduct;

pub fn fingerprint(problem: &BooleanProblem) -> u64 {
    let record = problem.record();
    let symbols = record.clues.or(record.regions).unwrap_or_default().into_bytes();
    let GridSize { columns, rows } = problem.size();
    let number = |(is_upside_down, is_mirrored, is_transposed)| {
        let width = if is_transposed { rows } else { columns };
        let symbol = |index: usize| {
            let (down, across) = (index / width, index % width);
            let (row, column) = if is_transposed { (across, down) } else { (down, across) };
            let row = if is_upside_down { rows - 1 - row } else { row };
            let column = if is_mirrored { columns - 1 - column } else { column };
            symbols[row * columns + column]
        };
        let mut view: Vec<u8> = (0..symbols.len()).map(symbol).collect();
        if problem.clues.has_interchangeable_symbols() {
            number_in_order(&mut view, b".");
        }
        let kind = hash::words_in(record.kind.as_bytes());
        hash::of_words(kind.chain([width as u64]).chain(hash::words_in(&view)))
    };
    iproduct!([false, true], [false, true], [false, true]).map(number).min().unwrap_or(0)
}
