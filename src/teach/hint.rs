//! The least that gets a stuck solver moving.

use crate::kinds::Problem;
use crate::logic::{Candidate, Level, Position, Rules, Step, ladder};

/// The steps that lead past the first hard place to a digit.
#[derive(Debug)]
pub struct Hint {
    pub steps: Vec<Step>,
    pub frees: Option<Candidate>,
}

impl Hint {
    /// The first step above easy; in an easy puzzle, the first of its hardest technique.
    pub fn find(problem: &Problem, rules: &Rules) -> Option<Self> {
        let path = problem.path(rules);
        // A key's cells have no row and column to be named by.
        let in_key = |step: &Step| {
            rules.link.iter().any(|link| step.placed.is_some_and(|p| link.key.contains(&p.cell)))
        };
        let hardest = path.iter().filter(|step| !in_key(step)).map(|step| step.technique).max()?;
        let is_hard = |step: &Step| {
            !in_key(step) && (step.technique == hardest || step.technique.level() > Level::Easy)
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
