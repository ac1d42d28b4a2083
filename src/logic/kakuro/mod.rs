//! Choosing a Kakuro's pattern and its answer.
//!
//! It has no givens, and a random answer is seldom the only one that its totals allow. So the
//! answer is first drawn towards totals that have few combinations, and then changed a digit at a
//! time, wherever the fast solver is stuck.

mod fast_solver;
mod layout;

use crate::bit_set::bits;
use crate::draft::{DigitDraft, Goal, Refined, Refiner};
use crate::random::{pick, weighted};
use crate::{Budget, Cell, CellSet, Digit, Digits, Exhausted, Grading, Grid, GridSize, Rules};
use crate::{DigitTechnique, RulesBuilder, SeededRng, combinations};
use rand::RngExt;
use std::rc::Rc;

pub use layout::{LONGEST_RUN, Layout, Run};

/// How often each digit is drawn again before the fast solver sees the answer.
const SWEEPS: usize = 6;
/// The weight of a total with one combination. With n, it has 1 / n² of that, which gives as
/// many totals of one combination as published puzzles have.
const WEIGHT_OF_ONE: u32 = 2000;

/// `totals` are in the order of the layout's runs.
pub fn rules(layout: &Layout, totals: &[u32]) -> Rules {
    let mut rules = RulesBuilder::new(9, layout.sites()).graded_by(&Grading::KAKURO);
    for (run, &total) in layout.runs.iter().zip(totals) {
        rules.total(run.role, &run.cells, total, DigitTechnique::LongRun);
    }
    rules.build()
}

#[derive(Clone)]
pub struct Kakuro {
    layout: Rc<Layout>,
    pub solution: Grid,
    /// By run.
    pub totals: Vec<u32>,
}

/// One attempt at a Kakuro. None if it missed the goal's aim.
pub fn make(
    size: GridSize,
    goal: Goal,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Result<Option<Refined<Kakuro>>, Exhausted> {
    let layout = Layout::random(size, rng, budget)?;
    let cells = layout.squares.len();
    let totals = vec![0; layout.runs.len()];
    let mut draft = Kakuro { layout: layout.into(), solution: vec![0; cells], totals };
    for cell in Cell::range(cells) {
        let Some(digit) = draft.free_digits(cell).pick(rng) else { return Ok(None) };
        draft.write(cell, digit);
    }
    for _ in 0..SWEEPS {
        budget.spend(cells * 4)?;
        for cell in Cell::range(cells) {
            let options = draft.free_digits(cell) | Digits::one(draft.solution[cell]);
            draft.redraw(cell, options, rng);
        }
    }
    Refiner { goal, rng, budget }.refine(draft)
}

impl Kakuro {
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The digits that neither run of `cell` has.
    fn free_digits(&self, cell: Cell) -> Digits {
        let cells = self.layout.runs_of[cell].iter().flat_map(|&run| &self.layout.runs[run].cells);
        let used = cells.fold(0u16, |used, &cell| used | 1 << self.solution[cell]);
        Digits::up_to(9) - Digits(used >> 1)
    }

    fn write(&mut self, cell: Cell, digit: Digit) {
        for run in self.layout.runs_of[cell] {
            self.totals[run] = self.totals[run] + u32::from(digit) - u32::from(self.solution[cell]);
        }
        self.solution[cell] = digit;
    }

    /// Writes one of `options` in `cell`. False if there is none.
    fn redraw(&mut self, cell: Cell, options: Digits, rng: &mut SeededRng) -> bool {
        let weight = |digit: Digit| {
            let combinations = self.layout.runs_of[cell].map(|run| {
                let total = self.totals[run] + u32::from(digit) - u32::from(self.solution[cell]);
                combinations::making(total as i32, self.layout.runs[run].cells.len()).len() as u32
            });
            let by_run = combinations.map(|count| (WEIGHT_OF_ONE / (count * count)).max(1));
            by_run[0] * by_run[1]
        };
        let mut weights = [0; 9];
        options.iter().for_each(|digit| weights[usize::from(digit) - 1] = weight(digit));
        weighted(&weights, rng).map(|index| self.write(cell, index as Digit + 1)).is_some()
    }
}

impl DigitDraft for Kakuro {
    fn knows(technique: DigitTechnique) -> bool {
        technique <= DigitTechnique::LongRun && technique != DigitTechnique::NakedPair
    }

    fn start(&self) -> Vec<Digits> {
        vec![Digits::up_to(9); self.solution.len()]
    }

    fn solve_fast(&self, marks: &mut [Digits], ceiling: DigitTechnique) -> usize {
        let layout = &*self.layout;
        // The runs that have lost a mark since they were last looked at, a bit each.
        let mut unseen = [0u64; 4];
        (0..layout.runs.len()).for_each(|run| unseen[run / 64] |= 1 << (run % 64));
        let mut work = 0;
        while unseen != [0; 4] {
            for word in 0..unseen.len() {
                for run in bits(unseen[word]).map(|bit| word * 64 + bit) {
                    unseen[word] &= !(1 << (run % 64));
                    let cells = &layout.runs[run].cells;
                    let mut kept = [Digits::NONE; LONGEST_RUN];
                    kept.iter_mut().zip(cells).for_each(|(kept, &cell)| *kept = marks[cell]);
                    fast_solver::narrow(&mut kept[..cells.len()], self.totals[run] as i32, ceiling);
                    work += 1;
                    for (&cell, kept) in cells.iter().zip(kept) {
                        if std::mem::replace(&mut marks[cell], kept) != kept {
                            for run in layout.runs_of[cell] {
                                unseen[run / 64] |= 1 << (run % 64);
                            }
                        }
                    }
                }
            }
        }
        work / 2
    }

    fn rules(&self) -> Rules {
        rules(self.layout(), &self.totals)
    }

    fn eased(&self, cells: &CellSet, rng: &mut SeededRng) -> Option<Self> {
        let mut eased = self.clone();
        let cell = cells.pick(rng)?;
        eased.redraw(cell, self.free_digits(cell), rng).then_some(())?;
        // One change is often not enough to lead anywhere.
        if rng.random_ratio(4, 5) {
            let run = self.layout.runs_of[cell][rng.random_range(0..2u32) as usize];
            let next = pick(&self.layout.runs[run].cells, rng)?;
            eased.redraw(next, eased.free_digits(next), rng);
        }
        Some(eased)
    }

    fn hardened(&self, refiner: &mut Refiner) -> Result<Option<Self>, Exhausted> {
        let rng = &mut *refiner.rng;
        let cell = CellSet::first(self.solution.len()).pick(rng);
        let change = cell.and_then(|cell| Some((cell, self.free_digits(cell).pick(rng)?)));
        Ok(change.map(|(cell, digit)| {
            let mut hardened = self.clone();
            hardened.write(cell, digit);
            hardened
        }))
    }
}
