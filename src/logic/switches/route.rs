//! The few steps of a path that lead to one goal.

use super::ladder::find;
use super::{Found, Position, State, Step, Technique};

/// Takes a step, as far as its switches are open.
pub fn take(at: &mut dyn Position, step: &Step) {
    for &setting in &step.settings {
        if at.states()[setting.switch] == State::Open {
            at.set(setting);
        }
    }
}

/// Drops each of `steps` without which the last is still reached from `start`. Those that remain
/// are found again, so that their reasons are true of the position that a reader will have.
pub fn pruned(start: &dyn Position, ladder: &[Technique], steps: &[Step]) -> Vec<Step> {
    let mut route = steps.to_vec();
    for index in (0..steps.len().saturating_sub(1)).rev() {
        let mut at = start.copy();
        route[..index].iter().for_each(|step| take(&mut *at, step));
        if let Some(rest) = retraced(&mut *at, ladder, &route[index + 1..]) {
            route.truncate(index);
            route.extend(rest);
        }
    }
    route
}

/// None if one of the steps is not on offer when its turn comes.
fn retraced(at: &mut dyn Position, ladder: &[Technique], steps: &[Step]) -> Option<Vec<Step>> {
    let mut found = Found::default();
    let retrace = |step: &Step| {
        found.clear();
        find(at, ladder, step.technique, None, &mut found);
        let (&reason, _) = found.iter().find(|(reason, settings)| {
            reason.place == step.reason.place
                && step.settings.iter().all(|setting| settings.contains(setting))
        })?;
        take(at, step);
        Some(Step { reason, ..step.clone() })
    };
    steps.iter().map(retrace).collect()
}
