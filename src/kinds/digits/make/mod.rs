//! The ways of making a puzzle that the kinds share: digging, fitting a pattern, and deriving.

mod derive;
mod fit;
mod job;

pub use derive::Shuffle;
pub use job::{DigitJob, images, orbits};

use super::DigitProblem;
use super::logic::dig::{Dug, dig};
use super::logic::{self, CellSet, ClueTester, Grid, Rules, Solutions, Technique, count, rungs_of};
use super::puzzle::DigitPuzzle;
use crate::kinds::{Attempt, Budget, Exhausted, Level, SeededRng, Wish};
use job::Source;
use rand::seq::IndexedRandom;

/// The techniques that turn up as the hardest step in most dug grids.
pub const COMMON_TECHNIQUES: &[Technique] = {
    use Technique::*;
    &[
        NakedSingle,
        HiddenSingle,
        Pointing,
        Claiming,
        NakedPair,
        HiddenPair,
        NakedTriple,
        XWing,
        XyWing,
    ]
};

pub(super) fn fill(
    problem: DigitProblem,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Result<Option<(DigitProblem, Grid)>, Exhausted> {
    let solution = count::random_solution(&problem.rules(), &problem.givens, rng, budget)?;
    Ok(solution.map(|solution| (problem, solution)))
}

/// One try at a puzzle whose only clues are givens.
pub(super) fn attempt(
    job: &DigitJob,
    wish: Wish,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Attempt {
    let variant = job.blank.variant();
    let filled = match &job.source {
        Source::Derive { originals, suitable } => {
            let Some(&index) = suitable.choose(rng) else { return Ok(None) };
            let givens = originals.values(index);
            let Some(level) = originals.level(index) else {
                return dig_or_fit(
                    job,
                    wish,
                    job.blank.clone(),
                    derive::shuffle_grid(&job.blank, &givens, rng),
                    rng,
                    budget,
                );
            };
            // Only the givens are kept, so it is solved again.
            let problem = DigitProblem { givens, ..job.blank.clone() };
            let Solutions::One(solution) = problem.solutions()? else {
                unreachable!("an original is proved before it is added")
            };
            let disguise = derive::disguise(&DigitPuzzle { problem, solution }, rng, budget)?;
            return Ok(disguise.map(|puzzle| puzzle.at_level(level)));
        }
        Source::Dig | Source::Fit(_) => variant.fill(job, rng, budget)?,
    };
    let Some((problem, solution)) = filled else { return Ok(None) };
    dig_or_fit(job, wish, problem, solution, rng, budget)
}

/// Chooses the givens of a problem that has none yet.
fn dig_or_fit(
    job: &DigitJob,
    wish: Wish,
    mut problem: DigitProblem,
    mut solution: Grid,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Attempt {
    let rules = problem.rules();
    let dug = match &job.source {
        Source::Fit(patterns) => {
            // The stream is the attempt's number, so the patterns take turns.
            let pattern = patterns[(rng.get_stream() % patterns.len() as u64) as usize];
            let fits = fit::fit(&rules, &pattern, &mut solution, job.aim, rng, budget)?;
            fits.then_some(Dug { given: pattern, minutes: None })
        }
        _ => dig(&rules, &solution, job.brief(wish), rng, budget)?,
    };
    let Some(Dug { given, minutes }) = dug else { return Ok(None) };
    problem.givens = given.keep(&solution);
    if !problem.variant().needs_its_rule(&problem, budget)? {
        return Ok(None);
    }
    let level = match job.level {
        Some(level) => level,
        None => level_of(
            &rules,
            &solution,
            &given,
            logic::level_of(rules.grading, job.aim.ceiling),
            budget,
        )?,
    };
    Ok(Some(DigitPuzzle { problem, solution }.at_level(level).with_effort(minutes)))
}

/// The level of a puzzle that is no harder than `top`.
fn level_of(
    rules: &Rules,
    solution: &Grid,
    given: &CellSet,
    top: Level,
    budget: &mut Budget,
) -> Result<Level, Exhausted> {
    let tester = ClueTester::new(rules, solution);
    for &level in top.and_below().iter().filter(|&&level| level < top) {
        if tester.finishes(given, rungs_of(rules.grading, level).last, budget)? {
            return Ok(level);
        }
    }
    Ok(top)
}
