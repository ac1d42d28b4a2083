//! The words of a printed hint.

use super::arithmetic::cells_worked_on;
use super::guide::Guide;
use super::names::Names;
use super::narrator::DigitNarrator;
use super::route::Leg;
use crate::kinds::digits::logic::{DigitStep, Evidence, Position};
use crate::kinds::digits::puzzle::DigitProblem;
use crate::kinds::{Hint, Problem, Symbols};
use crate::text::{Phrase, Word, Words};

/// A problem's hint, in the book's words and symbols.
pub fn hint(problem: &DigitProblem, symbols: &Symbols, words: &Words) -> Hint {
    let rules = problem.rules();
    let names = Names { kind: problem.definition(), rules: &rules, symbols, words };
    let Some(Guide { stall, nudge, start, legs }) =
        Guide::find(&Position::new(&rules, &problem.givens))
    else {
        let none = Phrase::from(words.get(Word::HintNone));
        return Hint { preface: None, nudge: none.clone(), steps: vec![none] };
    };
    let routine = names.kind.teaching.routine;
    let nudges = nudge.iter().map(|step| DigitNarrator { names, at: &stall, step }.nudge());
    Hint {
        preface: routine.map(|key| words.fill(key, &[("kind", &problem.board().kind.name(words))])),
        nudge: Phrase::join(nudges, "\n"),
        steps: lines(names, start, &legs),
    }
}

/// A line for each step.
pub fn lines<'r>(names: Names<'r>, mut at: Position<'r>, legs: &[Leg]) -> Vec<Phrase> {
    let mut lines = vec![];
    let mut legs = legs.iter().peekable();
    while let Some(leg) = legs.next() {
        let is_last_but_one = legs.len() == 1;
        let single = legs.next_if(|next| is_last_but_one && is_told_by(&at, &leg.step, &next.step));
        let step = DigitStep {
            placed: single.map_or(leg.step.placed, |single| single.step.placed),
            ..leg.step.clone()
        };
        let mut line = DigitNarrator { names, at: &at, step: &step }.as_hint();
        if (Leg { step, ..*leg }).take(&mut at) {
            line.push_sentence(names.words.get(Word::HintGoOn));
        }
        lines.push(line);
    }
    lines
}

/// Whether `single` only writes in what a sum has left, so that the sum can say it.
fn is_told_by(at: &Position, step: &DigitStep, single: &DigitStep) -> bool {
    single.evidence == Evidence::LastMark
        && step.placed.is_none()
        && cells_worked_on(at, step).contains(&single.cells[0])
}
