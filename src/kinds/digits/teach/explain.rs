//! Steps as data, each with an English sentence that can be followed on paper.

use super::names::Names;
use super::narrator::DigitNarrator;
use super::{Taught, hint, route};
use crate::kinds::digits::DigitProblem;
use crate::kinds::digits::logic::{self, Candidate, Position, Step};
use crate::kinds::help::typed;
use crate::kinds::{self, CellDigit, NextSteps, Symbols};
use crate::text::Words;

/// The path of a proper problem.
pub fn explain(variant: &dyn Taught, problem: &DigitProblem) -> Vec<kinds::Step> {
    let rules = problem.rules();
    described(variant, problem, Position::new(&rules, &problem.givens), problem.path(&rules))
}

/// The steps to one more digit, once the right `entries` have been made.
pub fn next_steps(
    variant: &dyn Taught,
    problem: &DigitProblem,
    entries: impl Iterator<Item = Candidate>,
    symbols: &Symbols,
) -> NextSteps {
    let rules = problem.rules();
    // They are placed, not given: a unique rectangle may run through them.
    let mut position = Position::new(&rules, &problem.givens);
    entries.filter(|entry| problem.givens[entry.cell] == 0).for_each(|entry| position.place(entry));
    let legs = route::to_next_placement(&position).unwrap_or_default();
    let names = Names { variant, rules: &rules, symbols, words: Words::english() };
    let lines = hint::lines(names, position.clone(), &legs);
    NextSteps {
        sentences: lines.iter().map(|line| typed(&line.to_string())).collect(),
        steps: described(
            variant,
            problem,
            position,
            legs.into_iter().map(|leg| leg.step).collect(),
        ),
    }
}

fn described(
    variant: &dyn Taught,
    problem: &DigitProblem,
    mut position: Position,
    steps: Vec<Step>,
) -> Vec<kinds::Step> {
    let rules = position.rules;
    let names = Names { variant, rules, symbols: &Symbols::Digits, words: Words::english() };
    let mark = |&Candidate { cell, digit }: &Candidate| CellDigit {
        cell: problem.place_of(cell),
        row: rules.sites[cell].row + 1,
        column: rules.sites[cell].column + 1,
        digit,
        side: None,
    };
    let describe = |step: Step| {
        let text = DigitNarrator { names, at: &position, step: &step }.in_full();
        position.apply(&step);
        kinds::Step {
            technique: logic::described(rules.grading, step.technique),
            text: typed(&text.to_string()),
            cells: step.cells.iter().map(|&cell| problem.place_of(cell)).collect(),
            digits: step.digits.iter().collect(),
            placements: step.placed.iter().map(mark).collect(),
            eliminations: step.struck.iter().map(mark).collect(),
        }
    };
    steps.into_iter().map(describe).collect()
}
