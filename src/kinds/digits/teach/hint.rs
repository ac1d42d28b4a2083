//! A printed hint: a nudge at the first stall, and the way to the hardest step and what it frees.

use super::arithmetic::{Remainder, settled, sum_of};
use super::names::Names;
use super::narrator::Narrator;
use super::route::{self, Leg};
use super::words::give_reasons;
use super::{DigitWord, StepWord};
use crate::kinds::digits::DigitProblem;
use crate::kinds::digits::logic::{Candidate, Evidence, Position, Step, Technique, ladder};
use crate::kinds::{Hint, Symbols};
use crate::text::{Phrase, Words};

/// In an easy puzzle, the ways to so many steps are compared.
const MOST_ENDINGS: usize = 6;

/// A problem's hint, in the book's words and symbols.
pub fn hint(problem: &DigitProblem, symbols: &Symbols, words: &Words) -> Hint {
    let rules = problem.rules();
    let names = Names { variant: problem.variant(), rules: &rules, symbols, words };
    let has_nudge = words.has(StepWord::Step);
    let Some(Guide { stall, nudge, start, legs }) =
        Guide::find(&Position::new(&rules, &problem.givens))
    else {
        let none = Phrase::from(words.get(DigitWord::HintNone));
        return Hint { preface: None, nudge: has_nudge.then(|| none.clone()), steps: vec![none] };
    };
    let has_reasons = give_reasons(words, [DigitWord::HintStep, DigitWord::HintFrees]);
    let has_cages = rules.sums().next().is_some() && !rules.grids.is_empty();
    Hint {
        preface: (has_cages && has_nudge).then(|| words.get(StepWord::HintCages).into()),
        nudge: has_nudge.then(|| Narrator { names, at: &stall, step: &nudge }.nudge()),
        steps: if has_reasons { lines(names, start, &legs) } else { vec![briefly(names, &legs)] },
    }
}

/// The steps that a hint is about.
pub struct Guide<'r> {
    /// Where a solver is first stuck, and the step that helps there.
    pub stall: Position<'r>,
    pub nudge: Step,
    /// Where the legs start. They end with a digit in a cell.
    pub start: Position<'r>,
    pub legs: Vec<Leg>,
}

impl<'r> Guide<'r> {
    /// None if the techniques place no digit.
    pub fn find(givens: &Position<'r>) -> Option<Self> {
        let mut path: Vec<Step> = route::path_from(givens).collect();
        // A cage of one cell is as good as a given.
        let is_lone_cage =
            |step: &Step| route::is_easy(step) && step.placed.is_none() && step.cells.len() == 1;
        let lone: Vec<_> =
            path.iter().filter(|step| is_lone_cage(step)).map(|step| step.cells[0]).collect();
        let is_a_gain =
            |step: &Step| route::fills_a_cell(givens, step) && !lone.contains(&step.cells[0]);
        path.truncate(path.iter().rposition(is_a_gain)? + 1);
        let hardest = path.iter().map(|step| step.technique).max()?;
        let crux = path.iter().position(|step| step.technique == hardest)?;
        path.truncate(crux + path[crux..].iter().position(is_a_gain)? + 1);

        let mut at = givens.clone();
        for step in &mut path {
            let plain = step.clone();
            *step = settled(&at, plain.clone());
            at.apply(&plain);
        }

        if route::is_easy(&path[crux]) {
            // Where there is more to an easy puzzle than singles, those are left to the reader.
            let is_single = |step: &&Step| step.technique <= Technique::HiddenSingle;
            let done =
                if is_single(&&path[crux]) { 0 } else { path.iter().take_while(is_single).count() };
            let mut start = givens.clone();
            path.drain(..done).for_each(|single| start.apply(&single));
            let legs = easy_legs(&start, path, crux - done);
            let nudge = legs.first()?.step.clone();
            return Some(Self { stall: start.clone(), nudge, start, legs });
        }
        let mut stall = givens.clone();
        route::fill_in(&mut stall);
        let nudge = route::to_next_placement(&stall)?.swap_remove(0).step;
        // With no rows and columns there are only sums, so no step is left to the reader.
        let is_spelt_out = givens.rules.grids.is_empty();
        let start = if is_spelt_out { givens.clone() } else { stall.clone() };
        let leg = |(index, step): (usize, Step)| {
            let then_fills_in = index < crux && !is_spelt_out;
            (!then_fills_in || !route::is_easy(&step)).then_some(Leg { step, then_fills_in })
        };
        let legs = route::trim(&start, path.into_iter().enumerate().filter_map(leg).collect());
        Some(Self { stall, nudge, start, legs })
    }
}

/// An easy puzzle's hint spells out every step, so it takes the hardest one that is nearest.
fn easy_legs(start: &Position, path: Vec<Step>, crux: usize) -> Vec<Leg> {
    let hardest = path[crux].technique;
    let mut at = start.clone();
    path[..crux].iter().for_each(|step| at.apply(step));
    let others =
        ladder::find_all(&at, hardest).into_iter().filter(|step| route::fills_a_cell(&at, step));
    let others = others.skip(1).take(MOST_ENDINGS).map(|step| [&path[..crux], &[step]].concat());
    let legs = |steps: Vec<Step>| route::trim(start, steps.into_iter().map(Leg::alone).collect());
    [path.clone()].into_iter().chain(others).map(legs).min_by_key(Vec::len).unwrap_or_default()
}

fn lines<'r>(names: Names<'r>, mut at: Position<'r>, legs: &[Leg]) -> Vec<Phrase> {
    let mut lines = vec![];
    let mut legs = legs.iter().peekable();
    while let Some(leg) = legs.next() {
        let is_last_but_one = legs.len() == 1;
        let single = legs.next_if(|next| is_last_but_one && is_told_by(&at, &leg.step, &next.step));
        let step = Step {
            placed: single.map_or(leg.step.placed, |single| single.step.placed),
            ..leg.step.clone()
        };
        let mut line = Narrator { names, at: &at, step: &step }.as_hint();
        if (Leg { step, ..*leg }).take(&mut at) {
            line.push(format!(" {}", names.words.get(StepWord::HintGoOn)));
        }
        lines.push(line);
    }
    lines
}

/// Whether `single` only writes in what a sum has left, so that the sum can say it.
fn is_told_by(at: &Position, step: &Step, single: &Step) -> bool {
    let open = sum_of(at.rules, step).map_or(vec![], |sum| Remainder::of(at, sum).open_cells());
    single.evidence == Evidence::LastMark && open.contains(&single.cells[0])
}

/// Each step by its technique and its cells, for a language that has no words for the reasons.
fn briefly(names: Names, legs: &[Leg]) -> Phrase {
    let sentence = |Leg { step, .. }: &Leg| {
        let mut technique = Phrase::from(names.words.get(step.technique));
        let about = match sum_of(names.rules, step) {
            Some(sum) => sum.taken.is_empty().then(|| format!("=\u{a0}{}", sum.total).into()),
            None => Some(Phrase::join(step.digits.iter().map(|digit| names.digit(digit)), ", ")),
        };
        if let Some(about) = about {
            technique.push(Phrase::join([" (".into(), about, ")".into()], ""));
        }
        let cells = Phrase::join(step.cells.iter().map(|&cell| names.cell(cell)), ", ");
        names.say(DigitWord::HintStep, [("technique", technique), ("cells", cells)])
    };
    let frees = legs.last().and_then(|leg| leg.step.placed).map(|Candidate { cell, digit }| {
        names.say(DigitWord::HintFrees, [("cell", names.cell(cell)), ("digit", names.digit(digit))])
    });
    // The last leg is only the single that the others free, unless it is a sum.
    let is_single = |leg: &Leg| leg.step.technique <= Technique::HiddenSingle;
    let steps = match legs.split_last() {
        Some((last, others @ [_, ..])) if is_single(last) => others,
        _ => legs,
    };
    Phrase::join(steps.iter().map(sentence).chain(frees), " ")
}
