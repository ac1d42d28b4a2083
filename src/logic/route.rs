//! Pruning a solving path to a *route*: the few steps that one goal rests on.
//!
//! A path takes every step on offer, and most of those lead elsewhere. Each step is dropped, from
//! the last to the first, if a reader who takes the later ones without it still reaches the goal.

/// How a family's steps are taken and found again in a position `P`, on the way to one goal.
pub trait Replay<P: Clone> {
    type Step: Clone;

    /// Whether a step that is not on offer in its turn is passed over. If not, it ends the replay.
    const SKIPS_MISSING_STEPS: bool;

    fn take(&self, position: &mut P, step: &Self::Step);

    /// `step` as a reader would find it in `position`; none if it is not on offer there.
    fn find_again(&mut self, position: &P, step: &Self::Step) -> Option<Self::Step>;

    fn has_reached_goal(&self, position: &P) -> bool;

    /// Those of `steps` that the goal cannot be reached without, and any that `must_stay`.
    fn prune(
        &mut self,
        start: &P,
        steps: &[Self::Step],
        must_stay: impl Fn(&Self::Step) -> bool,
    ) -> Vec<Self::Step> {
        let mut before = vec![];
        let mut position = start.clone();
        for step in &steps[..steps.len().saturating_sub(1)] {
            before.push(position.clone());
            self.take(&mut position, step);
        }
        before.push(position);
        let mut needed = vec![];
        for (step, position) in steps.iter().zip(before).rev() {
            if must_stay(step) || self.replay(position, &needed).is_none() {
                needed.insert(0, step.clone());
            }
        }
        needed
    }

    /// `steps` as a reader would find them from `position`; none unless they reach the goal.
    fn replay(&mut self, mut position: P, steps: &[Self::Step]) -> Option<Vec<Self::Step>> {
        let mut taken = vec![];
        for step in steps {
            if let Some(found) = self.find_again(&position, step) {
                self.take(&mut position, &found);
                taken.push(found);
            } else if !Self::SKIPS_MISSING_STEPS {
                return None;
            }
        }
        self.has_reached_goal(&position).then_some(taken)
    }
}
