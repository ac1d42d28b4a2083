//! What a Calcudoku's cage asks for, and the ways to make it.

use super::StepWord::{self, And, Or};
use super::names::Names;
use super::narrator::Argument;
use crate::kinds::digits::logic::{
    Calculation, Digit, Digits, Operator, Position, Step, Technique, each_way,
};
use crate::kinds::operators::printed_sign;
use crate::text::Phrase;
use std::collections::BTreeSet;

/// More ways than this are not listed.
const MOST_WAYS: usize = 8;

/// A digit for each cell of a cage.
type Way = Vec<Digit>;

pub fn cage_name(names: Names, cage: &Calculation) -> Phrase {
    names.say(StepWord::PlaceCage, [("cell", names.cell(cage.cells[0]))])
}

pub fn argument(names: Names, at: &Position, cage: &Calculation, step: &Step) -> Argument {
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
            Phrase::join([Phrase::join(terms, &joint(cage)), result.1], " = ")
        }
    };
    let reason = names.say(StepWord::ReasonTotal, [house, ("equation", equation)]);
    let details = if cage.cells.len() > 1 { ways(names, at, cage, step) } else { vec![] };
    Argument { reason, details }
}

fn joint(cage: &Calculation) -> String {
    format!(" {} ", printed_sign(cage.operator))
}

/// So listed that a reader can see which marks are in none of them.
fn ways(names: Names, at: &Position, cage: &Calculation, step: &Step) -> Vec<Phrase> {
    let mut in_order = BTreeSet::<Way>::new();
    each_way(at, cage, &mut |way| in_order.extend([way.to_vec()]));
    // The larger digit comes first where that matters.
    let has_an_order = !cage.operator.suits(3);
    let sorted = |way: &Way| {
        let mut way = way.clone();
        way.sort_unstable_by(
            |one, other| if has_an_order { other.cmp(one) } else { one.cmp(other) },
        );
        way
    };
    let in_any_order: BTreeSet<Way> = in_order.iter().map(sorted).collect();
    let say = |key, ways: &BTreeSet<Way>| {
        let spelt =
            |way: &Way| Phrase::join(way.iter().map(|&digit| names.digit(digit)), &joint(cage));
        names.say(key, [("ways", names.list(ways.iter().map(spelt), Or))])
    };
    let used: Digits = in_any_order.iter().flatten().copied().collect();
    // Each cell keeps just those of its marks that are in some way, wherever in it.
    let is_plain = cage.cells.iter().enumerate().all(|(place, &cell)| {
        in_order.iter().map(|way| way[place]).collect::<Digits>() == at.options(cell) & used
    });
    // Pointing from a part of the cage rests on which cell holds which digit.
    let is_order_needed = step.cells != cage.cells;
    let some_go =
        (step.technique != Technique::CagePointing).then(|| names.say(StepWord::SumManyWays, []));
    if in_any_order.len() > MOST_WAYS {
        some_go.into_iter().collect()
    } else if has_an_order || is_plain && !is_order_needed {
        vec![say(StepWord::SumWays, &in_any_order)]
    } else if in_order.len() <= MOST_WAYS {
        vec![say(StepWord::SumWaysInOrder, &in_order)]
    } else {
        [say(StepWord::SumWays, &in_any_order)].into_iter().chain(some_go).collect()
    }
}
