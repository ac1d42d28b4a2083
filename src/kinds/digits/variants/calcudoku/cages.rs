//! A Calcudoku's cages, as a record has them.

use super::setting;
use crate::error::{Error, Result, quoted};
use crate::kinds::digits::logic::{Calculation, Cell, CellSet, Operator};
use crate::kinds::digits::operators::{operator_of, typed_sign};
use crate::kinds::digits::puzzle::{DigitProblem, ExtraClues};
use crate::kinds::digits::reading::own_list;
use crate::kinds::reading::square_name;
use crate::kinds::{GridSize, OwnField, Record, Settings};
use crate::named::counted;
use serde::Deserialize;
use serde_json::{Value, json};

const FIELD: &str = "operations";

/// In the order of their first cells.
#[derive(Debug)]
pub struct Calculations(pub Vec<Calculation>);

#[derive(Deserialize)]
struct WrittenCage {
    op: String,
    result: u32,
    cells: Vec<usize>,
}

impl Calculations {
    pub fn of(problem: &DigitProblem) -> &[Calculation] {
        problem.extra::<Self>().map_or(&[], |cages| &cages.0)
    }
}

pub fn read(record: &Record, problem: DigitProblem) -> Result<DigitProblem> {
    let size = problem.grid_size();
    let written: Vec<WrittenCage> =
        own_list(record, FIELD, r#"{"op": "*", "result": 24, "cells": [0, 4]}"#)?;
    let mut cages = vec![];
    let mut covered = CellSet::NONE;
    for (number, written) in (1..).zip(written) {
        let cage = written.checked(number, size)?;
        for &cell in &cage.cells {
            if covered.contains(cell) {
                let name = square_name(size, cell.index());
                let message = format!("cage {number} holds {name}, which is in a cage already");
                return Err(Error::failure(message).hint("list each cell once"));
            }
            covered.insert(cell);
        }
        cages.push(cage);
    }
    if let Some(cell) = size.cells().find(|&cell| !covered.contains(cell)) {
        let message = format!("{} is in no cage", square_name(size, cell.index()));
        return Err(Error::failure(message).hint(format!("add cell {} to `{FIELD}`", cell.index())));
    }
    cages.sort_by_key(|cage| cage.cells[0]);
    Ok(problem.with_extra(Calculations(cages)))
}

impl WrittenCage {
    fn checked(mut self, number: usize, size: GridSize) -> Result<Calculation> {
        let fault = |cause: String| Error::failure(format!("cage {number} {cause}"));
        if let Some(cell) = self.cells.iter().find(|&&cell| cell >= size.area()) {
            return Err(fault(format!("holds cell {cell}, which is outside the grid"))
                .hint(format!("count the cells row by row, from 0 to {}", size.area() - 1)));
        }
        self.cells.sort_unstable();
        let cells: Vec<Cell> = self.cells.into_iter().map(Cell::new).collect();
        let most = Calculation::MOST_CELLS;
        if cells.len() > most || !size.is_connected(&cells.iter().copied().collect()) {
            return Err(
                fault(format!("is not 1 to {most} connected cells")).hint("check its `cells`")
            );
        }
        let Some(operator) = operator_of(&self.op) else {
            return Err(fault(format!("has the unknown operation {}", quoted(&self.op)))
                .hint("use +, -, * or /, or = for a lone cell"));
        };
        // A lone cell's sum and product are its digit.
        let is_lone = cells.len() == 1 && operator.takes_many();
        let operator = if is_lone { Operator::Equal } else { operator };
        if !operator.suits(cells.len()) {
            return Err(fault(format!(
                "has {} and the operation {}",
                counted(cells.len(), "cell"),
                self.op
            ))
            .hint("- and / are for two cells, and = for one"));
        }
        Ok(Calculation { cells, operator, result: self.result })
    }
}

/// The field of a record that holds `cages`.
pub fn field(cages: &[Calculation]) -> OwnField {
    let written = |cage: &Calculation| {
        let cells: Value = cage.cells.iter().map(|cell| cell.index()).collect();
        json!({ "op": typed_sign(cage.operator), "result": cage.result, "cells": cells })
    };
    OwnField { name: FIELD, value: cages.iter().map(written).collect() }
}

impl ExtraClues for Calculations {
    fn write(&self, record: &mut Record) {
        record.own.push(field(&self.0));
    }

    fn meets(&self, settings: &Settings) -> bool {
        let allowed = setting::operators(setting::option(settings));
        self.0
            .iter()
            .all(|cage| cage.operator == Operator::Equal || allowed.contains(&cage.operator))
    }

    fn identity(&self) -> Vec<u64> {
        let mut words = vec![];
        for cage in &self.0 {
            words.extend(cage.cells.iter().map(|cell| cell.index() as u64));
            words.push(u64::from(cage.result) << 32 | (cage.operator as u64) << 16);
        }
        words
    }
}
