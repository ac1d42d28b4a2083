//! Choosing a Calcudoku's cages and their operations.
//!
//! A Latin square is cut into cages at random. Where the fast solver is stuck, or has it too easy,
//! a cage gets another operation, or is cut again together with its neighbours.

mod cage;
mod cutter;

use crate::draft::{DigitDraft, Goal, Refined, Refiner};
use crate::latin::{self, LatinSolver, RulesCache};
use crate::{Budget, Calculation, Cell, CellSet, Constraint, Digits, Exhausted, Grading};
use crate::{DigitTechnique, Grid, Operator, Polyomino, Rules, SeededRng};
use cage::PackedCage;
use itertools::Itertools;
use rand::RngExt;
use std::rc::Rc;
use std::sync::OnceLock;

pub use cutter::Recipe;

/// To make a puzzle harder, this many cages are drawn and the one with the fewest ways is changed.
const CAGES_COMPARED: usize = 3;

pub fn rules(size: usize, cages: impl IntoIterator<Item = Calculation>) -> Rules {
    static LINES: RulesCache = [const { OnceLock::new() }; _];
    let lines = latin::rules(&LINES, &Grading::CALCUDOKU, size);
    lines.with_constraints(cages.into_iter().map(Constraint::Calculation))
}

#[derive(Clone)]
pub struct Calcudoku<'a> {
    recipe: Recipe<'a>,
    solution: Rc<Grid>,
    cages: Vec<Rc<PackedCage>>,
}

/// One attempt at a Calcudoku. None if it missed the goal's aim.
pub fn make<'a>(
    recipe: Recipe<'a>,
    goal: Goal,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Result<Option<Refined<Calcudoku<'a>>>, Exhausted> {
    let size = recipe.size;
    let solution = latin::random_square(size, rng).into();
    let mut draft = Calcudoku { recipe, solution, cages: vec![] };
    let whole = Polyomino::of(size, Cell::range(size * size));
    while !draft.is_sound() {
        budget.spend(size * size * 2)?;
        draft.cages.clear();
        draft.cut(whole, rng);
    }
    Refiner { goal, rng, budget }.refine(draft)
}

impl Calcudoku<'_> {
    pub fn solution(&self) -> Grid {
        self.solution.to_vec()
    }

    /// In the order of their first cells.
    pub fn cages(&self) -> Vec<Calculation> {
        let clues = self.cages.iter().map(|cage| cage.clue.clone());
        clues.sorted_by_key(|clue| clue.cells[0]).collect()
    }

    /// Whether it has cages, and not too many that give their digit away.
    fn is_sound(&self) -> bool {
        let lone = self.cages.iter().filter(|cage| cage.clue.operator == Operator::Equal).count();
        !self.cages.is_empty() && lone <= self.recipe.most_lone_cells
    }

    /// A copy in which the cage of `cell` is changed, and perhaps two cages beside it.
    fn changed_at(&self, cell: Cell, rng: &mut SeededRng) -> Option<Self> {
        let mut changed = self.clone();
        let mut take = |cell: Cell| {
            let index = changed.cages.iter().position(|cage| cage.shape.contains(cell))?;
            Some(changed.cages.swap_remove(index))
        };
        let old = take(cell)?;
        if rng.random_bool(0.5)
            && let Some(cage) = self.cage(old.shape, Some(old.clue.operator), &self.cages, rng)
        {
            changed.cages.push(cage.into());
            return Some(changed);
        }
        let whole = Polyomino::of(self.recipe.size, Cell::range(self.solution.len()));
        let mut patch = old.shape;
        for _ in 0..2 {
            patch |= take((whole.touching(patch) - patch).pick(rng)?)?.shape;
        }
        changed.cut(patch, rng);
        Some(changed).filter(Self::is_sound)
    }
}

impl DigitDraft for Calcudoku<'_> {
    fn knows(technique: DigitTechnique) -> bool {
        use DigitTechnique::*;
        matches!(technique, CageArithmetic | LargeCage | CagePointing)
            || LatinSolver::knows(technique)
    }

    fn start(&self) -> Vec<Digits> {
        vec![Digits::up_to(self.recipe.size); self.solution.len()]
    }

    fn solve_fast(&self, marks: &mut [Digits], ceiling: DigitTechnique) -> usize {
        // With no givens, singles have nothing to start from.
        if ceiling < DigitTechnique::CageArithmetic {
            return 1;
        }
        let mut solver = LatinSolver::new(self.recipe.size, marks);
        let mut last_seen = [0; latin::LARGEST * latin::LARGEST];
        loop {
            let mut has_struck = false;
            for (cage, last_seen) in self.cages.iter().zip(&mut last_seen) {
                has_struck |= cage.keep_to_result(&mut solver, ceiling, last_seen);
            }
            if !has_struck && !solver.patterns(ceiling) {
                for cage in self.cages.iter().filter(|_| ceiling >= DigitTechnique::CagePointing) {
                    has_struck |= cage.point(&mut solver);
                }
                if !has_struck {
                    return solver.work;
                }
            }
            solver.work += self.cages.len() / 4;
            solver.singles();
        }
    }

    fn rules(&self) -> Rules {
        rules(self.recipe.size, self.cages())
    }

    fn eased(&self, cells: &CellSet, rng: &mut SeededRng) -> Option<Self> {
        self.changed_at(cells.pick(rng)?, rng)
    }

    fn hardened(&self, refiner: &mut Refiner) -> Result<Option<Self>, Exhausted> {
        let rng = &mut *refiner.rng;
        let all = CellSet::first(self.solution.len());
        let ways = |&cell: &Cell| {
            self.cages.iter().find(|cage| cage.shape.contains(cell)).map(|cage| cage.ways.len())
        };
        let tightest = (0..CAGES_COMPARED).filter_map(|_| all.pick(rng)).min_by_key(ways);
        Ok(tightest.and_then(|cell| self.changed_at(cell, rng)))
    }
}
