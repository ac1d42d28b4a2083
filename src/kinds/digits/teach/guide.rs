//! Which steps a hint tells of: one at the first stall, and those up to the hardest and what it frees.

use super::arithmetic::{settled, sum_of};
use super::narrator::fullest_house;
use super::route::{self, Leg};
use crate::kinds::digits::logic::{
    Basis, Cell, DigitStep, DigitTechnique, Evidence, Position, ladder,
};

/// In an easy puzzle, this many final steps are compared for the shortest route.
const MOST_ENDINGS: usize = 6;
/// This many steps of a technique are tried, to find one that frees a cell on its own.
const MOST_NUDGES: usize = 12;

pub struct Guide<'r> {
    /// Where a solver is first stuck, and the steps that get past there.
    pub stall: Position<'r>,
    pub nudge: Vec<DigitStep>,
    /// Where the legs start. They end with a digit in a cell.
    pub start: Position<'r>,
    pub legs: Vec<Leg>,
}

/// A solving path, as far as the first cell that its hardest technique frees.
struct PathToCrux {
    steps: Vec<DigitStep>,
    /// The index of the first step of that technique.
    crux: usize,
}

impl<'r> Guide<'r> {
    /// None if no technique gets a stuck solver any further.
    pub fn find(givens: &Position<'r>) -> Option<Self> {
        let path = PathToCrux::find(givens)?;
        if route::is_easy(givens.rules, &path.steps[path.crux]) {
            Self::for_easy(givens, path)
        } else {
            Self::for_harder(givens, path)
        }
    }

    /// The easy techniques are left to the reader, up to the hardest step.
    fn for_harder(givens: &Position<'r>, PathToCrux { steps, crux }: PathToCrux) -> Option<Self> {
        let mut stall = givens.clone();
        route::fill_in(&mut stall);
        // Where there are only sums, no reader would take them as done.
        let is_spelt_out = givens.rules.has_only_sums();
        let start = if is_spelt_out { givens.clone() } else { stall.clone() };
        let mut legs = vec![];
        for (index, step) in steps.into_iter().enumerate() {
            let then_fills_in = index < crux && !is_spelt_out;
            if !(then_fills_in && route::is_easy(givens.rules, &step)) {
                legs.push(Leg { step, then_fills_in });
            }
        }
        let legs = route::trim(&start, legs);
        let nudge = way_past(&stall, legs.first().filter(|_| !is_spelt_out))?;
        Some(Self { stall, nudge, legs, start })
    }

    /// Every step is spelt out, so it takes the hardest step that is nearest.
    fn for_easy(
        givens: &Position<'r>,
        PathToCrux { mut steps, mut crux }: PathToCrux,
    ) -> Option<Self> {
        let hardest = steps[crux].technique;
        let mut start = givens.clone();
        // Where there is more to a puzzle than singles, the first run of those is left to the reader.
        while hardest > DigitTechnique::HiddenSingle
            && steps[0].technique <= DigitTechnique::HiddenSingle
        {
            start.apply(&steps.remove(0));
            crux -= 1;
        }
        let before = &steps[..crux];
        let mut at = start.clone();
        before.iter().for_each(|step| at.apply(step));
        let mut endings = ladder::find_all(&at, hardest);
        endings.retain(|step| route::fills_a_cell(&at, step));
        // A cell is easiest to see where little else is empty.
        endings.sort_by_key(|step| fullest_house(&at, step.cells[0]).map(|(empty, _)| empty));
        let others = endings.into_iter().take(MOST_ENDINGS).map(|step| [before, &[step]].concat());
        let trimmed = |steps: Vec<DigitStep>| {
            route::trim(&start, steps.into_iter().map(Leg::alone).collect())
        };
        let legs = others.chain([steps.clone()]).map(trimmed).min_by_key(Vec::len)?;
        // No one needs a nudge towards a cage of one cell.
        let first = legs.first()?;
        let is_lone = |leg: &Leg| {
            matches!(leg.step.evidence, Evidence::Calculation(_)) && leg.step.cells.len() == 1
        };
        let worth_a_look =
            legs.iter().filter(|leg| !is_lone(leg)).find_map(|leg| leg.found_in(&start));
        let nudge = worth_a_look.filter(|_| is_lone(first)).unwrap_or_else(|| first.clone()).step;
        Some(Self { stall: start.clone(), nudge: vec![nudge], start, legs })
    }
}

/// The fewest harder steps after which the easy techniques fill a cell. `preferred` is how the
/// hint in full begins, so that the two stages agree where they can.
fn way_past(stall: &Position, preferred: Option<&Leg>) -> Option<Vec<DigitStep>> {
    let frees_a_cell = |step: &DigitStep| {
        let mut after = stall.clone();
        Leg { step: step.clone(), then_fills_in: true }.take(&mut after);
        after.open != stall.open
    };
    let mut steps: Vec<DigitStep> =
        route::to_next_placement(stall)?.into_iter().map(|leg| leg.step).collect();
    steps.retain(|step| !route::is_easy(stall.rules, step));
    let others = steps
        .iter()
        .flat_map(|step| ladder::find_all(stall, step.technique).into_iter().take(MOST_NUDGES));
    let alone = preferred.map(|leg| leg.step.clone()).into_iter().chain(others).find(frees_a_cell);
    Some(alone.map_or(steps, |step| vec![step]))
}

impl PathToCrux {
    fn find(givens: &Position) -> Option<Self> {
        let mut steps: Vec<DigitStep> = route::path_from(givens).collect();
        // A cage of one cell is as good as a given.
        let lone_cage = |step: &DigitStep| {
            let is_printed = match sum_of(givens.rules, step) {
                Some(sum) => matches!(sum.basis, Basis::Printed(_)),
                None => matches!(step.evidence, Evidence::Calculation(_)),
            };
            (is_printed && step.cells.len() == 1).then(|| step.cells[0])
        };
        let lone: Vec<Cell> = steps.iter().filter_map(lone_cage).collect();
        let is_a_gain =
            |step: &DigitStep| route::fills_a_cell(givens, step) && !lone.contains(&step.cells[0]);
        let placed = steps.iter().filter(|step| step.placed.is_some()).count();
        // Beyond the techniques, a path may end in steps that free nothing.
        steps.truncate(steps.iter().rposition(is_a_gain)? + 1);
        // Runs have several easy steps, none much harder than another. So the first digit will do.
        let is_easy = steps.iter().all(|step| route::is_easy(givens.rules, step));
        if is_easy && givens.rules.ladder.contains(&DigitTechnique::SumLimits) {
            steps.truncate(steps.iter().position(is_a_gain)? + 1);
        }
        let hardest = steps.iter().map(|step| step.technique).max()?;
        let crux = steps.iter().position(|step| step.technique == hardest)?;
        // Where the real stall has no way past, an easy step would help no one.
        if placed < givens.open.len() && route::is_easy(givens.rules, &steps[crux]) {
            return None;
        }
        steps.truncate(crux + steps[crux..].iter().position(is_a_gain)? + 1);

        let mut at = givens.clone();
        let settle = |step: DigitStep| {
            let with_its_digit = settled(&at, step.clone());
            at.apply(&step);
            with_its_digit
        };
        Some(Self { steps: steps.into_iter().map(settle).collect(), crux })
    }
}
