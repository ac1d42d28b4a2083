//! The last resort of every kind: try one setting, and follow it a short way to a broken rule.

use super::ladder::{LadderSolver, Pace};
use super::{Cause, Position, Reason, Setting, State, StepBuffer, Technique, Tier};
use crate::{Budget, Exhausted};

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
    pub fn find(&mut self, at: &dyn Position, ladder: &[Technique], found: &mut StepBuffer) {
        let open = at.states().iter().enumerate().filter(|&(_, &state)| state == State::Open);
        let trials = open.flat_map(|(variable, _)| [Setting::on(variable), Setting::off(variable)]);
        if let Ok(Some((trial, reason))) = self.first_to_fail(at, ladder, trials) {
            found.add(trial.opposite());
            found.because(|| reason);
        }
    }

    /// Why one trial fails, if it does.
    pub fn refute(
        &mut self,
        at: &dyn Position,
        ladder: &[Technique],
        trial: Setting,
    ) -> Option<Reason> {
        let failed = self.first_to_fail(at, ladder, std::iter::once(trial));
        failed.ok().flatten().map(|(_, reason)| reason)
    }

    fn first_to_fail(
        &mut self,
        at: &dyn Position,
        ladder: &[Technique],
        trials: impl Iterator<Item = Setting> + Clone,
    ) -> Result<Option<(Setting, Reason)>, Exhausted> {
        let mut solver = LadderSolver::default();
        for (tier, rounds) in LOOKS {
            for trial in trials.clone().filter(|&trial| at.can_try(trial)) {
                let mut ahead = at.copy();
                solver.follow(&mut *ahead, trial, tier.and_below(ladder), Pace::Rounds(rounds));
                // Every look at a position takes longer in a larger grid.
                let size = at.states().len().div_ceil(100);
                self.budget.spend((std::mem::take(&mut solver.work) + 1) * size)?;
                if let Some(place) = ahead.dead_end() {
                    return Ok(Some((trial, Cause::DeadEnd.at(place))));
                }
            }
        }
        Ok(None)
    }
}
