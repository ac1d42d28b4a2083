//! The ways of making a puzzle that the kinds share: digging, fitting a pattern, and deriving.

mod derive;
mod job;
mod range;

pub use derive::Shuffle;
pub use job::{DigitJob, images, orbits};
pub use range::Range;

use super::DigitProblem;
use super::logic::dig::{Dug, dig, fit};
use super::logic::{self, CellSet, ClueTester, Grid, Rules, Solutions, Technique, aim_of, count};
use super::problem::Variant;
use super::puzzle::DigitPuzzle;
use crate::kinds::{Attempt, Board, Budget, Exhausted, GridSize, Level, SeededRng, Standard, Wish};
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

/// How a variant is made. The defaults dig a filled grid for its givens.
pub trait Making: Variant {
    fn range(&self, size: GridSize) -> Range;

    /// Whether the version of the rules on `board` leaves a level that it offers without puzzles.
    fn rules_out(&self, _board: Board, _level: Level) -> bool {
        false
    }

    /// The bands of effort that its levels are chosen from, fitted to what it can make at `size`.
    fn standards(&self, size: GridSize) -> Vec<Standard>;

    /// Whether its efforts at this size rest on people's recorded times.
    fn is_timed(&self, _size: GridSize) -> bool {
        false
    }

    /// A puzzle with no givens yet, and a random solution of it.
    fn fill(
        &self,
        job: &DigitJob,
        rng: &mut SeededRng,
        budget: &mut Budget,
    ) -> Result<Option<(DigitProblem, Grid)>, Exhausted> {
        fill(job.blank.clone(), rng, budget)
    }

    /// One try at a puzzle for `job`.
    fn attempt(
        &self,
        job: &DigitJob,
        wish: Wish,
        rng: &mut SeededRng,
        budget: &mut Budget,
    ) -> Attempt {
        dig_out(self, job, wish, rng, budget)
    }

    /// Whether a proper puzzle with these givens really needs the rule that sets it apart.
    fn needs_its_rule(
        &self,
        _problem: &DigitProblem,
        _budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        Ok(true)
    }
}

pub(super) fn fill(
    problem: DigitProblem,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Result<Option<(DigitProblem, Grid)>, Exhausted> {
    let solution = count::random_solution(&problem.rules(), &problem.givens, rng, budget)?;
    Ok(solution.map(|solution| (problem, solution)))
}

/// One try at a puzzle whose only clues are givens.
fn dig_out(
    variant: &(impl Making + ?Sized),
    job: &DigitJob,
    wish: Wish,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Attempt {
    let filled = match &job.source {
        Source::Derive { originals, suitable } => {
            let Some(&index) = suitable.choose(rng) else { return Ok(None) };
            let givens = originals.values(index);
            let Some(level) = originals.level(index) else {
                return dig_or_fit(
                    variant,
                    job,
                    wish,
                    job.blank.clone(),
                    derive::shuffle_grid(&job.blank, job.range.shuffle, &givens, rng),
                    rng,
                    budget,
                );
            };
            // Only the givens are kept, so it is solved again.
            let problem = DigitProblem { givens, ..job.blank.clone() };
            let Solutions::One(solution) = problem.solutions()? else {
                unreachable!("an original is proved before it is added")
            };
            let disguise = derive::disguise(
                &DigitPuzzle { problem, solution },
                job.range.shuffle,
                rng,
                budget,
            )?;
            return Ok(disguise.map(|puzzle| puzzle.at_level(level)));
        }
        Source::Dig | Source::Fit(_) => variant.fill(job, rng, budget)?,
    };
    let Some((problem, solution)) = filled else { return Ok(None) };
    dig_or_fit(variant, job, wish, problem, solution, rng, budget)
}

/// Chooses the givens of a problem that has none yet.
fn dig_or_fit(
    variant: &(impl Making + ?Sized),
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
            let Some(fitted) = fit(&rules, &pattern, solution, job.aim, rng, budget)? else {
                return Ok(None);
            };
            solution = fitted;
            Some(Dug { given: pattern, minutes: None })
        }
        _ => dig(&rules, &solution, job.brief(wish), rng, budget)?,
    };
    let Some(Dug { given, minutes }) = dug else { return Ok(None) };
    problem.givens = given.keep(&solution);
    if !variant.needs_its_rule(&problem, budget)? {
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
        if tester.finishes(given, aim_of(rules.grading, level).ceiling, budget)? {
            return Ok(level);
        }
    }
    Ok(top)
}
