//! The words of a printed hint.

use super::SwitchWord;
use super::explain::to_next_entry;
use super::narrator::Narrator;
use super::words::words_for;
use crate::kinds::switches::logic::route::Router;
use crate::kinds::switches::logic::{Position, Step, Tier, ladder};
use crate::kinds::switches::problem::SwitchProblem;
use crate::kinds::switches::variant::Marks;
use crate::kinds::{Hint, Problem};
use crate::text::{Phrase, Words};

/// More places than this would be no nudge.
const MOST_NUDGES: usize = 3;

pub fn hint(problem: &SwitchProblem, words: &Words) -> Hint {
    // A language file with no words for steps has one list of hints, and no nudges.
    let has_nudge = words.has(SwitchWord::Step);
    let board = problem.board();
    let words = words_for(board.kind, words);
    let narrator = Narrator { problem, words };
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
        steps.push(words.get(SwitchWord::HintNone).into());
        nudges = steps.clone();
    }
    let routine = match problem.kind.0.teaching(board).marks {
        Marks::Digits => None,
        Marks::Stars => Some(SwitchWord::HintStars),
        Marks::Bridges => Some(SwitchWord::HintBridges),
        Marks::Lines => Some(SwitchWord::HintLines),
    };
    Hint {
        preface: routine.map(|key| words.fill(key, &[("kind", &board.kind.name(words))])),
        nudge: has_nudge.then(|| Phrase::join(nudges, "\n")),
        steps,
    }
}

/// The steps to nudge towards, and the lines of the full hint.
type Help = (Vec<Step>, Vec<Phrase>);

/// An easy puzzle has no place where everyone is stuck, so its hint is a way in.
fn from_the_start(narrator: Narrator) -> Help {
    let steps = to_next_entry(narrator.problem, &*narrator.problem.clues.start());
    let lines = steps.iter().map(|step| narrator.in_full(step)).collect();
    (steps.into_iter().take(1).collect(), lines)
}

/// From where the easy techniques run out to the hardest step. None if they never do.
fn from_the_first_stall(narrator: Narrator) -> Option<Help> {
    let clues = &*narrator.problem.clues;
    let hardest = ladder::grade(clues).hardest.filter(|hardest| hardest.tier() > Tier::Easy)?;
    let router = Router { ladder: clues.ladder(), routine: Tier::Easy.and_below(clues.ladder()) };
    let mut stall = clues.start();
    router.catch_up(&mut *stall);
    let route = router.route(&*stall, |step| step.technique == hardest)?;
    let mut nudged = to_next_entry(narrator.problem, &*stall);
    nudged.retain(|step| step.technique.tier() > Tier::Easy);
    if nudged.is_empty() {
        nudged.extend(route.first().cloned());
    }
    Some((nudged, lines(narrator, router, &mut *stall, &route)))
}

fn lines(narrator: Narrator, router: Router, at: &mut dyn Position, route: &[Step]) -> Vec<Phrase> {
    let line = |step: &Step| {
        let mut line = narrator.in_full(step);
        if router.take(at, step) {
            line.push(format!(" {}", narrator.words.get(SwitchWord::HintGoOn)));
        }
        line
    };
    route.iter().map(line).collect()
}
