//! Solving as a person would: always the first technique that makes progress.

use super::{Budget, Candidate, CellSet, Constraint, DigitStep, Exhausted, Position, Rules};
use super::{DigitTechnique, techniques};
use crate::techniques::Easier;
use std::ops::ControlFlow;

/// The first step that `technique` offers.
pub fn find(position: &Position, technique: DigitTechnique) -> Option<DigitStep> {
    first_step(position, technique, Easier::Untried)
}

fn first_step(position: &Position, technique: DigitTechnique, easier: Easier) -> Option<DigitStep> {
    let mut first = None;
    let _ = techniques::search(position, technique, easier, &mut |step| {
        first = Some(step);
        ControlFlow::Break(())
    });
    first
}

/// Every step that `technique` offers.
pub fn find_all(position: &Position, technique: DigitTechnique) -> Vec<DigitStep> {
    let mut steps = vec![];
    let _ = techniques::search(position, technique, Easier::Untried, &mut |step| {
        steps.push(step);
        ControlFlow::Continue(())
    });
    steps
}

/// The step that strikes every mark which cannot help to meet one constraint. `id` is its index.
pub fn constraint_step(position: &Position, id: usize) -> Option<DigitStep> {
    match &position.rules.constraints[id] {
        Constraint::Sum(sum) => techniques::combination(position, id, sum),
        Constraint::Inequality(sign) => techniques::inequalities::step(position, *sign),
        Constraint::Calculation(cage) => techniques::calculations::step(position, id, cage, None),
        Constraint::Substitution(_) => None,
    }
}

/// The step that `technique` finds in one constraint. A run or a cage yields more to some than to
/// others.
pub fn step_in(position: &Position, id: usize, technique: DigitTechnique) -> Option<DigitStep> {
    match &position.rules.constraints[id] {
        Constraint::Calculation(cage) => {
            techniques::calculations::step(position, id, cage, Some(technique))
        }
        Constraint::Sum(sum) if sum.technique != technique => {
            techniques::runs::step(position, id, sum, technique)
        }
        _ => constraint_step(position, id),
    }
}

/// The step that a solver takes next.
pub fn next_step(position: &Position) -> Option<DigitStep> {
    if position.is_solved() {
        return None;
    }
    let mut ladder = position.rules.ladder.iter();
    ladder.find_map(|&technique| first_step(position, technique, Easier::Exhausted))
}

/// Solves as far as the techniques reach, and returns the steps.
pub fn path(position: &mut Position) -> Vec<DigitStep> {
    std::iter::from_fn(|| next_step(position).inspect(|step| position.apply(step))).collect()
}

/// Places singles until none is left, and keeps no steps.
pub fn place_all_singles(position: &mut Position) {
    while place_naked_singles(position) || place_hidden_singles(position) {}
}

/// Applies techniques up to `ceiling` until the `goal` cells are filled or nothing applies.
/// Keeps no steps, so it is much quicker than [`path`]. Returns whether it reached the goal.
pub fn advance(
    position: &mut Position,
    goal: &CellSet,
    ceiling: DigitTechnique,
    budget: &mut Budget,
) -> Result<bool, Exhausted> {
    let rules = position.rules;
    let sweep = sweep_work(rules);
    budget.spend(sweep * 4)?;
    loop {
        if (position.open & *goal).is_empty() {
            return Ok(true);
        }
        budget.spend(sweep)?;
        if place_naked_singles(position)
            || (ceiling > DigitTechnique::NakedSingle && place_hidden_singles(position))
        {
            continue;
        }
        let mut untried =
            rules.ladder.iter().skip(2).take_while(|&&technique| technique <= ceiling);
        loop {
            let Some(&technique) = untried.next() else { return Ok(false) };
            budget.spend(sweep * techniques::cost(technique))?;
            if let Some(step) = first_step(position, technique, Easier::Exhausted) {
                position.apply(&step);
                break;
            }
        }
    }
}

/// What one look round the grid for singles costs, in a budget's units.
pub(crate) fn sweep_work(rules: &Rules) -> usize {
    rules.sites.len() / 16 + 1
}

fn place_naked_singles(position: &mut Position) -> bool {
    let mut placed = false;
    position.naked.iter().for_each(|cell| {
        if let Some(digit) = position.marks(cell).single() {
            position.place(Candidate { cell, digit });
            placed = true;
        }
    });
    placed
}

fn place_hidden_singles(position: &mut Position) -> bool {
    let rules = position.rules;
    let mut placed = false;
    for &house in &rules.houses {
        for digit in position.lone[house].iter() {
            if let Some(cell) = position.cells_at(house, position.places_of(house, digit)).next() {
                position.place(Candidate { cell, digit });
                placed = true;
            }
        }
    }
    placed
}
