//! The last resort of every kind: try one setting, and follow it a short way to a broken rule.

use super::ladder::{LadderSolver, Pace};
use super::{BooleanTechnique, Cause, Position, Reason, Setting, State, StepBuffer, Tier};
use crate::Budget;

/// How far ahead a person may be asked to look: with which techniques, and for how many rounds of
/// steps. The nearest is tried first.
const LOOKS: [(Tier, usize); 5] =
    [(Tier::Easy, 3), (Tier::Easy, 6), (Tier::Easy, 12), (Tier::Hard, 12), (Tier::Hard, 36)];

/// The work allowed for all the trials of one puzzle. Past it, the puzzle is beyond the techniques.
const WORK: u64 = 200_000_000;

pub struct WhatIfSearch {
    budget: Budget,
}

impl Default for WhatIfSearch {
    fn default() -> Self {
        Self { budget: Budget::new(WORK) }
    }
}

impl WhatIfSearch {
    /// Finds the trial that fails soonest, if any does.
    pub fn find(&mut self, at: &dyn Position, ladder: &[BooleanTechnique], found: &mut StepBuffer) {
        let both_ways = |variable| [Setting::on(variable), Setting::off(variable)];
        let trials = State::open_in(at.states()).flat_map(both_ways);
        if let Some((trial, reason)) = self.first_to_fail(at, ladder, trials) {
            found.add(trial.opposite());
            found.because(|| reason);
        }
    }

    /// The one of `trials` that fails soonest, and why; none if the work runs out first.
    pub fn first_to_fail(
        &mut self,
        at: &dyn Position,
        ladder: &[BooleanTechnique],
        trials: impl Iterator<Item = Setting> + Clone,
    ) -> Option<(Setting, Reason)> {
        let mut solver = LadderSolver::default();
        for (tier, rounds) in LOOKS {
            for trial in trials.clone().filter(|&trial| at.can_try(trial)) {
                let mut ahead = at.copy();
                solver.follow(&mut *ahead, trial, tier.and_below(ladder), Pace::Rounds(rounds));
                // Every look at a position takes longer in a larger grid.
                let size = at.states().len().div_ceil(100);
                self.budget.spend((std::mem::take(&mut solver.work) + 1) * size).ok()?;
                if let Some(place) = ahead.dead_end() {
                    return Some((trial, Cause::DeadEnd.at(place)));
                }
            }
        }
        None
    }
}
