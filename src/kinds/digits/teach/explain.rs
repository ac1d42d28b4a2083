//! Help with one puzzle. Its steps are data, each with an English sentence to follow on paper.

use super::names::{Names, cell_name};
use super::narrator::DigitNarrator;
use super::{hint, route};
use crate::error::Result;
use crate::kinds::digits::logic::{self, Candidate, Cell, DigitStep, Position};
use crate::kinds::digits::puzzle::{DigitProblem, DigitPuzzle};
use crate::kinds::help::typed;
use crate::kinds::{
    self, Advice, CellDigit, Hint, Mistake, NextSteps, SYMBOLS, Symbols, Technique, Tutor,
};
use crate::text::Words;

impl Tutor for DigitPuzzle {
    fn hint(&self, symbols: &Symbols, words: &Words) -> Hint {
        hint::hint(&self.problem, symbols, words)
    }

    fn advise(&self, progress: &str, symbols: &Symbols) -> Result<Advice> {
        let problem = &self.problem;
        let rules = problem.rules();
        let mut entries = vec![];
        let mut mistakes = vec![];
        for (place, (&slot, entry)) in problem.slots().iter().zip(progress.bytes()).enumerate() {
            let Some(cell) = slot.filter(|_| entry != SYMBOLS[0]) else { continue };
            let digit = self.solution[cell];
            if entry == SYMBOLS[usize::from(digit)] {
                entries.push(Candidate { cell, digit });
            } else {
                let name = typed(&cell_name(&rules, cell, Words::english()));
                mistakes.push(Mistake { place, name, is_given: problem.givens[cell] != 0 });
            }
        }
        let is_filled = |&cell: &Cell| {
            problem.givens[cell] != 0 || entries.iter().any(|entry| entry.cell == cell)
        };
        Ok(if !mistakes.is_empty() {
            Advice::Mistakes(mistakes)
        } else if problem.slots().iter().flatten().all(is_filled) {
            Advice::Solved
        } else {
            Advice::Next(next_steps(problem, entries, symbols))
        })
    }

    fn steps(&self) -> Vec<kinds::Step> {
        let rules = self.problem.rules();
        described(
            &self.problem,
            Position::new(&rules, &self.problem.givens),
            self.problem.path(&rules),
        )
    }

    fn techniques(&self) -> Vec<Technique> {
        let rules = self.problem.rules();
        let path = self.problem.path(&rules);
        path.iter().map(|step| logic::described(rules.grading, step.technique)).collect()
    }
}

/// The steps to one more digit, once the right `entries` have been made.
fn next_steps(problem: &DigitProblem, entries: Vec<Candidate>, symbols: &Symbols) -> NextSteps {
    let rules = problem.rules();
    // They are placed, not given: a unique rectangle may run through them.
    let mut position = Position::new(&rules, &problem.givens);
    let new = entries.into_iter().filter(|entry| problem.givens[entry.cell] == 0);
    new.for_each(|entry| position.place(entry));
    let legs = route::to_next_placement(&position).unwrap_or_default();
    let names =
        Names { kind: problem.definition(), rules: &rules, symbols, words: Words::english() };
    let lines = hint::lines(names, position.clone(), &legs);
    NextSteps {
        sentences: lines.iter().map(|line| typed(&line.to_string())).collect(),
        steps: described(problem, position, legs.into_iter().map(|leg| leg.step).collect()),
    }
}

fn described(
    problem: &DigitProblem,
    mut position: Position,
    steps: Vec<DigitStep>,
) -> Vec<kinds::Step> {
    let (kind, rules) = (problem.definition(), position.rules);
    let names = Names { kind, rules, symbols: &Symbols::Digits, words: Words::english() };
    let mark = |&Candidate { cell, digit }: &Candidate| CellDigit {
        cell: problem.place_of(cell),
        row: rules.sites[cell].row + 1,
        column: rules.sites[cell].column + 1,
        digit,
        side: None,
    };
    let describe = |step: DigitStep| {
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
