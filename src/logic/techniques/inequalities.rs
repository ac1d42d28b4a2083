//! Signs: the smaller cell stays under the most that the larger can be, and the reverse.

use crate::{Candidate, Cell, DigitStep, DigitTechnique, Digits, Evidence, Inequality, Position};

#[inline]
pub fn step(at: &Position, Inequality { smaller, larger }: Inequality) -> Option<DigitStep> {
    let most = usize::from(at.options(larger).highest());
    let least = usize::from(at.options(smaller).lowest());
    let too_large = at.marks(smaller) - Digits::up_to(most.saturating_sub(1));
    let too_small = at.marks(larger) & Digits::up_to(least);
    let digits = too_large | too_small;
    if digits.is_empty() {
        return None;
    }
    let marks =
        |cell: Cell, digits: Digits| digits.iter().map(move |digit| Candidate { cell, digit });
    let struck = marks(smaller, too_large).chain(marks(larger, too_small)).collect();
    let (technique, evidence) = (DigitTechnique::Inequality, Evidence::Inequality);
    Some(DigitStep {
        technique,
        evidence,
        cells: vec![smaller, larger],
        digits,
        placed: None,
        struck,
    })
}
