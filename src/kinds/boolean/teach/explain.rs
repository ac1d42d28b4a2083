//! Steps as data, each with an English sentence that can be followed on paper.

use super::narrator::BooleanNarrator;
use crate::kinds::boolean::logic::ladder::path_until;
use crate::kinds::boolean::logic::route::Router;
use crate::kinds::boolean::logic::{
    self, BooleanStep, Cell, GridPlace, Position, Setting, Spot, State, Variable,
};
use crate::kinds::boolean::progress::Progress;
use crate::kinds::boolean::puzzle::{BooleanProblem, BooleanPuzzle};
use crate::kinds::help::typed;
use crate::kinds::{self, Advice, CellDigit, NextSteps, Side};
use crate::text::Words;
use itertools::Itertools;

/// Whether a setting is part of the answer, and not only a note of what is ruled out.
fn is_entry(problem: &BooleanProblem, setting: Setting) -> bool {
    setting.is_on || problem.kind.off_is_entry
}

/// The variable of a step's first entry, if it makes any.
pub fn entry_in(problem: &BooleanProblem, step: &BooleanStep) -> Option<Variable> {
    let entry = step.settings.iter().find(|&&setting| is_entry(problem, setting));
    entry.map(|setting| setting.variable)
}

/// The steps to one more entry; none if the techniques do not reach one.
pub fn to_next_entry(problem: &BooleanProblem, at: &dyn Position) -> Vec<BooleanStep> {
    let ladder = problem.clues.ladder();
    let steps = path_until(at, ladder, |step| entry_in(problem, step).is_some());
    let Some(last) = steps.last() else { return vec![] };
    let Some(goal) = entry_in(problem, last) else { return vec![] };
    Router { ladder, routine: &[] }.pruned(at, &steps, goal, last)
}

pub fn advise(puzzle: &BooleanPuzzle, progress: Progress) -> Advice {
    if !progress.mistakes.is_empty() {
        return Advice::Mistakes(progress.mistakes);
    }
    let problem = &puzzle.problem;
    let mut at = problem.clues.start();
    at.set_if_open(&progress.settings);
    let is_missing = |&setting: &Setting| {
        is_entry(problem, setting) && at.states()[setting.variable] == State::Open
    };
    if !puzzle.entries().iter().any(is_missing) {
        return Advice::Solved;
    }
    let steps = described(problem, &to_next_entry(problem, &*at));
    let sentences = steps.iter().map(|step| step.text.clone()).collect();
    Advice::Next(NextSteps { sentences, steps })
}

/// The cells that a place covers, or that it is a corner of.
pub fn cells_of(problem: &BooleanProblem, place: GridPlace) -> Vec<Cell> {
    match place {
        GridPlace::Nowhere | GridPlace::Margin => vec![],
        GridPlace::Cell(cell) | GridPlace::Corner(cell, _) => vec![cell],
        GridPlace::Lines(lines) => lines.cells(problem.size()).collect(),
        GridPlace::Regions(set) => problem.clues.regions_in(set).concat(),
    }
}

pub fn described(problem: &BooleanProblem, steps: &[BooleanStep]) -> Vec<kinds::Step> {
    let narrator = BooleanNarrator { problem, words: Words::english() };
    let describe = |step: &BooleanStep| {
        let places = [step.reason.place, step.reason.other].into_iter();
        let cells = places.flat_map(|place| cells_of(problem, place)).map(Cell::index);
        let (entries, notes) = step.settings.iter().partition(|&&it| is_entry(problem, it));
        let marks = |settings: Vec<Setting>| settings.iter().map(|&it| mark(problem, it)).collect();
        kinds::Step {
            technique: logic::described(step.technique),
            text: typed(&narrator.in_full(step).to_string()),
            cells: cells.sorted_unstable().dedup().collect(),
            digits: vec![],
            placements: marks(entries),
            eliminations: marks(notes),
        }
    };
    steps.iter().map(describe).collect()
}

fn mark(problem: &BooleanProblem, setting: Setting) -> CellDigit {
    let size = problem.size();
    let spot = problem.clues.spot(setting.variable);
    let (digit, side) = match spot {
        Spot::Cell(_) => (u8::from(setting.is_on || !is_entry(problem, setting)), None),
        Spot::Side(_, logic::CellSide::Top) => (1, Some(Side::Top)),
        Spot::Side(_, logic::CellSide::Right) => (1, Some(Side::Right)),
        Spot::Side(_, logic::CellSide::Bottom) => (1, Some(Side::Bottom)),
        Spot::Side(_, logic::CellSide::Left) => (1, Some(Side::Left)),
        Spot::Bridge { from, to, is_second } => {
            let is_across = size.site(from).row == size.site(to).row;
            (1 + u8::from(is_second), Some(if is_across { Side::Right } else { Side::Bottom }))
        }
    };
    let site = size.site(spot.cell());
    CellDigit { cell: spot.cell().index(), row: site.row + 1, column: site.column + 1, digit, side }
}
