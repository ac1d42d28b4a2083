//! The least that gets a stuck solver moving.

use super::{DigitWord, cell_name, cell_names};
use crate::kinds::digits::DigitProblem;
use crate::kinds::digits::logic::{self, Candidate, Evidence, Position, Rules, Step, ladder};
use crate::kinds::{Level, Symbols};
use crate::text::{Inline, Words};

/// A hint that needs more steps than this shows the first and the last few.
const MOST_STEPS: usize = 4;

/// A problem's hint, in the book's words and symbols.
pub fn hint(problem: &DigitProblem, symbols: Symbols, words: &Words) -> Vec<Inline> {
    let rules = problem.rules();
    let Some(Hint { steps, frees }) = Hint::find(problem, &rules) else {
        return vec![words.get(DigitWord::HintNone).into()];
    };
    let mut sentences: Vec<String> =
        steps.iter().map(|step| sentence(step, &rules, symbols, words)).collect();
    sentences.dedup();
    if sentences.len() > MOST_STEPS {
        sentences.splice(1..sentences.len() + 1 - MOST_STEPS, ["…".into()]);
    }
    let steps = sentences.join(" ");
    let Some(Candidate { cell, digit }) = frees else { return vec![steps.into()] };
    let value = symbols.inline(digit);
    let cell = cell_name(&rules, cell, words).into();
    let mut runs = vec![format!("{steps} ").into()];
    runs.extend(words.fill_runs(DigitWord::HintFrees, &[("cell", cell), ("digit", value)]));
    runs
}

fn sentence(step: &Step, rules: &Rules, symbols: Symbols, words: &Words) -> String {
    let mut technique = words.get(step.technique).to_owned();
    if let Evidence::Sum(index) = step.evidence {
        if let Some(sum) = rules.constraints[index].as_sum().filter(|sum| sum.taken.is_empty()) {
            technique += &format!(" (=\u{a0}{})", sum.total);
        }
    } else if step.placed.is_none() {
        // A pattern of a few digits is far easier to find when they are named.
        let digits: Option<Vec<String>> =
            step.digits.iter().map(|digit| symbols.text(digit)).collect();
        if let Some(digits) = digits {
            technique += &format!(" ({})", digits.join(", "));
        }
    }
    let cells = cell_names(rules, step.cells.iter().copied(), words);
    words.fill(DigitWord::HintStep, &[("technique", &technique), ("cells", &cells)])
}

/// The steps that lead past the first hard place to a digit.
#[derive(Debug)]
pub struct Hint {
    pub steps: Vec<Step>,
    pub frees: Option<Candidate>,
}

impl Hint {
    /// The first step above easy; in an easy puzzle, the first of its hardest technique.
    pub fn find(problem: &DigitProblem, rules: &Rules) -> Option<Self> {
        let path = problem.path(rules);
        let can_be_named =
            |step: &Step| step.placed.is_none_or(|placed| rules.is_in_a_grid(placed.cell));
        let hardest =
            path.iter().filter(|step| can_be_named(step)).map(|step| step.technique).max()?;
        let is_hard = |step: &Step| {
            can_be_named(step)
                && (step.technique == hardest || logic::level_of(step.technique) > Level::Easy)
        };
        let first = path.iter().position(is_hard)?;
        let Some(last) = (first..path.len()).find(|&at| path[at].placed.is_some()) else {
            return Some(Self { steps: vec![path[first].clone()], frees: None });
        };
        let mut stuck = Position::new(rules, &problem.givens);
        path[..first].iter().for_each(|step| stuck.apply(step));
        // The path takes every step on offer, and many lead nowhere. Drop those.
        let mut steps = path[first..=last].to_vec();
        for index in (0..steps.len() - 1).rev() {
            let mut fewer = steps.clone();
            fewer.remove(index);
            if still_follow(stuck.clone(), &fewer) {
                steps = fewer;
            }
        }
        if steps.len() > 1 {
            steps.pop();
        }
        Some(Self { steps, frees: path[last].placed })
    }
}

fn still_follow(mut position: Position, steps: &[Step]) -> bool {
    steps.iter().all(|step| {
        let is_same = |found: &Step| {
            (&found.cells, found.placed) == (&step.cells, step.placed)
                && step.struck.iter().all(|mark| found.struck.contains(mark))
        };
        let follows = ladder::find_all(&position, step.technique).iter().any(is_same);
        position.apply(step);
        follows
    })
}
