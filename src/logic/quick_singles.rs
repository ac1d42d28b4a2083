//! Singles in a grid of up to 128 cells whose solution is known, with a bit for each cell.
//!
//! Most of a digger's questions are settled by singles. This answers those without the cost of
//! setting up a [`super::Position`].

use super::sets::cells_in;
use super::{CellSet, Digit, Digits, Rules};

pub struct QuickSingles<'a> {
    rules: &'a Rules,
    solution: &'a [Digit],
    all: u128,
    /// By digit: the cells whose houses are too small for it.
    barred: [u128; 16],
}

impl<'a> QuickSingles<'a> {
    /// None if the grid is too large.
    pub fn new(rules: &'a Rules, solution: &'a [Digit]) -> Option<Self> {
        if solution.len() > 128 {
            return None;
        }
        let mut barred = [0; 16];
        for cell in rules.cells() {
            for digit in (Digits::up_to(rules.size) - rules.allowed[cell]).iter() {
                barred[usize::from(digit) - 1] |= 1 << cell.index();
            }
        }
        Some(Self { rules, solution, all: CellSet::first(solution.len()).low_bits(), barred })
    }

    /// The cells that are filled once singles run out; none if they fill the `goal` first.
    pub fn stall(&self, given: &CellSet, goal: &CellSet) -> Option<CellSet> {
        // By digit: the cells that see one.
        let mut blocked = self.barred;
        let mut open = self.all;
        let mut found = given.low_bits();
        loop {
            for cell in cells_in(found) {
                let digit = usize::from(self.solution[cell]);
                blocked[digit - 1] |= self.rules.peers[cell].low_bits();
            }
            open &= !found;
            if open & goal.low_bits() == 0 {
                return None;
            }
            found = self.singles(open, &blocked[..self.rules.size]);
            if found == 0 {
                return Some(cells_in(self.all & !open).collect());
            }
        }
    }

    fn singles(&self, open: u128, blocked: &[u128]) -> u128 {
        let mut once = 0;
        let mut twice = 0;
        for blocked in blocked {
            twice |= once & !blocked;
            once |= !blocked;
        }
        let naked = open & !twice;
        if naked != 0 {
            return naked;
        }
        let mut hidden = 0;
        for &house in &self.rules.houses {
            let house = self.rules.groups[house].set.low_bits() & open;
            for blocked in blocked {
                let places = house & !blocked;
                hidden |= if places & places.wrapping_sub(1) == 0 { places } else { 0 };
            }
        }
        hidden
    }
}
