//! The words of a printed hint.

use super::SwitchWord;
use super::explain::{entry_in, to_next_entry};
use super::narrator::SwitchNarrator;
use crate::kinds::switches::logic::route::Router;
use crate::kinds::switches::logic::{Position, Step, Tier, ladder};
use crate::kinds::switches::problem::SwitchProblem;
use crate::kinds::switches::variant::Marks;
use crate::kinds::{Hint, Problem};
use crate::text::{Phrase, Word, Words};

/// More places than this would be no nudge.
const MOST_NUDGES: usize = 3;

pub fn hint(problem: &SwitchProblem, words: &Words) -> Hint {
    let board = problem.board();
    let narrator = SwitchNarrator { problem, words };
    let (nudged, mut steps) =
        from_the_first_stall(narrator).unwrap_or_else(|| from_the_start(narrator));
    let mut nudges: Vec<Phrase> = vec![];
    for nudge in nudged.iter().map(|step| narrator.nudge(step)) {
        if nudges.len() < MOST_NUDGES
            && nudges.iter().all(|known| known.to_string() != nudge.to_string())
        {
            nudges.push(nudge);
        }
    }
    if steps.is_empty() {
        steps.push(words.get(Word::HintNone).into());
        nudges = steps.clone();
    }
    let routine = match problem.variant.marks() {
        Marks::Digits => None,
        Marks::Stars => Some(SwitchWord::HintStars),
        Marks::Bridges => Some(SwitchWord::HintBridges),
        Marks::Lines => Some(SwitchWord::HintLines),
    };
    Hint {
        preface: routine.map(|key| words.fill(key, &[("kind", &board.kind.name(words))])),
        nudge: Phrase::join(nudges, "\n"),
        steps,
    }
}

/// The steps to nudge towards, and the lines of the full hint.
type Help = (Vec<Step>, Vec<Phrase>);

/// An easy puzzle has no place where everyone is stuck, so its hint is a way in.
fn from_the_start(narrator: SwitchNarrator) -> Help {
    let steps = to_next_entry(narrator.problem, &*narrator.problem.clues.start());
    let lines = steps.iter().map(|step| narrator.in_full(step)).collect();
    (steps.into_iter().take(1).collect(), lines)
}

/// From where the easy techniques run out, through a hardest step, to the next entry. None if they
/// never run out.
fn from_the_first_stall(narrator: SwitchNarrator) -> Option<Help> {
    let problem = narrator.problem;
    let ladder = problem.clues.ladder();
    let router = Router { ladder, routine: Tier::Easy.and_below(ladder) };
    let mut stall = problem.clues.start();
    router.catch_up(&mut *stall);
    let path = ladder::path(&*stall, ladder);
    let hardest = path.iter().map(|step| step.technique).max()?;
    let is_routine = |step: &Step| router.routine.contains(&step.technique);
    // The first step from here on that makes an entry, and its switch.
    let onwards = |first: usize| {
        let mut entries =
            (first..path.len()).filter_map(|last| Some((last, entry_in(problem, &path[last])?)));
        entries.next().unwrap_or((first, path[first].settings[0].switch))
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
    Some((nudged, lines(narrator, router, &mut *stall, &route)))
}

/// A route may end in crosses, so the steps from there to an entry are spelt out after it.
fn lines(
    narrator: SwitchNarrator,
    router: Router,
    at: &mut dyn Position,
    route: &[Step],
) -> Vec<Phrase> {
    let Some((last, earlier)) = route.split_last() else { return vec![] };
    let line = |step: &Step| {
        let mut line = narrator.in_full(step);
        if router.take(at, step) {
            line.push_sentence(narrator.words.get(Word::HintGoOn));
        }
        line
    };
    let mut lines: Vec<Phrase> = earlier.iter().map(line).collect();
    lines.push(narrator.in_full(last));
    if entry_in(narrator.problem, last).is_none() {
        at.set_if_open(&last.settings);
        lines.extend(to_next_entry(narrator.problem, at).iter().map(|step| narrator.in_full(step)));
    }
    lines
}
