//! Runs: lines of different digits with a printed total.
//!
//! The easy techniques look only at a run's total and its filled cells. The others also look at
//! its marks.

use super::sums;
use crate::DigitTechnique::{self, *};
use crate::{Candidate, Cell, Digit, DigitStep, Digits, Evidence, Position, Sum, combinations};

/// A run with more empty cells than this is long.
pub const SHORT: usize = 3;

/// What is left of a run without its filled cells.
pub struct Rest {
    pub total: i32,
    pub cells: usize,
    /// The digits that are not yet in the run.
    pub unused: Digits,
    /// The digits that some cell is marked with, and those that several are.
    pub marked: Digits,
    marked_twice: Digits,
}

impl Rest {
    #[inline(always)]
    pub fn of(at: &Position, run: &Sum) -> Self {
        let mut rest = Self {
            total: run.total,
            cells: 0,
            unused: Digits::up_to(at.rules.size),
            marked: Digits::NONE,
            marked_twice: Digits::NONE,
        };
        for &cell in &run.added {
            if let digit @ 1.. = at.values[cell] {
                rest.total -= i32::from(digit);
                rest.unused = rest.unused - Digits::one(digit);
            } else {
                rest.cells += 1;
                rest.marked_twice |= rest.marked & at.marks(cell);
                rest.marked |= at.marks(cell);
            }
        }
        rest
    }

    /// The sets of digits, from among `free`, that make it.
    pub fn combinations(&self, free: Digits) -> impl Iterator<Item = Digits> + Clone + use<> {
        combinations::from(free, self.total, self.cells)
    }
}

/// The step that one technique finds in one run. `id` is the run's index among the constraints.
#[inline]
pub fn step(at: &Position, id: usize, run: &Sum, technique: DigitTechnique) -> Option<DigitStep> {
    let rest = Rest::of(at, run);
    let step = |digits, placed, struck| {
        let (evidence, cells) = (Evidence::Sum(id), run.added.clone());
        DigitStep { technique, evidence, cells, digits, placed, struck }
    };
    let place = |digit: Digit| {
        let cell = run.added.iter().copied().find(|&cell| at.marks(cell).contains(digit))?;
        Some(step(Digits::one(digit), Some(Candidate { cell, digit }), vec![]))
    };
    match (technique, rest.cells) {
        (LastCell, 1) => place(rest.combinations(rest.unused).next()?.lowest()),
        (SingleCombination | SumLimits, 2..) => {
            let usable = rest.combinations(rest.unused).reduce(|all, set| all | set)?;
            let is_single = usable.len() == rest.cells;
            if is_single != (technique == SingleCombination) || (rest.marked - usable).is_empty() {
                return None;
            }
            let unusable = |&cell: &Cell| {
                (at.marks(cell) - usable).iter().map(move |digit| Candidate { cell, digit })
            };
            Some(step(usable, None, run.added.iter().flat_map(unusable).collect()))
        }
        (NeededNumber, 2..) => {
            let needed = rest.combinations(rest.marked).reduce(|all, set| all & set)?;
            place((needed - rest.marked_twice).iter().next()?)
        }
        (ShortRun, 2..=SHORT) => Some(DigitStep { technique, ..sums::combination(at, id, run)? }),
        (LongRun, cells) if cells > SHORT => sums::combination(at, id, run),
        _ => None,
    }
}
