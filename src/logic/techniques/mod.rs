//! The techniques, a file for each family.
//!
//! Every technique is *monotone*: striking other marks first never puts its conclusion out of
//! reach of the ladder up to that technique. So neither scan order nor a disguise changes a level.

mod areas;
pub mod calculations;
mod chains;
pub mod inequalities;
mod intersections;
mod rectangles;
pub mod runs;
mod singles;
mod subsets;
mod substitution;
mod sums;
mod trial;
mod wings;

use super::{Candidate, Cell, Constraint, DigitStep, DigitTechnique, Digits, Evidence, Position};
use chains::Links;
use std::ops::ControlFlow;
pub use sums::combination;

type Flow = ControlFlow<()>;
const GO_ON: Flow = ControlFlow::Continue(());

/// Whether the easier techniques have been tried.
#[derive(Clone, Copy, PartialEq)]
pub enum Easier {
    /// The easier techniques offer nothing, so a pattern that one of them would also show cannot be
    /// there.
    Exhausted,
    Untried,
}

/// Hands the steps of one technique to whoever asked.
struct StepSink<'a> {
    technique: DigitTechnique,
    easier: Easier,
    visit: &'a mut dyn FnMut(DigitStep) -> Flow,
}

impl StepSink<'_> {
    fn each(&mut self, mut steps: impl Iterator<Item = DigitStep>) -> Flow {
        steps.try_for_each(&mut self.visit)
    }

    fn place(&mut self, placed: Candidate, cells: Vec<Cell>, evidence: Evidence) -> Flow {
        let technique = self.technique;
        let digits = Digits::one(placed.digit);
        let placed = Some(placed);
        (self.visit)(DigitStep { technique, evidence, cells, digits, placed, struck: vec![] })
    }

    /// Reports a pattern, unless it strikes nothing. Most do not, so `pattern` is lazy.
    fn strike(
        &mut self,
        struck: Vec<Candidate>,
        digits: Digits,
        pattern: impl FnOnce() -> (Vec<Cell>, Evidence),
    ) -> Flow {
        if struck.is_empty() {
            return GO_ON;
        }
        let technique = self.technique;
        let (cells, evidence) = pattern();
        (self.visit)(DigitStep { technique, evidence, cells, digits, placed: None, struck })
    }
}

/// Calls `visit` with each step that `technique` offers, until it breaks.
pub fn search(
    at: &Position,
    technique: DigitTechnique,
    easier: Easier,
    visit: &mut dyn FnMut(DigitStep) -> Flow,
) -> Flow {
    use DigitTechnique::*;
    let sink = &mut StepSink { technique, easier, visit };
    match technique {
        NakedSingle => singles::naked(at, sink),
        HiddenSingle => singles::hidden(at, sink),
        LearnSubstitution => substitution::learn(at, sink),
        ApplySubstitution => substitution::apply(at, sink),
        Pointing => intersections::confined(at, false, sink),
        Claiming => intersections::confined(at, true, sink),
        NakedPair => subsets::naked(at, 2, sink),
        HiddenPair => subsets::hidden(at, 2, sink),
        NakedTriple => subsets::naked(at, 3, sink),
        HiddenTriple => subsets::hidden(at, 3, sink),
        NakedQuad => subsets::naked(at, 4, sink),
        HiddenQuad => subsets::hidden(at, 4, sink),
        XWing => subsets::fish(at, 2, sink),
        Swordfish => subsets::fish(at, 3, sink),
        Jellyfish => subsets::fish(at, 4, sink),
        XyWing => wings::bent(at, 2, sink),
        XyzWing => wings::bent(at, 3, sink),
        WWing => wings::w_wing(at, sink),
        Skyscraper => chains::two_strings(at, true, sink),
        TwoStringKite => chains::two_strings(at, false, sink),
        UniqueRectangle => rectangles::unique(at, sink),
        XChain => chains::chain(at, Links::OneDigit, sink),
        XyChain => chains::chain(at, Links::Bivalue, sink),
        AlternatingChain => chains::chain(at, Links::Any, sink),
        CageCombination | SumCombination | RuleOf45 | RuleOf45Pair | RuleOf45Several
        | CombinedTotals => {
            let own = at.rules.sums().filter(|(_, sum)| sum.technique == technique);
            sink.each(own.filter_map(|(id, sum)| combination(at, id, sum)))
        }
        AreaSum => areas::all(at, sink),
        CommonNeighbour => intersections::seen_by_all(at, sink),
        Inequality => {
            sink.each(at.rules.constraints.iter().filter_map(|constraint| match constraint {
                Constraint::Inequality(sign) => inequalities::step(at, *sign),
                _ => None,
            }))
        }
        CageArithmetic | LargeCage => {
            let step = |(id, cage)| calculations::step(at, id, cage, Some(technique));
            sink.each(at.rules.calculations().filter_map(step))
        }
        CagePointing => calculations::pointing(at, sink),
        LastCell | SingleCombination | SumLimits | NeededNumber | ShortRun | LongRun => {
            sink.each(at.rules.sums().filter_map(|(id, run)| runs::step(at, id, run, technique)))
        }
        Trial => trial::refute(at, sink),
    }
}

/// The work of one search, as a multiple of a sweep for singles.
pub fn cost(technique: DigitTechnique) -> usize {
    use DigitTechnique::*;
    match technique {
        LearnSubstitution | ApplySubstitution | Pointing | Claiming | CageCombination
        | RuleOf45 => 1,
        SumCombination | CombinedTotals | Trial | UniqueRectangle | AreaSum => 10,
        XChain | XyChain => 30,
        AlternatingChain => 300,
        _ => 3,
    }
}
