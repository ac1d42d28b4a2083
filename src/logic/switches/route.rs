//! The few steps of a path that lead to one goal.

use super::ladder::{Climber, Pace};
use super::what_if::Trials;
use super::{Found, Position, State, Step, Switch, Technique};

/// A way of solving in which some techniques go without saying.
#[derive(Clone, Copy)]
pub struct Router<'a> {
    pub ladder: &'a [Technique],
    /// The start of the ladder that a reader is left to use alone, after every step.
    pub routine: &'a [Technique],
}

impl Router<'_> {
    /// Takes a step, and then all that are routine. It says whether there were any of those.
    pub fn take(self, at: &mut dyn Position, step: &Step) -> bool {
        at.set_if_open(&step.settings);
        self.catch_up(at)
    }

    /// Takes all the routine steps on offer, and says whether there were any.
    pub fn catch_up(self, at: &mut dyn Position) -> bool {
        Climber::default().climb(at, self.routine, Pace::Quick).hardest.is_some()
    }

    /// The `steps` of a path from `start`, without the routine ones and any others that `goal` can
    /// be decided without. `kept` stays in any case. No routine step may be on offer at
    /// `start`.
    pub fn pruned(
        self,
        start: &dyn Position,
        steps: &[Step],
        goal: Switch,
        kept: &Step,
    ) -> Vec<Step> {
        let mut route = steps.to_vec();
        route.retain(|step| !self.routine.contains(&step.technique));
        let mut trials = Trials::default();
        for index in (0..route.len()).rev() {
            if route[index].settings == kept.settings {
                continue;
            }
            let mut at = start.copy();
            for step in &route[..index] {
                self.take(&mut *at, step);
            }
            let rest = self.retraced(&mut *at, &route[index + 1..], &mut trials);
            if let Some(rest) = rest.filter(|_| at.states()[goal] != State::Open) {
                route.truncate(index);
                route.extend(rest);
            }
        }
        route
    }

    /// Finds the steps again, so that their reasons are true of the position that a reader will
    /// have. None if one of them is not on offer when its turn comes.
    fn retraced(
        self,
        at: &mut dyn Position,
        steps: &[Step],
        trials: &mut Trials,
    ) -> Option<Vec<Step>> {
        let mut found = Found::default();
        let retrace = |step: &Step| {
            let reason = if step.technique == Technique::WhatIf {
                trials.refute(at, self.ladder, step.settings[0].opposite())?
            } else {
                found.clear();
                at.find(step.technique, None, &mut found);
                let (&reason, _) = found.iter().find(|(reason, settings)| {
                    reason.place == step.reason.place
                        && step.settings.iter().all(|setting| settings.contains(setting))
                })?;
                reason
            };
            self.take(at, step);
            Some(Step { reason, ..step.clone() })
        };
        steps.iter().map(retrace).collect()
    }
}
