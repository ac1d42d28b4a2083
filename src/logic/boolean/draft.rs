//! Changing a boolean puzzle until the ladder finds it right.

use super::ladder::{LadderSolver, Outcome, Pace};
use super::{BooleanTechnique, Clues, State, Variable};
use crate::hill_climb::{GiveUp, HillClimb};
use crate::{Band, Budget, Exhausted, SeededRng};

/// The puzzle that a maker is after.
#[derive(Debug, Clone, Copy)]
pub struct BooleanAim {
    /// Its hardest step lies between these two, both included.
    pub least: BooleanTechnique,
    pub most: BooleanTechnique,
    /// A maker leans towards this, and may miss.
    pub effort: Option<Band>,
}

/// A puzzle that its techniques finish, with the position in which they leave it.
pub struct Made<C> {
    pub clues: C,
    pub solution: Vec<State>,
    pub outcome: Outcome,
}

impl<C: Clues> Made<C> {
    /// Solves and grades `clues`. None unless they make a puzzle of the aim's level.
    pub(super) fn of(clues: C, aim: &BooleanAim) -> Option<Self> {
        let ladder = aim.most.and_below(clues.ladder());
        let mut at = clues.start();
        let outcome = LadderSolver::default().solve(&mut *at, ladder, Pace::Human);
        let solution = at.states().to_vec();
        drop(at);
        let meets_aim = outcome.is_finished() && outcome.hardest >= Some(aim.least);
        meets_aim.then_some(Self { clues, solution, outcome })
    }
}

/// An answer together with the clues that it gives.
pub(super) trait BooleanDraft: Clone {
    fn clues(&self) -> &dyn Clues;

    /// Makes one small change, near one of the `open` variables if there are any. False if the
    /// change that it tried is not allowed, and then the draft is thrown away.
    fn change(&mut self, open: &[Variable], rng: &mut SeededRng) -> bool;
}

/// Being too easy is as bad as this many open variables. So a draft may give up being finished, for
/// a change that could make it harder.
const TOO_EASY: f64 = 6.0;
/// What trying a change costs, apart from solving the result.
const CHANGE_WORK: usize = 4;

/// Keeps each change that leaves the draft no further from the aim. It gives up once `patience`
/// changes in a row have brought it no nearer.
pub(super) fn refine<D: BooleanDraft>(
    draft: D,
    aim: &BooleanAim,
    patience: usize,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Result<D, Exhausted> {
    let mut solver = LadderSolver::default();
    let (open, cost) = assess(draft.clues(), aim, &mut solver);
    let mut climb = HillClimb::new((draft, open), cost, GiveUp::AfterIdleTries(patience));
    while climb.next_try() {
        budget.spend(std::mem::take(&mut solver.work) + CHANGE_WORK)?;
        let mut changed = climb.current.0.clone();
        if changed.change(&climb.current.1, rng) {
            let (open, cost) = assess(changed.clues(), aim, &mut solver);
            climb.offer((changed, open), cost, 0.0);
        }
    }
    Ok(climb.current.0)
}

/// The variables that the aim's techniques leave open, and how far the clues are from the aim.
fn assess(clues: &dyn Clues, aim: &BooleanAim, solver: &mut LadderSolver) -> (Vec<Variable>, f64) {
    let ladder = aim.most.and_below(clues.ladder());
    let mut at = clues.start();
    let outcome = solver.solve(&mut *at, ladder, Pace::Quick);
    let open: Vec<Variable> = State::open_in(at.states()).collect();
    let distance = match aim.effort {
        _ if outcome.hardest < Some(aim.least) => open.len() as f64 + TOO_EASY,
        Some(band) if open.is_empty() => {
            let minutes = solver.solve(&mut *clues.start(), ladder, Pace::Human).minutes();
            // Less than one open variable, however far out it is.
            let miss = band.distance(minutes);
            miss / (miss + 1.0)
        }
        _ => open.len() as f64,
    };
    (open, distance)
}
