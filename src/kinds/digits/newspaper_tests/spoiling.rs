//! Puzzles made wrong on purpose, for the solvers to catch.

use super::cells;
use crate::kinds::digits::DigitPuzzle;
use crate::kinds::{OwnField, Problem, Record};
use serde_json::{Value, json};

/// Records that differ from a proper one in their runs, cages or signs.
pub fn spoiled(puzzle: &DigitPuzzle) -> Vec<Record> {
    let record = puzzle.problem.record();
    let Some(OwnField { name, value: Value::Array(items) }) = record.own.first().cloned() else {
        return vec![];
    };
    let size = record.size;
    let answer = puzzle.problem.line(&puzzle.solution);
    let digit = |cell: usize| u32::from(answer.as_bytes()[cell] - b'0');
    let changed = |change: &dyn Fn(usize, &Value) -> Option<Value>| {
        let value = items.iter().enumerate().filter_map(|(at, item)| change(at, item)).collect();
        Record { own: vec![OwnField { name, value }], ..record.clone() }
    };
    let with = |item: &Value, field: &str, value: Value| {
        let mut item = item.clone();
        item[field] = value;
        Some(item)
    };
    match name {
        "less" => vec![
            changed(&|at, sign| {
                Some(if at == 0 { json!([sign[1], sign[0]]) } else { sign.clone() })
            }),
            changed(&|at, sign| (at % 3 == 0).then(|| sign.clone())),
        ],
        "operations" => {
            let summed = |cage: &Value, more: u32| {
                let total: u32 = cells(cage).into_iter().map(digit).sum();
                with(&with(cage, "op", json!("+"))?, "result", json!(total + more))
            };
            vec![
                changed(&|_, cage| summed(cage, 0)),
                // A cage for each row tells nothing.
                changed(&|row, _| {
                    let cells = Vec::from_iter(row * size..(row + 1) * size);
                    (row < size).then(
                        || json!({ "op": "+", "result": size * (size + 1) / 2, "cells": cells }),
                    )
                }),
                changed(&|at, cage| summed(cage, (at == 0).into())),
            ]
        }
        // The totals of other fillings, and then with one of those taken from the answer.
        "runs" => (0..8)
            .map(|turn| {
                changed(&|at, run| {
                    let turn = if turn == 0 { u32::from(at == 0) } else { turn };
                    let total: u32 =
                        cells(run).into_iter().map(|cell| (digit(cell) + turn - 1) % 9 + 1).sum();
                    with(run, "sum", json!(total))
                })
            })
            .collect(),
        // Killer and Suko are spoiled with the rest of their records.
        "cages" | "region_totals" => vec![],
        _ => panic!("nothing spoils `{name}`"),
    }
}
