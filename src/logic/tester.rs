//! Quick answers about many sets of givens drawn from one known solution: a digger's questions.

use super::nine::KnownSolution;
use super::quick_singles::QuickSingles;
use super::{
    Budget, CellSet, Digit, DigitTechnique, Exhausted, Position, Rules, ladder, second_solution,
};
use std::cell::RefCell;

/// The most stalls that are cached. More would take longer to look through than they save.
const MOST_STALLS: usize = 128;
/// In a larger grid, few sets in which two digits can be swapped are small enough to matter.
const MOST_CELLS_FOR_SWAPS: usize = 100;

pub struct ClueTester<'a> {
    rules: &'a Rules,
    solution: &'a [Digit],
    nine: Option<KnownSolution>,
    singles: Option<QuickSingles<'a>>,
    all: CellSet,
    /// The cells left open where techniques up to some ceiling stalled. They stall on any givens
    /// that hold none of those cells.
    stalls: RefCell<Vec<(DigitTechnique, CellSet)>>,
}

impl<'a> ClueTester<'a> {
    pub fn new(rules: &'a Rules, solution: &'a [Digit]) -> Self {
        Self {
            singles: QuickSingles::new(rules, solution),
            rules,
            solution,
            nine: rules.is_classic_nine().then(|| KnownSolution::new(solution)),
            all: CellSet::first(solution.len()),
            stalls: RefCell::default(),
        }
    }

    /// Spends a little now to answer many questions sooner.
    pub fn prepare_for_long_search(&self) {
        // A constraint may forbid a swap.
        if !self.rules.constraints.is_empty() || self.solution.len() > MOST_CELLS_FOR_SWAPS {
            return;
        }
        let sets = second_solution::swaps(self.rules, self.solution);
        match &self.nine {
            Some(nine) => nine.note_unavoidable(&sets),
            None => self
                .stalls
                .borrow_mut()
                .extend(sets.iter().map(|&set| (DigitTechnique::HARDEST, set))),
        }
    }

    /// Whether techniques up to `ceiling` solve the puzzle.
    pub fn finishes(
        &self,
        given: &CellSet,
        ceiling: DigitTechnique,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        self.restores(given, &self.all, ceiling, budget)
    }

    /// Whether techniques up to `ceiling` fill the `removed` cells. If they solved the puzzle
    /// that had those cells, that is enough to know that they solve this one.
    pub fn restores(
        &self,
        given: &CellSet,
        removed: &CellSet,
        ceiling: DigitTechnique,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        use DigitTechnique::*;
        let mut position = match &self.nine {
            Some(nine) if (HiddenSingle..Pointing).contains(&ceiling) => {
                return nine.singles_fill(given, removed, budget);
            }
            Some(nine) if nine.has_known_second_solution(given) => return Ok(false),
            Some(nine) if ceiling >= Claiming => {
                let Some(stalled) = nine.stall(given, removed, budget)? else { return Ok(true) };
                // Most stalls mean a second solution, which is far quicker to find than to exhaust
                // the ladder over.
                if ceiling < NakedPair || nine.has_second_solution(&stalled, removed, budget)? {
                    return Ok(false);
                }
                Position::from_options(self.rules, *given, stalled.all_options())
            }
            _ => {
                if self.is_known_to_stall(given, removed, ceiling) {
                    return Ok(false);
                }
                let mut filled = *given;
                if let Some(singles) = self.singles.as_ref().filter(|_| ceiling >= HiddenSingle) {
                    budget.spend(ladder::sweep_work(self.rules))?;
                    let Some(stall) = singles.stall(given, removed) else { return Ok(true) };
                    if ceiling < Pointing && self.rules.constraints.is_empty() {
                        return Ok(false);
                    }
                    filled = stall;
                }
                // Searching is cheaper than chains, and a unique rectangle must never be the proof.
                if ceiling >= Skyscraper && !self.is_proper(&filled, removed, budget)? {
                    return Ok(false);
                }
                let mut position = Position::new(self.rules, &filled.keep(self.solution));
                position.given = *given;
                position
            }
        };
        let is_restored = ladder::advance(&mut position, removed, ceiling, budget)?;
        let mut stalls = self.stalls.borrow_mut();
        // A unique rectangle can appear when a clue goes, so such a stall says nothing of others.
        let may_recur = !is_restored && self.nine.is_none() && ceiling < UniqueRectangle;
        if may_recur && stalls.len() < MOST_STALLS {
            stalls.push((ceiling, position.open));
        }
        Ok(is_restored)
    }

    fn is_known_to_stall(&self, given: &CellSet, goal: &CellSet, ceiling: DigitTechnique) -> bool {
        let repeats = |(technique, open): &(DigitTechnique, CellSet)| {
            *technique >= ceiling && !open.meets(given) && open.meets(goal)
        };
        self.stalls.borrow().iter().any(repeats)
    }

    /// Whether the puzzle has one solution, given that it had with the `removed` cells.
    pub fn is_proper(
        &self,
        given: &CellSet,
        removed: &CellSet,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let Some(nine) = &self.nine else {
            let filled =
                self.singles.as_ref().map_or(Some(*given), |singles| singles.stall(given, removed));
            let Some(filled) = filled else { return Ok(true) };
            let other =
                second_solution::exists(self.rules, self.solution, &filled, removed, budget);
            return Ok(!other?);
        };
        if nine.has_known_second_solution(given) {
            return Ok(false);
        }
        match nine.stall(given, removed, budget)? {
            Some(stalled) => Ok(!nine.has_second_solution(&stalled, removed, budget)?),
            None => Ok(true),
        }
    }

    /// Where techniques up to `ceiling` get to.
    pub fn position(
        &self,
        given: &CellSet,
        ceiling: DigitTechnique,
        budget: &mut Budget,
    ) -> Result<Position<'a>, Exhausted> {
        let stalled = match &self.nine {
            Some(nine) if ceiling >= DigitTechnique::Claiming => {
                nine.stall(given, &self.all, budget)?
            }
            _ => None,
        };
        let mut position = match stalled {
            Some(board) => Position::from_options(self.rules, *given, board.all_options()),
            None => Position::new(self.rules, &given.keep(self.solution)),
        };
        ladder::advance(&mut position, &self.all, ceiling, budget)?;
        Ok(position)
    }

    /// How many marks the simpler techniques leave beyond one a cell: a distance from being solved.
    pub fn spare_marks(&self, given: &CellSet, budget: &mut Budget) -> Result<usize, Exhausted> {
        if let Some(nine) = &self.nine {
            return Ok(nine.stall(given, &self.all, budget)?.map_or(0, |board| board.marks() - 81));
        }
        let position = self.position(given, DigitTechnique::Claiming, budget)?;
        Ok(position.mark_count() - position.open.len())
    }
}
