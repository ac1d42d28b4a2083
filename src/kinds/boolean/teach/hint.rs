//! The words of a printed hint.

use super::explain::{entry_in, to_next_entry};
use super::narrator::BooleanNarrator;
use crate::kinds::boolean::logic::route::Router;
use crate::kinds::boolean::logic::{BooleanStep, Tier, ladder};
use crate::kinds::boolean::puzzle::BooleanProblem;
use crate::kinds::{Hint, Problem};
use crate::text::{Phrase, Word, Words};
use itertools::Itertools;

/// More places than this would be no nudge.
const MOST_NUDGES: usize = 3;

pub fn hint(problem: &BooleanProblem, words: &Words) -> Hint {
    let narrator = BooleanNarrator { problem, words };
    let (nudged, mut steps) =
        from_the_first_stall(narrator).unwrap_or_else(|| from_the_start(narrator));
    let nudges = nudged.iter().map(|step| narrator.nudge(step)).unique_by(Phrase::to_string);
    let mut nudge = Phrase::join(nudges.take(MOST_NUDGES), "\n");
    if steps.is_empty() {
        nudge = words.get(Word::HintNone).into();
        steps.push(nudge.clone());
    }
    let name = problem.board().kind.name(words);
    let preface = problem.kind.routine.map(|key| words.fill(key, &[("kind", &name)]));
    Hint { preface, nudge, steps }
}

/// The steps to nudge towards, and the lines of the full hint.
type Help = (Vec<BooleanStep>, Vec<Phrase>);

/// An easy puzzle has no place where everyone is stuck, so its hint is a way in.
fn from_the_start(narrator: BooleanNarrator) -> Help {
    let steps = to_next_entry(narrator.problem, &*narrator.problem.clues.start());
    let lines = steps.iter().map(|step| narrator.in_full(step)).collect();
    (steps.into_iter().take(1).collect(), lines)
}

/// From where the easy techniques run out, through a hardest step, to the next entry. None if they
/// never run out.
fn from_the_first_stall(narrator: BooleanNarrator) -> Option<Help> {
    let problem = narrator.problem;
    let ladder = problem.clues.ladder();
    let router = Router { ladder, routine: Tier::Easy.and_below(ladder) };
    let mut stall = problem.clues.start();
    router.catch_up(&mut *stall);
    let path = ladder::path(&*stall, ladder);
    let hardest = path.iter().map(|step| step.technique).max()?;
    let is_routine = |step: &BooleanStep| router.routine.contains(&step.technique);
    // The first step from here on that makes an entry, and its variable.
    let onwards = |first: usize| {
        let mut entries =
            (first..path.len()).filter_map(|last| Some((last, entry_in(problem, &path[last])?)));
        entries.next().unwrap_or((first, path[first].settings[0].variable))
    };
    let is_fruitful = |&first: &usize| path[first + 1..=onwards(first).0].iter().all(is_routine);
    let mut choices = (0..path.len()).filter(|&index| path[index].technique == hardest);
    let chosen = choices.clone().find(is_fruitful).or(choices.next())?;
    let (last, goal) = onwards(chosen);
    let route = router.pruned(&*stall, &path[..=last], goal, &path[chosen]);
    let mut nudged = to_next_entry(problem, &*stall);
    nudged.retain(|step| !is_routine(step));
    if nudged.is_empty() {
        nudged.extend(route.first().cloned());
    }
    let Some((last, earlier)) = route.split_last() else { return Some((nudged, vec![])) };
    let line = |step: &BooleanStep| {
        let mut line = narrator.in_full(step);
        if router.take(&mut *stall, step) {
            line.push_sentence(narrator.words.get(Word::HintGoOn));
        }
        line
    };
    let mut lines: Vec<Phrase> = earlier.iter().map(line).collect();
    lines.push(narrator.in_full(last));
    // A route may end in crosses, so the steps from there to an entry are spelt out after it.
    if entry_in(problem, last).is_none() {
        stall.set_if_open(&last.settings);
        lines.extend(to_next_entry(problem, &*stall).iter().map(|step| narrator.in_full(step)));
    }
    Some((nudged, lines))
}
