//! What a Kakuro's run still needs, and the combinations that could supply it.

use super::arithmetic::{Remainder, expression};
use super::names::{Argument, Names};
use super::ways::spelt;
use crate::kinds::digits::logic::{
    DigitStep, DigitTechnique, Digits, GroupId, Position, Rest, Sum,
};
use crate::kinds::digits::words::StepWord::{self, And, Or};
use crate::text::Phrase;

/// More combinations than this are not listed.
const MOST_COMBINATIONS: usize = 6;

pub fn argument(
    names: Names,
    at: &Position,
    step: &DigitStep,
    (group, run): (GroupId, &Sum),
) -> Argument {
    let rest = Rest::of(at, run);
    let remainder = Remainder::of(at, run);
    let filled =
        run.added.iter().map(|&cell| i32::from(at.values[cell])).filter(|&digit| digit != 0);
    let sum = if rest.cells == run.added.len() {
        run.total.to_string()
    } else {
        format!("{} = {}", expression([run.total], filled), rest.total)
    };
    let cells = ("cells", names.cells(&remainder.open_cells(), And));
    let reason =
        names.say(StepWord::ReasonRun, [("house", names.group(group)), ("sum", sum.into()), cells]);
    let listed = |key: StepWord, free: Digits| {
        let sets: Vec<Phrase> = rest
            .combinations(free)
            .map(|set| spelt(&Vec::from_iter(set.iter()), |_| "+"))
            .collect();
        (sets.len() <= MOST_COMBINATIONS).then(|| names.say(key, [("ways", names.list(sets, Or))]))
    };
    let details = match step.technique {
        DigitTechnique::LastCell => vec![],
        DigitTechnique::SingleCombination | DigitTechnique::SumLimits => {
            let unusable = step.struck.iter().map(|mark| mark.digit).collect();
            let none_has =
                || names.say(StepWord::RunWithout, [("digits", names.digits(unusable, Or))]);
            vec![listed(StepWord::RunWays, rest.unused).unwrap_or_else(none_has)]
        }
        DigitTechnique::NeededNumber => {
            let needs = names.say(StepWord::RunNeeds, [("digit", names.digits(step.digits, And))]);
            listed(StepWord::RunWaysFromMarks, rest.marked).into_iter().chain([needs]).collect()
        }
        _ => remainder.ways_told(names, at),
    };
    Argument { reason, details }
}
