//! The bit-parallel solver for classic 9x9.
//!
//! Vector instructions are chosen at run time. Every choice runs the same algorithm on the same
//! lanes, so all of them, and the portable one, give the same results in the same order.

mod board;
mod kernel;

pub use board::BitBoard;

use super::{Budget, Cell, CellSet, Digit, Digits, Exhausted, Solutions};
use board::Bands;
use fearless_simd::{Level, Simd, dispatch};
use kernel::Propagation;
use std::cell::RefCell;
use std::sync::LazyLock;

static INSTRUCTIONS: LazyLock<Level> = LazyLock::new(Level::new);

/// Counts up to two solutions.
pub fn solutions(givens: &[Digit], budget: &mut Budget) -> Result<Solutions, Exhausted> {
    solutions_with(*INSTRUCTIONS, givens, budget)
}

/// Counts up to two solutions with one instruction set, so that tests can compare the sets.
pub fn solutions_with(
    level: Level,
    givens: &[Digit],
    budget: &mut Budget,
) -> Result<Solutions, Exhausted> {
    let start = BitBoard::from_givens(givens);
    let found = dispatch!(level, simd => search(simd, start, 2, &mut Digits::lowest, budget))?;
    Ok(match found {
        (1, Some(board)) => Solutions::One(board.values()),
        (0, _) => Solutions::None,
        _ => Solutions::Many,
    })
}

/// The first solution that is found when `pick` makes the guesses.
pub(crate) fn first_solution(
    start: BitBoard,
    pick: &mut dyn FnMut(Digits) -> Digit,
    budget: &mut Budget,
) -> Result<Option<BitBoard>, Exhausted> {
    Ok(dispatch!(*INSTRUCTIONS, simd => search(simd, start, 1, pick, budget))?.1)
}

/// Finds up to `wanted` solutions; returns how many, and the last.
#[inline(always)]
fn search<S: Simd>(
    simd: S,
    mut board: BitBoard,
    wanted: usize,
    pick: &mut dyn FnMut(Digits) -> Digit,
    budget: &mut Budget,
) -> Result<(usize, Option<BitBoard>), Exhausted> {
    let mut untried = Vec::new();
    let mut found = (0, None);
    loop {
        budget.spend(2)?;
        match kernel::propagate(simd, &mut board, Bands::ALL) {
            Propagation::Stalled { open, bivalue } => {
                let cell = bivalue.busiest(open).or(open.first()).unwrap_or(Cell::new(0));
                let digit = pick(board.options(cell));
                let mut without = board;
                without.strike(cell, digit);
                untried.push(without);
                board.assume(cell, digit);
                continue;
            }
            Propagation::Reached => found = (found.0 + 1, Some(board)),
            Propagation::Contradiction => {}
        }
        match untried.pop() {
            Some(next) if found.0 < wanted => board = next,
            _ => return Ok(found),
        }
    }
}

/// A solution, against which sets of its cells are tried as givens.
pub struct KnownSolution {
    solution: BitBoard,
    /// Sets of cells in which a second solution differs. A puzzle needs a given in each.
    unavoidable: RefCell<Vec<u128>>,
}

impl KnownSolution {
    pub fn new(solution: &[Digit]) -> Self {
        Self { solution: BitBoard::from_givens(solution), unavoidable: RefCell::default() }
    }

    /// Notes sets of cells in each of which a second solution is known to differ.
    pub fn note_unavoidable(&self, sets: &[CellSet]) {
        self.unavoidable.borrow_mut().extend(sets.iter().map(CellSet::low_bits));
    }

    /// Whether a second solution found earlier fits these givens too.
    pub fn has_known_second_solution(&self, given: &CellSet) -> bool {
        let given = given.low_bits();
        // Eight at a time, with no branch between them.
        let misses_one =
            |sets: &[u128]| sets.iter().fold(false, |any, set| any | (set & given == 0));
        self.unavoidable.borrow().chunks(8).any(misses_one)
    }

    /// Whether singles alone fill the `goal` cells.
    pub fn singles_fill(
        &self,
        given: &CellSet,
        goal: &CellSet,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        budget.spend(2)?;
        let given = Bands::of(given);
        let goal = Bands::of(goal);
        Ok(dispatch!(*INSTRUCTIONS, simd => kernel::singles(simd, &self.solution, given, goal)))
    }

    /// Where singles, pointing and claiming stall; none if they fill the `goal` cells.
    pub fn stall(
        &self,
        given: &CellSet,
        goal: &CellSet,
        budget: &mut Budget,
    ) -> Result<Option<BitBoard>, Exhausted> {
        budget.spend(2)?;
        let given = Bands::of(given);
        let goal = Bands::of(goal);
        Ok(dispatch!(*INSTRUCTIONS, simd => kernel::stall(simd, &self.solution, given, goal)))
    }

    /// Whether another solution differs from the known one in one of `cells`.
    pub fn has_second_solution(
        &self,
        stalled: &BitBoard,
        cells: &CellSet,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        if cells.len() > 4 {
            let pick = &mut Digits::lowest;
            let (count, _) =
                dispatch!(*INSTRUCTIONS, simd => search(simd, *stalled, 2, pick, budget))?;
            return Ok(count > 1);
        }
        let mut agreed = *stalled;
        for cell in cells.iter().filter(|&cell| stalled.options(cell).single().is_none()) {
            let digit = self.solution.options(cell).lowest();
            let mut other = agreed;
            other.strike(cell, digit);
            if let Some(other) = first_solution(other, &mut Digits::lowest, budget)? {
                self.unavoidable.borrow_mut().push(other.difference(&self.solution));
                return Ok(true);
            }
            agreed.assume(cell, digit);
        }
        Ok(false)
    }
}
