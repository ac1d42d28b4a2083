//! The few steps of a path that lead to one goal.

use super::ladder::{Climber, Pace, path_until};
use super::what_if::Trials;
use super::{Found, Position, State, Step, Technique};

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
        for &setting in &step.settings {
            if at.states()[setting.switch] == State::Open {
                at.set(setting);
            }
        }
        self.catch_up(at)
    }

    /// Takes all the routine steps on offer, and says whether there were any.
    pub fn catch_up(self, at: &mut dyn Position) -> bool {
        Climber::default().climb(at, self.routine, Pace::Quick).hardest.is_some()
    }

    /// The first step of the path that `is_goal`, after those that it rests on; none if the path has
    /// no such step. No routine step may be on offer at `start`.
    pub fn route(self, start: &dyn Position, is_goal: impl Fn(&Step) -> bool) -> Option<Vec<Step>> {
        let mut route = path_until(start, self.ladder, &is_goal);
        route.last().filter(|last| is_goal(last))?;
        route.retain(|step| !self.routine.contains(&step.technique));
        for index in (0..route.len().saturating_sub(1)).rev() {
            let mut at = start.copy();
            for step in &route[..index] {
                self.take(&mut *at, step);
            }
            if let Some(rest) = self.retraced(&mut *at, &route[index + 1..]) {
                route.truncate(index);
                route.extend(rest);
            }
        }
        Some(route)
    }

    /// Finds the steps again, so that their reasons are true of the position that a reader will
    /// have. None if one of them is not on offer when its turn comes.
    fn retraced(self, at: &mut dyn Position, steps: &[Step]) -> Option<Vec<Step>> {
        let mut found = Found::default();
        let retrace = |step: &Step| {
            let reason = if step.technique == Technique::WhatIf {
                Trials::default().refute(at, self.ladder, step.settings[0].opposite())?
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
