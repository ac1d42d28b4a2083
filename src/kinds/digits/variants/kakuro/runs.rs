//! A Kakuro's white squares and totals, as a record has them.

use crate::error::{Error, Result};
use crate::kinds::digits::logic::kakuro::{LONGEST_RUN, Layout, Run};
use crate::kinds::digits::logic::{Cell, CellSet, Role, combinations};
use crate::kinds::digits::puzzle::{DigitProblem, ExtraClues};
use crate::kinds::digits::reading::own_list;
use crate::kinds::digits::regions::CageRecord;
use crate::kinds::reading::{missing, square_name};
use crate::kinds::{DARK, GridSize, OwnField, Record};
use serde_json::json;

const FIELD: &str = "runs";

#[derive(Debug)]
pub struct Runs {
    pub layout: Layout,
    /// In the order of the layout's runs.
    pub totals: Vec<u32>,
    slots: Vec<Option<Cell>>,
}

impl Runs {
    pub fn new(layout: Layout, totals: Vec<u32>) -> Self {
        let mut slots = vec![None; layout.size.area()];
        for (cell, &square) in Cell::range(layout.squares.len()).zip(&layout.squares) {
            slots[square] = Some(cell);
        }
        Self { layout, totals, slots }
    }

    pub fn into_problem(self, blank: DigitProblem) -> DigitProblem {
        DigitProblem { givens: vec![0; self.layout.squares.len()], ..blank }.with_extra(self)
    }

    pub fn read(record: &Record, size: GridSize) -> Result<Self> {
        let layout = read_layout(record, size)?;
        let written: Vec<CageRecord> = own_list(record, FIELD, r#"{"sum": 7, "cells": [8, 9]}"#)?;
        let mut totals = vec![None; layout.runs.len()];
        for (number, mut run) in (1..).zip(written) {
            run.cells.sort_unstable();
            let is_it = |known: &Run| squares_of(&layout, known) == run.cells;
            let Some(index) = layout.runs.iter().position(is_it) else {
                let message =
                    format!("run {number} is not a whole line of two or more white cells");
                return Err(Error::failure(message).hint(
                    "list its cells from one dark cell to the next, counted row by row from 0",
                ));
            };
            let name = run_name(&layout, &layout.runs[index]);
            if totals[index].replace(run.sum).is_some() {
                return Err(Error::failure(format!("{name} has two totals")).hint("remove one"));
            }
            if combinations::making(run.sum as i32, run.cells.len()).is_empty() {
                let count = run.cells.len();
                let message =
                    format!("{name} totals {}, which no {count} different digits do", run.sum);
                return Err(Error::failure(message).hint("check for a mistyped `sum`"));
            }
        }
        let total = |(total, run): (Option<u32>, &Run)| {
            total.ok_or_else(|| {
                Error::failure(format!("{} has no total", run_name(&layout, run)))
                    .hint("add it to `runs`")
            })
        };
        let totals = totals.into_iter().zip(&layout.runs).map(total).collect::<Result<_>>()?;
        Ok(Self::new(layout, totals))
    }
}

fn read_layout(record: &Record, size: GridSize) -> Result<Layout> {
    let clues = record.clues.as_ref().ok_or_else(|| missing("clues"))?;
    let is_white: Vec<bool> = clues.chars().map(|symbol| symbol != DARK).collect();
    if is_white.len() != size.area() {
        let message =
            format!("found {} cells, and {size} kakuro has {}", is_white.len(), size.area());
        return Err(Error::failure(message).hint(
            "`size` is the columns and `height` the rows, with the top row and left column",
        ));
    }
    let layout = Layout::new(size, &is_white);
    let name = |square: Cell| square_name(size, square.index());
    let is_on_the_edge = |&&square: &&Cell| size.moved(square, -1, -1).is_none();
    if let Some(&square) = layout.squares.iter().find(is_on_the_edge) {
        return Err(Error::failure(format!(
            "{} is white, and leaves no room for its total",
            name(square)
        ))
        .hint("write `#` all along the top row and the left column"));
    }
    if !(1..=CellSet::CAPACITY).contains(&layout.squares.len()) {
        let (found, most) = (layout.squares.len(), CellSet::CAPACITY);
        let message = format!("this kakuro has {found} white cells, and up to {most} can be read");
        return Err(Error::failure(message).hint("leave this puzzle out"));
    }
    if let Some(run) = layout.runs.iter().find(|run| run.cells.len() > LONGEST_RUN) {
        let message = format!("{} has more cells than there are digits", run_name(&layout, run));
        return Err(Error::failure(message).hint("check `clues` for a missing `#`"));
    }
    let in_runs: CellSet = layout.runs.iter().flat_map(|run| run.cells.iter().copied()).collect();
    if let Some(cell) = (CellSet::first(layout.squares.len()) - in_runs).iter().next() {
        let message = format!("{} is white, and in no run", name(layout.squares[cell]));
        return Err(Error::failure(message).hint("check `clues` for a misplaced `#`"));
    }
    Ok(layout)
}

fn squares_of(layout: &Layout, run: &Run) -> Vec<usize> {
    run.cells.iter().map(|&cell| layout.squares[cell].index()).collect()
}

fn run_name(layout: &Layout, run: &Run) -> String {
    let way = if run.role == Role::Row { "across" } else { "down" };
    format!("the run {way} from {}", square_name(layout.size, layout.squares[run.cells[0]].index()))
}

/// The field of a record that holds these runs.
pub fn field(runs: Vec<CageRecord>) -> OwnField {
    OwnField { name: FIELD, value: json!(runs) }
}

impl ExtraClues for Runs {
    fn write(&self, record: &mut Record) {
        let written = |(run, &sum)| CageRecord { sum, cells: squares_of(&self.layout, run) };
        record.own.push(field(self.layout.runs.iter().zip(&self.totals).map(written).collect()));
    }

    fn slots(&self) -> Option<&[Option<Cell>]> {
        Some(&self.slots)
    }

    fn identity(&self) -> Vec<u64> {
        let squares = self.layout.squares.iter().map(|square| square.index() as u64);
        squares.chain(self.totals.iter().copied().map(u64::from)).collect()
    }
}
