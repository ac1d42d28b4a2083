//! Routes through a boolean puzzle: the few steps that one decision rests on.

use super::ladder::{LadderSolver, Pace};
use super::what_if::WhatIfSearch;
use super::{BooleanStep, BooleanTechnique, Position, State, StepBuffer, Variable};
use crate::route::Replay;

/// A way of solving in which some techniques go without saying.
#[derive(Clone, Copy)]
pub struct Router<'a> {
    pub ladder: &'a [BooleanTechnique],
    /// The start of the ladder that a reader is left to use alone, after every step.
    pub routine: &'a [BooleanTechnique],
}

impl Router<'_> {
    /// Takes a step, and then all that are routine. It says whether there were any of those.
    pub fn take(self, at: &mut dyn Position, step: &BooleanStep) -> bool {
        at.set_if_open(&step.settings);
        self.catch_up(at)
    }

    /// Takes all the routine steps on offer, and says whether there were any.
    pub fn catch_up(self, at: &mut dyn Position) -> bool {
        LadderSolver::default().solve(at, self.routine, Pace::Quick).hardest.is_some()
    }

    /// The `steps` of a path from `start`, without the routine ones and any others that `goal` can
    /// be decided without. `kept` stays in any case. No routine step may be on offer at
    /// `start`.
    pub fn pruned(
        self,
        start: &dyn Position,
        steps: &[BooleanStep],
        goal: Variable,
        kept: &BooleanStep,
    ) -> Vec<BooleanStep> {
        let mut steps = steps.to_vec();
        steps.retain(|step| !self.routine.contains(&step.technique));
        let mut goal = DecideVariable { router: self, goal, trials: WhatIfSearch::default() };
        let mut at = start.copy();
        let mut route = goal.prune(&at, &steps, |step| step.settings == kept.settings);
        // After the first step that was dropped, the position differs and so may the reasons.
        if let Some(dropped) = route.iter().zip(&steps).position(|(kept, old)| kept != old) {
            route[..dropped].iter().for_each(|step| goal.take(&mut at, step));
            if let Some(rest) = goal.replay(at, &route[dropped..]) {
                route.splice(dropped.., rest);
            }
        }
        route
    }
}

/// The goal of deciding one variable.
struct DecideVariable<'a> {
    router: Router<'a>,
    goal: Variable,
    trials: WhatIfSearch,
}

impl<'p> Replay<Box<dyn Position + 'p>> for DecideVariable<'_> {
    type Step = BooleanStep;
    const SKIPS_MISSING_STEPS: bool = false;

    fn take(&self, at: &mut Box<dyn Position + 'p>, step: &BooleanStep) {
        self.router.take(&mut **at, step);
    }

    fn find_again(
        &mut self,
        at: &Box<dyn Position + 'p>,
        step: &BooleanStep,
    ) -> Option<BooleanStep> {
        let reason = if step.technique == BooleanTechnique::WhatIf {
            let trial = std::iter::once(step.settings[0].opposite());
            self.trials.first_to_fail(&**at, self.router.ladder, trial)?.1
        } else {
            let mut found = StepBuffer::default();
            at.find(step.technique, None, &mut found);
            let (&reason, _) = found.iter().find(|(reason, settings)| {
                reason.place == step.reason.place
                    && step.settings.iter().all(|setting| settings.contains(setting))
            })?;
            reason
        };
        Some(BooleanStep { reason, ..step.clone() })
    }

    fn has_reached_goal(&self, at: &Box<dyn Position + 'p>) -> bool {
        at.states()[self.goal] != State::Open
    }
}
