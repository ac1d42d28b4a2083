//! Combinations: a mark stays only if some choice of marks that uses it meets the sum.

use crate::bit_set::bits;
use crate::{Basis, Candidate, Cell, Digit, DigitStep, Digits, Evidence, Position, Sum};

/// The step that one sum offers, if it strikes anything. `id` is its index among the constraints.
#[inline]
pub fn combination(at: &Position, id: usize, sum: &Sum) -> Option<DigitStep> {
    let marks: usize = sum.added.iter().chain(&sum.taken).map(|&cell| at.marks(cell).len()).sum();
    if marks == usize::from(at.checked[id].get()) {
        return None;
    }
    let step = step(at, sum, || Evidence::Sum(id));
    if step.is_none() {
        at.checked[id].set(marks as u16);
    }
    step
}

/// Strikes the marks that cannot help to meet a sum, if there are any.
#[inline]
pub fn step(at: &Position, sum: &Sum, evidence: impl FnOnce() -> Evidence) -> Option<DigitStep> {
    let mut search = SumSearch::new(at, sum);
    search.extend(0, search.target, Digits::NONE);
    let mut struck = vec![];
    let mut digits = Digits::NONE;
    for term in &search.terms {
        let unused = at.marks(term.cell) - term.usable;
        struck.extend(unused.iter().map(|digit| Candidate { cell: term.cell, digit }));
        digits |= term.usable;
    }
    (!struck.is_empty()).then(|| {
        let cells = [&sum.added[..], &sum.taken].concat();
        DigitStep {
            technique: sum.technique,
            evidence: evidence(),
            cells,
            digits,
            placed: None,
            struck,
        }
    })
}

/// An open cell of a sum.
struct OpenCell {
    cell: Cell,
    sign: i32,
    /// The least and the most that this term and the later ones can add.
    least: i32,
    most: i32,
    /// The earlier terms whose cells it sees, a bit each.
    sees: u16,
    chosen: Digit,
    usable: Digits,
}

struct SumSearch<'a> {
    at: &'a Position<'a>,
    terms: Vec<OpenCell>,
    target: i32,
    /// How many marks have yet to be found usable. With none, there is nothing to strike.
    unproved: usize,
    /// In a printed group the digits used so far decide the rest, so each set is tried once.
    outcomes: Option<Vec<Option<bool>>>,
}

impl<'a> SumSearch<'a> {
    fn new(at: &'a Position, sum: &Sum) -> Self {
        let signed = sum.added.iter().map(|&c| (c, 1)).chain(sum.taken.iter().map(|&c| (c, -1)));
        let mut terms = vec![];
        let mut target = sum.total;
        let mut least = 0;
        let mut most = 0;
        for (cell, sign) in signed {
            let marks = at.marks(cell);
            if at.values[cell] != 0 {
                target -= sign * i32::from(at.values[cell]);
                continue;
            }
            let ends = [marks.lowest(), marks.highest()].map(|digit| sign * i32::from(digit));
            least += ends[0].min(ends[1]);
            most += ends[0].max(ends[1]);
            let usable = Digits::NONE;
            terms.push(OpenCell { cell, sign, least, most, sees: 0, chosen: 0, usable });
        }
        terms.reverse();
        for index in 0..terms.len() {
            for earlier in 0..index {
                let sees = at.rules.sees(terms[index].cell, terms[earlier].cell);
                terms[index].sees |= u16::from(sees) << earlier;
            }
        }
        let unproved = terms.iter().map(|term| at.marks(term.cell).len()).sum();
        let worth_remembering = matches!(sum.basis, Basis::Printed(_)) && terms.len() > 3;
        let outcomes = worth_remembering.then(|| vec![None; 1 << at.rules.size]);
        Self { at, terms, target, unproved, outcomes }
    }

    /// Whether the terms from `index` on can make `rest`; notes the marks that help them to.
    fn extend(&mut self, index: usize, rest: i32, used: Digits) -> bool {
        let Some(&OpenCell { cell, sign, least, most, sees, .. }) = self.terms.get(index) else {
            return rest == 0;
        };
        if rest < least || rest > most || self.at.marks(cell).is_empty() {
            return false;
        }
        if let Some(known) = self.outcomes.as_ref().and_then(|known| known[usize::from(used.0)]) {
            return known;
        }
        let seen = bits(sees.into()).map(|earlier| Digits::one(self.terms[earlier].chosen));
        let mut free = seen.fold(self.at.marks(cell), |free, digit| free - digit);
        if index + 1 == self.terms.len() {
            free &= Digits::one((rest * sign) as Digit);
        }
        let mut possible = false;
        for digit in free.iter() {
            self.terms[index].chosen = digit;
            if self.extend(index + 1, rest - sign * i32::from(digit), used | Digits::one(digit)) {
                self.unproved -= usize::from(!self.terms[index].usable.contains(digit));
                self.terms[index].usable |= Digits::one(digit);
                possible = true;
            }
            if self.unproved == 0 {
                break;
            }
        }
        if let Some(outcomes) = &mut self.outcomes {
            outcomes[usize::from(used.0)] = Some(possible);
        }
        possible
    }
}
