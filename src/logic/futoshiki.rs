//! Choosing a Futoshiki's signs and givens.
//!
//! Clues are added where the fast solver is stuck, and then any that are not needed go again. To
//! make it harder, one clue at a time is dropped, or swapped for another sign.

use crate::dig::Aim;
use crate::draft::{DigitDraft, Goal, Refined, Refiner, Stall, Verdict};
use crate::latin::{self, LatinSolver, RulesCache};
use crate::{Budget, Cell, CellSet, Constraint, Digits, Exhausted, Grading, Grid};
use crate::{DigitTechnique, GridSize, Inequality, Rules, SeededRng};
use itertools::Itertools;
use rand::RngExt;
use rand::seq::SliceRandom;
use std::rc::Rc;
use std::sync::OnceLock;

/// One new clue in this many is a given. They tell more than signs, so more of them stay.
const CLUES_TO_A_GIVEN: u32 = 10;
/// This many clues are drawn, and the one that strikes the most marks is added.
const CLUES_COMPARED: usize = 2;

/// For each row, this many clues may be drawn in vain. By then no more are likely to be allowed.
const MOST_REFUSALS: usize = 12;
/// This many signs are tried in place of a clue that is dropped.
const MOST_SIGNS_TRIED: usize = 8;

pub fn rules(size: usize, signs: impl IntoIterator<Item = Inequality>) -> Rules {
    static LINES: RulesCache = [const { OnceLock::new() }; _];
    let lines = latin::rules(&LINES, &Grading::FUTOSHIKI, size);
    lines.with_constraints(signs.into_iter().map(Constraint::Inequality))
}

#[derive(Clone, Copy, PartialEq)]
enum Clue {
    Given(Cell),
    Sign(Inequality),
}

impl Clue {
    /// How many of `marks` it strikes at once. A given is the last resort, so it counts for one.
    fn strikes(self, marks: &[Digits]) -> usize {
        let Clue::Sign(sign) = self else { return 1 };
        let (smaller, larger) = allowed_by(sign, marks);
        (marks[sign.smaller] - smaller).len() + (marks[sign.larger] - larger).len()
    }
}

/// The marks that a sign leaves its smaller cell, and its larger.
#[inline]
fn allowed_by(Inequality { smaller, larger }: Inequality, marks: &[Digits]) -> (Digits, Digits) {
    let small_enough = Digits::up_to(usize::from(marks[larger].highest()) - 1);
    (marks[smaller] & small_enough, marks[larger] - Digits::up_to(marks[smaller].lowest().into()))
}

#[derive(Clone)]
pub struct Futoshiki {
    size: usize,
    pub solution: Rc<Grid>,
    clues: Vec<Clue>,
}

/// One attempt at a Futoshiki. None if it missed the goal's aim.
pub fn make(
    size: usize,
    goal: Goal,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Result<Option<Refined<Futoshiki>>, Exhausted> {
    let solution = latin::random_square(size, rng).into();
    let mut draft = Futoshiki { size, solution, clues: vec![] };
    let all = CellSet::first(size * size);
    let mut marks = draft.start();
    while !draft.has_enough_signs() {
        budget.spend(1)?;
        draft.clues.extend(draft.new_sign(&all, rng));
    }
    budget.spend(draft.solve_fast(&mut marks, goal.aim.ceiling))?;
    let mut refusals = 0;
    let mut stall = Stall::of(&marks);
    while let Some(Stall { open, .. }) = stall {
        let drawn = (0..CLUES_COMPARED).filter_map(|_| draft.new_clue(&open, rng));
        let best = drawn.map(|clue| (clue.strikes(&marks), clue)).max_by_key(|&(struck, _)| struck);
        let Some((1.., clue)) = best else {
            refusals += 1;
            if refusals == MOST_REFUSALS * size {
                return Ok(None);
            }
            continue;
        };
        draft.clues.push(clue);
        draft.write_givens(&mut marks);
        budget.spend(draft.solve_fast(&mut marks, goal.aim.ceiling))?;
        stall = Stall::of(&marks);
    }
    let solvable = Goal { aim: Aim::up_to(goal.aim.ceiling), effort: None };
    let mut refiner = Refiner { goal: solvable, rng, budget };
    draft.prune(|_, clue| matches!(clue, Clue::Given(_)), &mut refiner)?;
    // An easy puzzle is none the worse for a few signs to spare.
    let signs_kept = if goal.aim.floor.is_some() { 0 } else { size * size / 2 };
    let is_surplus = |draft: &Futoshiki, clue| {
        matches!(clue, Clue::Sign(_)) && draft.signs().count() > signs_kept
    };
    draft.prune(is_surplus, &mut refiner)?;
    Refiner { goal, ..refiner }.refine(draft)
}

impl Futoshiki {
    pub fn signs(&self) -> impl Iterator<Item = Inequality> + '_ {
        self.clues.iter().filter_map(|clue| match clue {
            Clue::Sign(sign) => Some(*sign),
            Clue::Given(_) => None,
        })
    }

    fn given(&self) -> impl Iterator<Item = Cell> + '_ {
        self.clues.iter().filter_map(|clue| match clue {
            Clue::Given(cell) => Some(*cell),
            Clue::Sign(_) => None,
        })
    }

    fn write_givens(&self, marks: &mut [Digits]) {
        self.given().for_each(|cell| marks[cell] = Digits::one(self.solution[cell]));
    }

    /// A clue about one of `cells`; none if the one drawn is there already.
    fn new_clue(&self, cells: &CellSet, rng: &mut SeededRng) -> Option<Clue> {
        if !rng.random_ratio(1, CLUES_TO_A_GIVEN) {
            return self.new_sign(cells, rng);
        }
        let cell = cells.pick(rng)?;
        // A sign between two givens would say nothing.
        let makes_idle = |sign: Inequality| {
            let ends = [sign.smaller, sign.larger];
            ends.contains(&cell) && self.given().any(|given| ends.contains(&given))
        };
        let is_new = !self.clues.contains(&Clue::Given(cell)) && !self.signs().any(makes_idle);
        // More givens would make it a Latin square with a few signs.
        let has_room = self.given().count() < self.solution.len() / 4;
        (is_new && has_room).then_some(Clue::Given(cell))
    }

    fn new_sign(&self, cells: &CellSet, rng: &mut SeededRng) -> Option<Clue> {
        let one = cells.pick(rng)?;
        let (down, right) = [(-1, 0), (0, -1), (0, 1), (1, 0)][rng.random_range(0..4u32) as usize];
        self.sign_between(one, GridSize::square(self.size).moved(one, down, right)?)
    }

    /// The sign between two neighbours, unless it is there already or would say nothing.
    fn sign_between(&self, one: Cell, other: Cell) -> Option<Clue> {
        let sign = Clue::Sign(if self.solution[one] < self.solution[other] {
            Inequality { smaller: one, larger: other }
        } else {
            Inequality { smaller: other, larger: one }
        });
        let is_idle = [one, other].iter().all(|&cell| self.clues.contains(&Clue::Given(cell)));
        (!is_idle && !self.clues.contains(&sign)).then_some(sign)
    }

    /// Drops each clue that `may_go` and that the refiner's techniques can do without.
    fn prune(
        &mut self,
        may_go: impl Fn(&Self, Clue) -> bool,
        refiner: &mut Refiner,
    ) -> Result<(), Exhausted> {
        // The last clue is what finished it.
        for index in (0..self.clues.len() - 1).rev() {
            if may_go(self, self.clues[index]) {
                let clue = self.clues.remove(index);
                if !self.has_enough_signs() || refiner.judge(self, self.start())? != Verdict::Right
                {
                    self.clues.insert(index, clue);
                }
            }
        }
        Ok(())
    }

    /// With fewer signs than its side, it would hardly look like a Futoshiki.
    fn has_enough_signs(&self) -> bool {
        self.signs().count() >= self.size
    }

    /// Adds a sign among the cells that are `open` in `marks`: one that meets the aim if any does,
    /// and else one that makes it too easy. None if every sign that it tries leaves it stalled.
    fn with_another_sign(
        mut self,
        marks: &[Digits],
        open: CellSet,
        refiner: &mut Refiner,
    ) -> Result<Option<Self>, Exhausted> {
        let size = GridSize::square(self.size);
        let mut signs = vec![];
        for one in open.iter() {
            let others = size.beside(one).filter(|&other| other > one || !open.contains(other));
            signs.extend(others.filter_map(|other| self.sign_between(one, other)));
        }
        let mut too_easy = None;
        for &mut sign in signs.partial_shuffle(refiner.rng, MOST_SIGNS_TRIED).0 {
            self.clues.push(sign);
            match refiner.judge(&self, marks.to_vec())? {
                Verdict::Right => return Ok(Some(self)),
                Verdict::TooEasy => too_easy = Some(sign),
                Verdict::Stalls(_) => {}
            }
            self.clues.pop();
        }
        self.clues.extend(too_easy);
        Ok(too_easy.map(|_| self))
    }
}

impl DigitDraft for Futoshiki {
    fn knows(technique: DigitTechnique) -> bool {
        technique == DigitTechnique::Inequality || LatinSolver::knows(technique)
    }

    /// A fresh square is cheap, and a better hope than many changes to this one.
    fn patience(cells: usize) -> usize {
        cells / 8
    }

    fn start(&self) -> Vec<Digits> {
        let mut marks = vec![Digits::up_to(self.size); self.solution.len()];
        self.write_givens(&mut marks);
        marks
    }

    fn solve_fast(&self, marks: &mut [Digits], ceiling: DigitTechnique) -> usize {
        let mut solver = LatinSolver::new(self.size, marks);
        let mut is_fresh = true;
        loop {
            let mut has_struck = std::mem::take(&mut is_fresh);
            for sign in self.signs().filter(|_| ceiling >= DigitTechnique::Inequality) {
                let (smaller, larger) = allowed_by(sign, solver.marks);
                has_struck |= solver.keep(sign.smaller, smaller) | solver.keep(sign.larger, larger);
            }
            if !has_struck && !solver.patterns(ceiling) {
                return solver.work + 1;
            }
            solver.singles();
        }
    }

    fn rules(&self) -> Rules {
        rules(self.size, self.signs().sorted_unstable())
    }

    fn givens(&self) -> Grid {
        self.given().collect::<CellSet>().keep(&self.solution)
    }

    fn eased(&self, cells: &CellSet, rng: &mut SeededRng) -> Option<Self> {
        let mut eased = self.clone();
        eased.clues.push(self.new_clue(cells, rng)?);
        // More signs would clutter the grid.
        let most_signs = self.signs().count().max(self.solution.len() / 2);
        Some(eased).filter(|eased| eased.signs().count() <= most_signs)
    }

    fn hardened(&self, refiner: &mut Refiner) -> Result<Option<Self>, Exhausted> {
        let aim = refiner.goal.aim;
        let mut fewer = self.clone();
        fewer.clues.swap_remove(refiner.rng.random_range(0..self.clues.len() as u32) as usize);
        let mut marks = fewer.start();
        refiner.budget.spend(fewer.solve_fast(&mut marks, aim.floor.unwrap_or(aim.ceiling)))?;
        let has_enough = fewer.has_enough_signs();
        let Some(Stall { open, .. }) = Stall::of(&marks) else {
            return Ok(has_enough.then_some(fewer));
        };
        if has_enough && refiner.judge(&fewer, marks.clone())? == Verdict::Right {
            return Ok(Some(fewer));
        }
        fewer.with_another_sign(&marks, open, refiner)
    }
}
