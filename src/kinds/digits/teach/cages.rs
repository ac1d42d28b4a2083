//! What a Calcudoku's cage asks for, and the ways to make it.

use super::names::{Argument, Names};
use super::ways::{Ways, spelt};
use crate::kinds::digits::logic::{
    Calculation, Digit, DigitStep, DigitTechnique, Operator, Position, each_way,
};
use crate::kinds::digits::operators::printed_sign;
use crate::kinds::digits::words::StepWord::{self, And, Or};
use crate::text::Phrase;
use std::collections::BTreeSet;

pub fn cage_name(names: Names, cage: &Calculation) -> Phrase {
    names.say(StepWord::PlaceCage, [("cell", names.cell(cage.cells[0]))])
}

pub fn argument(names: Names, at: &Position, cage: &Calculation, step: &DigitStep) -> Argument {
    let house = ("house", cage_name(names, cage));
    let cells = ("cells", names.cells(&cage.cells, And));
    let result = ("result", Phrase::from(cage.result.to_string()));
    let equation = match cage.operator {
        Operator::Subtract => names.say(StepWord::EquationOfDifference, [cells, result]),
        Operator::Divide => names.say(StepWord::EquationOfQuotient, [cells, result]),
        Operator::Equal => {
            names.say(StepWord::EquationOfOne, [("cell", cells.1), ("digit", result.1)])
        }
        Operator::Add | Operator::Multiply => {
            let terms = cage.cells.iter().map(|&cell| names.cell(cell));
            let joint = format!(" {} ", printed_sign(cage.operator));
            Phrase::join([Phrase::join(terms, &joint), result.1], " = ")
        }
    };
    let reason = names.say(StepWord::ReasonTotal, [house, ("equation", equation)]);
    let details = if cage.cells.len() > 1 { ways(names, at, cage, step) } else { vec![] };
    Argument { reason, details }
}

fn ways(names: Names, at: &Position, cage: &Calculation, step: &DigitStep) -> Vec<Phrase> {
    let sign = &printed_sign(cage.operator);
    let mut in_order = BTreeSet::new();
    if !each_way(at, cage, &mut |way| in_order.extend([way.to_vec()])) {
        return vec![];
    }
    if !cage.operator.takes_many() {
        // Two cells are soon tried both ways round, and the larger digit must be written first.
        let larger_first = |way: &Vec<Digit>| [way[0].max(way[1]), way[0].min(way[1])];
        let pairs: BTreeSet<[Digit; 2]> = in_order.iter().map(larger_first).collect();
        let ways = names.list(pairs.iter().map(|pair| spelt(pair, |_| sign)), Or);
        return vec![names.say(StepWord::SumWays, [("ways", ways)])];
    }
    let options = cage.cells.iter().map(|&cell| at.options(cell)).collect();
    let ways = Ways { in_order, options, first_taken: cage.cells.len(), sign };
    match step.technique {
        // Pointing from a part of the cage rests on which cell holds which digit.
        DigitTechnique::CagePointing => {
            Vec::from_iter(ways.all_told(names, step.cells != cage.cells))
        }
        _ => ways.told(names),
    }
}
