//! A Suguru's regions and solution.
//!
//! Regions that are cut at random can seldom be filled. So each is grown together with its digits,
//! and where none will fit, those nearby are cleared and grown again.

use crate::random::{below, weighted};
use crate::{Budget, Cell, CellSet, Digits, Exhausted, Grading, Grid, GridSize, Role, Rules};
use crate::{RulesBuilder, SeededRng};
use rand::seq::IndexedRandom;

/// The most cells in a region that is made.
pub const LARGEST: usize = 5;
/// How often a region is meant to have one cell, two, and so on. Lack of room leaves some smaller.
const SIZE_WEIGHTS: [u32; LARGEST] = [0, 0, 0, 2, 1];
/// This many shapes are tried from one cell before the regions round it are cleared.
const TRIES: usize = 8;
/// The grid may have one small region for every this many cells.
const CELLS_TO_A_SMALL_REGION: usize = 24;
/// The most cells in a small region.
const SMALL: usize = 3;

/// `regions` cover the grid, and none has more than nine cells.
pub fn rules(size: GridSize, regions: &[Vec<Cell>]) -> Rules {
    let largest = regions.iter().map(Vec::len).max().unwrap_or(0).max(LARGEST);
    let sites = size.cells().map(|cell| size.site(cell)).collect();
    let mut rules = RulesBuilder::new(largest, sites).graded_by(&Grading::SUGURU);
    for region in regions {
        rules.house(Role::Area, region.iter().copied());
    }
    for cell in size.cells().filter(|&cell| size.moved(cell, 1, 1).is_some()) {
        let steps = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter();
        rules.group(Role::Block, steps.filter_map(|(down, right)| size.moved(cell, down, right)));
    }
    rules.build()
}

pub struct Filled {
    /// In the order of their first cells, each in reading order.
    pub regions: Vec<Vec<Cell>>,
    pub solution: Grid,
}

pub fn fill(size: GridSize, rng: &mut SeededRng, budget: &mut Budget) -> Result<Filled, Exhausted> {
    let mut grower = Grower {
        beside: size.cells().map(|cell| size.beside(cell).collect()).collect(),
        around: size.cells().map(|cell| size.around(cell).collect()).collect(),
        digits: vec![0; size.area()],
        regions: vec![],
    };
    while let Some(start) = grower.tightest_cell(rng) {
        budget.spend(size.area() / 4 + TRIES)?;
        match (0..TRIES).find_map(|_| grower.grow(start, rng)) {
            Some(region) => grower.regions.push(region),
            None => grower.clear_round(start, rng),
        }
    }
    let Grower { mut regions, digits, .. } = grower;
    regions.iter_mut().for_each(|region| region.sort_unstable());
    regions.sort_unstable();
    Ok(Filled { regions, solution: digits })
}

struct Grower {
    /// By cell: those that share a side with it, and those that touch it at all.
    beside: Vec<Vec<Cell>>,
    around: Vec<Vec<Cell>>,
    digits: Grid,
    regions: Vec<Vec<Cell>>,
}

impl Grower {
    fn options(&self, cell: Cell) -> Digits {
        let touched =
            self.around[cell].iter().fold(0u16, |all, &near| all | 1 << self.digits[near]);
        Digits::up_to(LARGEST) - Digits(touched >> 1)
    }

    fn empty_beside(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        self.beside[cell].iter().copied().filter(|&next| self.digits[next] == 0)
    }

    /// The empty cell that is most hemmed in.
    fn tightest_cell(&self, rng: &mut SeededRng) -> Option<Cell> {
        let cells = self.digits.len();
        let first = below(cells, rng)?;
        let empty =
            (first..cells).chain(0..first).map(Cell::new).filter(|&cell| self.digits[cell] == 0);
        empty.min_by_key(|&cell| self.options(cell).len() + self.empty_beside(cell).count())
    }

    /// One try at a region that holds `start`. Its digits are written in if it succeeds.
    fn grow(&mut self, start: Cell, rng: &mut SeededRng) -> Option<Vec<Cell>> {
        let cells = 1 + weighted(&SIZE_WEIGHTS, rng)?;
        let mut region = vec![start];
        while region.len() < cells {
            let beside = region.iter().flat_map(|&cell| self.empty_beside(cell));
            let edge: Vec<Cell> = beside.filter(|cell| !region.contains(cell)).collect();
            let Some(&next) = edge.choose(rng) else { break };
            region.push(next);
        }
        let small = self.regions.iter().filter(|region| region.len() <= SMALL).count();
        if region.len() <= SMALL && small >= self.digits.len() / CELLS_TO_A_SMALL_REGION {
            return None;
        }
        self.write_digits(&region, Digits::up_to(region.len()), rng).then_some(region)
    }

    /// Puts `unused` in `cells`, so that every empty cell near them can still hold something.
    fn write_digits(&mut self, cells: &[Cell], unused: Digits, rng: &mut SeededRng) -> bool {
        let Some((&cell, rest)) = cells.split_first() else { return true };
        let mut untried = self.options(cell) & unused;
        while let Some(digit) = untried.pick(rng) {
            self.digits[cell] = digit;
            let is_stuck = |&near: &Cell| self.digits[near] == 0 && self.options(near).is_empty();
            if !self.around[cell].iter().any(is_stuck)
                && self.write_digits(rest, unused - Digits::one(digit), rng)
            {
                return true;
            }
            untried = untried - Digits::one(digit);
        }
        self.digits[cell] = 0;
        false
    }

    /// Clears a region or two that touch `cell`.
    fn clear_round(&mut self, cell: Cell, rng: &mut SeededRng) {
        let near: CellSet = (0..2).filter_map(|_| self.around[cell].choose(rng)).copied().collect();
        for region in
            self.regions.extract_if(.., |region| region.iter().any(|&at| near.contains(at)))
        {
            region.into_iter().for_each(|cell| self.digits[cell] = 0);
        }
    }
}
