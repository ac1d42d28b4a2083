//! The ways of making a puzzle that the kinds share: digging, fitting a pattern, and deriving.

mod derive;
mod dig;
mod fit;
mod originals;
mod patch;
mod symmetry;

pub use derive::{Shuffle, shifted_grid};
pub use originals::Originals;
pub use patch::Patch;
pub use symmetry::Symmetry;

use super::{KindRef, Problem, Puzzle};
use crate::logic::{
    Boxes, Budget, CellSet, Exhausted, Grid, Level, Referee, Rules, Technique, count,
};
use originals::Source;
use rand::seq::IndexedRandom;
use std::sync::Arc;

/// The one source of chance. Its stream is fixed by its seed, on every machine and in every version.
pub type Dice = rand_chacha::ChaCha8Rng;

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

/// The part of the ladder in which a puzzle's hardest step must lie.
#[derive(Debug, Clone, Copy)]
pub struct Aim {
    /// None where any level will do.
    pub level: Option<Level>,
    /// Techniques up to this one must stall.
    pub floor: Option<Technique>,
    /// Techniques up to this one must finish.
    pub ceiling: Technique,
}

impl Aim {
    pub fn level(level: Level) -> Self {
        let (first, ceiling) = level.techniques();
        Self { level: Some(level), floor: first.previous(), ceiling }
    }

    pub fn technique(technique: Technique) -> Self {
        Self { level: Some(technique.level()), floor: technique.previous(), ceiling: technique }
    }

    pub fn up_to(top: Level) -> Self {
        Self { level: None, floor: None, ceiling: top.techniques().1 }
    }

    /// Whether just one technique will do.
    fn is_narrow(self) -> bool {
        self.floor == self.ceiling.previous()
    }

    fn is_too_easy(
        self,
        referee: &Referee,
        given: &CellSet,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        self.floor.map_or(Ok(false), |floor| referee.finishes(given, floor, budget))
    }
}

/// Where a puzzle's clues come from.
#[derive(Debug, Clone)]
pub enum Method {
    Dig,
    /// Clue positions, to be used in turn.
    Fit(Arc<[CellSet]>),
    /// The originals, and the places of those among them that suit the job.
    Derive(Arc<Originals>, Arc<[u32]>),
}

/// What one attempt is to make.
#[derive(Debug, Clone)]
pub struct Job {
    pub kind: KindRef,
    pub size: usize,
    pub boxes: Boxes,
    pub aim: Aim,
    /// The sets of cells that are given or blank together.
    pub orbits: Arc<[CellSet]>,
    /// The fewest and the most clues; none to dig fully.
    pub clues: Option<(usize, usize)>,
    pub method: Method,
}

impl Job {
    /// Plain digging, with half-turn symmetry and the kind's usual number of clues.
    pub fn new(kind: KindRef, size: usize, aim: Aim) -> Self {
        let clues = kind.gentle_clues(size).filter(|_| aim.level == Some(Level::Easy));
        let orbits = Symmetry::HalfTurn.orbits(kind, size).into();
        Self { kind, size, boxes: Boxes::Wide, aim, orbits, clues, method: Method::Dig }
    }

    /// Its grid, with nothing in it.
    pub fn blank(&self) -> Problem {
        Problem::blank(self.kind, self.size).with_boxes(self.boxes)
    }
}

pub(super) fn fill(
    problem: Problem,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<Option<(Problem, Grid)>, Exhausted> {
    let solution = count::random_solution(&problem.rules(), &problem.givens, dice, budget)?;
    Ok(solution.map(|solution| (problem, solution)))
}

/// One try at a puzzle whose only clues are givens.
pub(super) fn attempt(
    job: &Job,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<Option<Puzzle>, Exhausted> {
    let filled = match &job.method {
        Method::Derive(originals, suitable) => {
            let Some(&place) = suitable.choose(dice) else { return Ok(None) };
            match originals.get(place)? {
                Source::Puzzle(source) => return derive::disguise(&source, dice, budget),
                Source::Grid(grid) => Some(derive::shuffle_grid(job, &grid, dice)),
            }
        }
        _ => job.kind.fill(job, dice, budget)?,
    };
    let Some((mut problem, mut solution)) = filled else { return Ok(None) };
    let rules = problem.rules();
    let given = match &job.method {
        Method::Fit(patterns) => {
            // The stream is the attempt's number, so the patterns take turns.
            let pattern = patterns[(dice.get_stream() % patterns.len() as u64) as usize];
            fit::fit(&rules, &pattern, &mut solution, job.aim, dice, budget)?.then_some(pattern)
        }
        _ => dig::dig(&rules, &solution, job, dice, budget)?,
    };
    let Some(given) = given else { return Ok(None) };
    problem.givens = given.keep(&solution);
    if !job.kind.needs_its_rule(&problem, budget)? {
        return Ok(None);
    }
    let level = level_of(&rules, &solution, &given, job.aim, budget)?;
    Ok(Some(Puzzle::new(problem, solution, level)))
}

/// Makes a puzzle of a problem that the job's techniques finish, unless it is too easy.
pub(super) fn conclude(
    job: &Job,
    problem: Problem,
    solution: Grid,
    budget: &mut Budget,
) -> Result<Option<Puzzle>, Exhausted> {
    let (rules, given) = (problem.rules(), CellSet::filled(&problem.givens));
    if job.aim.is_too_easy(&Referee::new(&rules, &solution), &given, budget)? {
        return Ok(None);
    }
    let level = level_of(&rules, &solution, &given, job.aim, budget)?;
    Ok(Some(Puzzle::new(problem, solution, level)))
}

/// The level of a puzzle that has met `aim`.
fn level_of(
    rules: &Rules,
    solution: &Grid,
    given: &CellSet,
    aim: Aim,
    budget: &mut Budget,
) -> Result<Level, Exhausted> {
    let (referee, top) = (Referee::new(rules, solution), aim.ceiling.level());
    for &level in top.and_below().iter().filter(|&&level| aim.level.is_none() && level < top) {
        if referee.finishes(given, level.techniques().1, budget)? {
            return Ok(level);
        }
    }
    Ok(top)
}
