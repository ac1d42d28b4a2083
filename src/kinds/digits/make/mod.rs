//! The ways of making a puzzle that the kinds share: digging, fitting a pattern, and deriving.

mod derive;
mod job;
mod message;
mod range;

pub use derive::Shuffle;
pub use job::{DigitJob, images, orbits};
pub use message::hiding;
pub use range::Range;

use super::logic::dig::{Dug, dig, fit};
use super::logic::{self, CellSet, ClueTester, DigitTechnique, Grid, Rules, aim_of, count};
use super::puzzle::{DigitProblem, DigitPuzzle};
use crate::kinds::{
    Attempt, Board, Budget, Exhausted, GridSize, Level, SeededRng, Standard, Symmetry, Wish,
};
use derive::Disguise;
use job::Source;
use rand::seq::IndexedRandom;

/// The techniques that turn up as the hardest step in most dug grids.
pub const COMMON_TECHNIQUES: &[DigitTechnique] = {
    use DigitTechnique::*;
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

/// A puzzle with no givens yet, and a random solution of it. None if the try came to nothing.
pub type Filled = Result<Option<(DigitProblem, Grid)>, Exhausted>;

type OwnMaker = fn(&DigitJob, Wish, &mut SeededRng, &mut Budget) -> Attempt;

/// How a variant is made.
pub struct Making {
    pub range: fn(GridSize) -> Range,
    /// Whether a board's version of the rules, or a symmetry, leaves a level without puzzles.
    pub rules_out: fn(Board, Option<Symmetry>, Level) -> bool,
    /// The bands of effort that its levels are chosen from, fitted to what it can make at a size.
    pub standards: fn(GridSize) -> Vec<Standard>,
    /// One try at a puzzle whose clues are not givens alone. It takes the place of digging.
    pub own_maker: Option<OwnMaker>,
    /// The grid to dig.
    pub fill: fn(&DigitJob, &mut SeededRng, &mut Budget) -> Filled,
    /// Whether a proper puzzle with these givens really needs the rule that sets it apart.
    pub needs_its_rule: fn(&DigitProblem, &mut Budget) -> Result<bool, Exhausted>,
}

impl Making {
    /// Digs any filled grid for its givens.
    pub const PLAIN: Self = Self {
        range: |size| Range::up_to(Level::Master, size.side()),
        rules_out: |_, _, _| false,
        standards: |_| vec![],
        own_maker: None,
        fill: |job, rng, budget| fill(job.blank.clone(), rng, budget),
        needs_its_rule: |_, _| Ok(true),
    };

    /// One try at a puzzle for `job`.
    pub fn attempt(
        &self,
        job: &DigitJob,
        wish: Wish,
        rng: &mut SeededRng,
        budget: &mut Budget,
    ) -> Attempt {
        if let Some(maker) = self.own_maker {
            return maker(job, wish, rng, budget);
        }
        let filled = match &job.source {
            Source::Derive { originals, suitable } => {
                let Some(&index) = suitable.choose(rng) else { return Ok(None) };
                let givens = originals.values(index);
                if let Some(level) = originals.level(index) {
                    let original = DigitProblem { givens, ..job.blank.clone() };
                    let disguised = derive::disguise(original, job.range.shuffle, rng, budget)?;
                    return Ok(disguised.map(|puzzle| puzzle.at_level(level)));
                }
                let disguise = Disguise::draw(&job.blank, job.range.shuffle, &[], rng);
                Some((job.blank.clone(), disguise.apply(&givens)))
            }
            Source::Dig | Source::Fit(_) => (self.fill)(job, rng, budget)?,
        };
        let Some(filled) = filled else { return Ok(None) };
        self.dig_or_fit(filled, job, wish, rng, budget)
    }

    /// Chooses the givens of a problem that has none yet.
    fn dig_or_fit(
        &self,
        (mut problem, mut solution): (DigitProblem, Grid),
        job: &DigitJob,
        wish: Wish,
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
        if !(self.needs_its_rule)(&problem, budget)? {
            return Ok(None);
        }
        let level = match job.level {
            Some(level) => level,
            None => level_of(&rules, &solution, &given, job.aim.ceiling, budget)?,
        };
        Ok(Some(DigitPuzzle { problem, solution }.at_level(level).with_effort(minutes)))
    }
}

pub fn fill(problem: DigitProblem, rng: &mut SeededRng, budget: &mut Budget) -> Filled {
    let solution = count::random_solution(&problem.rules(), &problem.givens, rng, budget)?;
    Ok(solution.map(|solution| (problem, solution)))
}

/// The level of a puzzle with no step harder than `ceiling`.
fn level_of(
    rules: &Rules,
    solution: &Grid,
    given: &CellSet,
    ceiling: DigitTechnique,
    budget: &mut Budget,
) -> Result<Level, Exhausted> {
    let top = logic::level_of(rules.grading, ceiling);
    let tester = ClueTester::new(rules, solution);
    for &level in top.and_below().iter().filter(|&&level| level < top) {
        if tester.finishes(given, aim_of(rules.grading, level).ceiling, budget)? {
            return Ok(level);
        }
    }
    Ok(top)
}
