//! The ways of making a puzzle that the kinds share: digging, fitting a pattern, and deriving.

mod derive;
mod dig;
mod fit;
mod job;
mod polyomino;

pub use derive::Shuffle;
pub use job::{Aim, DigitJob, orbits};
pub use polyomino::Polyomino;

use super::DigitProblem;
use super::logic::{self, CellSet, ClueTester, Grid, Rules, Solutions, Technique, count, rungs_of};
use super::puzzle::DigitPuzzle;
use crate::kinds::{Attempt, Budget, Exhausted, Level, SeededRng};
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
pub(super) fn attempt(job: &DigitJob, rng: &mut SeededRng, budget: &mut Budget) -> Attempt {
    let variant = job.blank.variant();
    let filled = match &job.source {
        Source::Derive { originals, suitable } => {
            let Some(&index) = suitable.choose(rng) else { return Ok(None) };
            let givens = originals.values(index);
            let Some(level) = originals.level(index) else {
                return dig_or_fit(
                    job,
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
    dig_or_fit(job, problem, solution, rng, budget)
}

/// Chooses the givens of a problem that has none yet.
fn dig_or_fit(
    job: &DigitJob,
    mut problem: DigitProblem,
    mut solution: Grid,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Attempt {
    let rules = problem.rules();
    let given = match &job.source {
        Source::Fit(patterns) => {
            // The stream is the attempt's number, so the patterns take turns.
            let pattern = patterns[(rng.get_stream() % patterns.len() as u64) as usize];
            fit::fit(&rules, &pattern, &mut solution, job.aim, rng, budget)?.then_some(pattern)
        }
        _ => dig::dig(&rules, &solution, job, rng, budget)?,
    };
    let Some(given) = given else { return Ok(None) };
    problem.givens = given.keep(&solution);
    if !problem.variant().needs_its_rule(&problem, budget)? {
        return Ok(None);
    }
    let level = level_of(&rules, &solution, &given, job.aim, budget)?;
    Ok(Some(DigitPuzzle { problem, solution }.at_level(level)))
}

/// Makes a puzzle of a problem that the job's techniques finish, unless it is too easy.
pub(super) fn conclude(
    job: &DigitJob,
    problem: DigitProblem,
    solution: Grid,
    budget: &mut Budget,
) -> Attempt {
    let rules = problem.rules();
    let given = CellSet::filled(&problem.givens);
    if job.aim.is_too_easy(&ClueTester::new(&rules, &solution), &given, budget)? {
        return Ok(None);
    }
    let level = level_of(&rules, &solution, &given, job.aim, budget)?;
    Ok(Some(DigitPuzzle { problem, solution }.at_level(level)))
}

/// The level of a puzzle that has met `aim`.
fn level_of(
    rules: &Rules,
    solution: &Grid,
    given: &CellSet,
    aim: Aim,
    budget: &mut Budget,
) -> Result<Level, Exhausted> {
    let tester = ClueTester::new(rules, solution);
    let top = logic::level_of(aim.ceiling);
    for &level in top.and_below().iter().filter(|&&level| aim.level.is_none() && level < top) {
        if tester.finishes(given, rungs_of(level).last, budget)? {
            return Ok(level);
        }
    }
    Ok(top)
}
