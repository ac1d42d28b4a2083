//! The words of a printed hint.

use super::arithmetic::{cells_worked_on, sum_of};
use super::guide::Guide;
use super::names::Names;
use super::narrator::Narrator;
use super::route::Leg;
use super::words::give_reasons;
use super::{DigitWord, StepWord};
use crate::kinds::digits::DigitProblem;
use crate::kinds::digits::logic::{Candidate, Evidence, Position, Step, Technique};
use crate::kinds::{Hint, Problem, Symbols};
use crate::text::{Phrase, Words};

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
    let routine = problem.variant().teaching(problem.grid_size()).routine.filter(|_| has_nudge);
    Hint {
        preface: routine.map(|key| words.fill(key, &[("kind", &problem.board().kind.name(words))])),
        nudge: has_nudge.then(|| {
            Phrase::join(
                nudge.iter().map(|step| Narrator { names, at: &stall, step }.nudge()),
                "\n",
            )
        }),
        steps: if has_reasons { lines(names, start, &legs) } else { vec![briefly(names, &legs)] },
    }
}

/// A line for each step.
pub fn lines<'r>(names: Names<'r>, mut at: Position<'r>, legs: &[Leg]) -> Vec<Phrase> {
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
    single.evidence == Evidence::LastMark
        && step.placed.is_none()
        && cells_worked_on(at, step).contains(&single.cells[0])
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
