//! The last resort of every kind: try one setting, and follow it a short way to a broken rule.

use super::ladder::{Climber, Pace};
use super::{Cause, Found, Position, Setting, State, Technique, Tier};

/// How far ahead a person may be asked to look: with which techniques, and for how many rounds of
/// steps. The nearest is tried first.
const LOOKS: [(Tier, usize); 5] = [(Tier::Easy, 3), (Tier::Easy, 6), (Tier::Easy, 12), (Tier::Hard, 12), (Tier::Hard, 36)];

/// Finds the trial that fails soonest, if any does.
pub fn find(at: &dyn Position, ladder: &[Technique], found: &mut Found) {
    let mut climber = Climber::default();
    let open = at.states().iter().enumerate().filter(|&(_, &state)| state == State::Open);
    let trials = open.flat_map(|(switch, _)| [Setting::on(switch), Setting::off(switch)]);
    for (tier, rounds) in LOOKS {
        for trial in trials.clone().filter(|&trial| at.can_try(trial)) {
            let mut ahead = at.copy();
            climber.follow(&mut *ahead, trial, tier.and_below(ladder), Pace::Rounds(rounds));
            if let Some(place) = ahead.dead_end() {
                found.add(trial.opposite());
                return found.because(|| Cause::DeadEnd.at(place));
            }
        }
    }
}
