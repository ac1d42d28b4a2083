//! Which steps a hint tells of: one at the first stall, and those up to the hardest and what it frees.

use super::arithmetic::{settled, sum_of};
use super::route::{self, Leg};
use crate::kinds::digits::logic::{Basis, Cell, Position, Step, Technique, ladder};

/// In an easy puzzle, the ways to so many more steps are compared.
const MOST_ENDINGS: usize = 6;

pub struct Guide<'r> {
    /// Where a solver is first stuck, and the step that helps there.
    pub stall: Position<'r>,
    pub nudge: Step,
    /// Where the legs start. They end with a digit in a cell.
    pub start: Position<'r>,
    pub legs: Vec<Leg>,
}

/// A solving path, as far as the first cell that its hardest technique frees.
struct Climb {
    steps: Vec<Step>,
    /// The index of the first step of that technique.
    crux: usize,
}

impl<'r> Guide<'r> {
    /// None if the techniques place no digit.
    pub fn find(givens: &Position<'r>) -> Option<Self> {
        let climb = Climb::find(givens)?;
        if route::is_easy(&climb.steps[climb.crux]) {
            Self::for_easy(givens, climb)
        } else {
            Self::for_harder(givens, climb)
        }
    }

    /// The easy techniques are left to the reader, up to the hardest step.
    fn for_harder(givens: &Position<'r>, Climb { steps, crux }: Climb) -> Option<Self> {
        let mut stall = givens.clone();
        route::fill_in(&mut stall);
        let nudge = route::to_next_placement(&stall)?.swap_remove(0).step;
        // With no rows and columns there are only sums, which no reader would take as done.
        let is_spelt_out = givens.rules.grids.is_empty();
        let start = if is_spelt_out { givens.clone() } else { stall.clone() };
        let mut legs = vec![];
        for (index, step) in steps.into_iter().enumerate() {
            let then_fills_in = index < crux && !is_spelt_out;
            if !(then_fills_in && route::is_easy(&step)) {
                legs.push(Leg { step, then_fills_in });
            }
        }
        Some(Self { stall, nudge, legs: route::trim(&start, legs), start })
    }

    /// Every step is spelt out, so it takes the hardest step that is nearest.
    fn for_easy(givens: &Position<'r>, Climb { mut steps, mut crux }: Climb) -> Option<Self> {
        let hardest = steps[crux].technique;
        let mut start = givens.clone();
        // Where there is more to a puzzle than singles, the first run of those is left to the reader.
        while hardest > Technique::HiddenSingle && steps[0].technique <= Technique::HiddenSingle {
            start.apply(&steps.remove(0));
            crux -= 1;
        }
        let before = &steps[..crux];
        let mut at = start.clone();
        before.iter().for_each(|step| at.apply(step));
        let endings = ladder::find_all(&at, hardest)
            .into_iter()
            .filter(|step| route::fills_a_cell(&at, step));
        let others = endings.skip(1).take(MOST_ENDINGS).map(|step| [before, &[step]].concat());
        let trimmed =
            |steps: Vec<Step>| route::trim(&start, steps.into_iter().map(Leg::alone).collect());
        let legs = [steps.clone()].into_iter().chain(others).map(trimmed).min_by_key(Vec::len)?;
        Some(Self { stall: start.clone(), nudge: legs.first()?.step.clone(), start, legs })
    }
}

impl Climb {
    fn find(givens: &Position) -> Option<Self> {
        let mut steps: Vec<Step> = route::path_from(givens).collect();
        // A cage of one cell is as good as a given.
        let lone_cage = |step: &Step| match sum_of(givens.rules, step)? {
            sum if sum.added.len() == 1 && matches!(sum.basis, Basis::Printed(_)) => {
                Some(sum.added[0])
            }
            _ => None,
        };
        let lone: Vec<Cell> = steps.iter().filter_map(lone_cage).collect();
        let is_a_gain =
            |step: &Step| route::fills_a_cell(givens, step) && !lone.contains(&step.cells[0]);
        // Beyond the techniques, a path may end in steps that free nothing.
        steps.truncate(steps.iter().rposition(is_a_gain)? + 1);
        let hardest = steps.iter().map(|step| step.technique).max()?;
        let crux = steps.iter().position(|step| step.technique == hardest)?;
        steps.truncate(crux + steps[crux..].iter().position(is_a_gain)? + 1);

        let mut at = givens.clone();
        let settle = |step: Step| {
            let with_its_digit = settled(&at, step.clone());
            at.apply(&step);
            with_its_digit
        };
        Some(Self { steps: steps.into_iter().map(settle).collect(), crux })
    }
}
