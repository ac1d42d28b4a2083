//! Cutting a full grid into cages whose totals are all the clues that it needs.
//!
//! The grid is first covered with symmetric cages of the wanted sizes. Patches of them are then
//! cut afresh, and each change is kept if it leaves the level's techniques nearer to a finish.

mod fast_solver;
mod tiling;

use crate::dig::Aim;
use crate::hill_climb::{GiveUp, HillClimb};
use crate::{Band, Budget, Cell, Digit, Estimate, Exhausted, Polyomino, Role, Rules};
use crate::{DigitTechnique, SeededRng, second_solution, totals};
use fast_solver::KillerSolver;
use itertools::Itertools;
use rand::RngExt;
use tiling::CageTiler;

/// The patches that may be cut afresh before the grid is given up.
const RECUTS: usize = 6000;
/// The most marks by which a change may set the search back, so that it does not get stuck.
const SETBACK: u32 = 15;
/// With fewer spare marks than this, a stall mostly means a second solution.
const NEARLY_DONE: f64 = 40.0;
/// The recuts that a nearly done puzzle gets. More would cost more than a fresh grid.
const LAST_TRIES: usize = 15;
/// The puzzles whose effort may be worked out, in search of one in the band.
const TIMINGS: usize = 60;
/// What cutting a patch costs, in a budget's units.
const RECUT_WORK: usize = 12;
// What the fast solver and a set of rules cost, for each cell.
const SOLVING_WORK: usize = 1;
const RULES_WORK: usize = 10;

/// The cages to look for.
#[derive(Debug, Clone, Copy)]
pub struct Brief<'a> {
    pub aim: Aim,
    /// By cell: where the cages' symmetry takes it.
    pub images: &'a [Cell],
    /// How many cages, or a few less if the symmetry does not allow that number.
    pub count: usize,
    /// The most cells in a cage.
    pub largest: usize,
    /// The most cages of one cell.
    pub lone_cells: usize,
    /// The effort to come as near to as it can.
    pub effort: Option<Band>,
}

/// `plain`, with these cages and their totals, and all that the rule of 45 makes of them.
pub fn rules<'c>(plain: &Rules, cages: impl Iterator<Item = (&'c [Cell], u32)>) -> Rules {
    let mut rules = plain.builder();
    for (cells, total) in cages {
        rules.total(Role::Other, cells, total, DigitTechnique::CageCombination);
    }
    totals::add_rule_of_45(&mut rules);
    rules.build()
}

/// The cells of each cage, in the order of their first cells. `plain` has the grid's houses.
pub fn cut(
    plain: &Rules,
    solution: &[Digit],
    brief: Brief,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Result<Option<Vec<Vec<Cell>>>, Exhausted> {
    let tiler = CageTiler::new(solution, brief);
    let cages = tiler.tile(tiler.grid, tiler.fewest, rng);
    let swaps = second_solution::swaps(plain, solution);
    let swaps = swaps.iter().map(|cells| Polyomino::of(plain.size, cells.iter())).collect();
    let solver = KillerSolver::new(plain, solution);
    let mut cutter = KillerCutter { plain, swaps, tiler, solver, recuts: 0, rng, budget };
    let Some(cages) = cutter.shape(cages)? else { return Ok(None) };
    let Some(cages) = cutter.make_solvable(cages)? else { return Ok(None) };
    Ok(cutter.meet_aim(cages)?.map(|cages| in_order(&cages)))
}

fn in_order(cages: &[Polyomino]) -> Vec<Vec<Cell>> {
    cages.iter().map(|cage| cage.cells().collect_vec()).sorted_unstable().collect()
}

fn lone(cages: &[Polyomino]) -> impl Iterator<Item = Polyomino> {
    cages.iter().copied().filter(|cage| cage.is_one_cell())
}

type Cages = Vec<Polyomino>;

/// The cost of solvable cages that miss the level: more than any distance from the band.
const WRONG_LEVEL: f64 = f64::INFINITY;
/// The stages share [`RECUTS`], so none has a limit of its own.
const NEVER: GiveUp = GiveUp::AfterTries(usize::MAX);

struct KillerCutter<'a> {
    plain: &'a Rules,
    /// The sets of cells in which two digits could change places, were it not for the cages.
    swaps: Vec<Polyomino>,
    tiler: CageTiler<'a>,
    solver: KillerSolver<'a>,
    recuts: usize,
    rng: &'a mut SeededRng,
    budget: &'a mut Budget,
}

impl KillerCutter<'_> {
    /// Gets the number of cages right, and joins lone cells to them.
    fn shape(&mut self, cages: Cages) -> Result<Option<Cages>, Exhausted> {
        let faults = self.faults(&cages);
        let mut climb = HillClimb::new(cages, faults as f64, NEVER);
        while climb.next_try() {
            // A lone cell cannot always be joined where it is, so every other recut is anywhere.
            let lone = lone(&climb.current).reduce(|all, cage| all | cage);
            let among = lone.filter(|_| self.rng.random()).unwrap_or(self.tiler.grid);
            let Some(trial) = self.recut(&climb.current, among)? else { return Ok(None) };
            let faults = self.faults(&trial);
            climb.offer(trial, faults as f64, 0.0);
        }
        Ok(Some(climb.current))
    }

    /// Changes cages where the fast solver stalls, until it finishes.
    fn make_solvable(&mut self, cages: Cages) -> Result<Option<Cages>, Exhausted> {
        let ceiling = self.tiler.brief.aim.ceiling;
        let (open, spare_marks) = self.solver.run(&cages, ceiling);
        let mut climb = HillClimb::new((cages, open), spare_marks as f64, NEVER);
        let mut last_tries = 0;
        while climb.next_try() && last_tries < LAST_TRIES {
            let (cages, open) = &climb.current;
            let Some(trial) = self.sound_recut(cages, *open)? else { break };
            last_tries += usize::from(climb.cost < NEARLY_DONE);
            let (open, spare_marks) = self.solver.run(&trial, ceiling);
            let setback = self.rng.random_range(0..=SETBACK).into();
            climb.offer((trial, open), spare_marks as f64, setback);
        }
        Ok((climb.cost == 0.0).then_some(climb.current.0))
    }

    /// Wanders among solvable cages until they are hard enough, and then towards the band.
    fn meet_aim(&mut self, cages: Cages) -> Result<Option<Cages>, Exhausted> {
        let miss = self.miss(&cages)?;
        let mut climb = HillClimb::new(cages, miss, NEVER);
        let mut timings = 0;
        while climb.next_try() && timings < TIMINGS {
            let Some(trial) = self.sound_recut(&climb.current, self.tiler.grid)? else {
                break;
            };
            if self.solver.finishes(&trial, self.tiler.brief.aim.ceiling) {
                let miss = self.miss(&trial)?;
                timings += usize::from(climb.cost != WRONG_LEVEL);
                if climb.cost == WRONG_LEVEL || miss < climb.cost {
                    climb.accept(trial, miss);
                }
            }
        }
        Ok((climb.cost != WRONG_LEVEL).then_some(climb.current))
    }

    /// By how many minutes solvable cages miss the band, or else [`WRONG_LEVEL`].
    fn miss(&mut self, cages: &[Polyomino]) -> Result<f64, Exhausted> {
        let Brief { aim, effort, .. } = self.tiler.brief;
        match aim.floor.filter(|&floor| floor >= DigitTechnique::CageCombination) {
            Some(floor) if self.solver.finishes(cages, floor) => return Ok(WRONG_LEVEL),
            None if effort.is_none() => return Ok(0.0),
            _ => {}
        }
        let solution = self.tiler.solution;
        let cells = in_order(cages);
        let total = |cage: &[Cell]| cage.iter().map(|&cell| u32::from(solution[cell])).sum();
        let rules = rules(self.plain, cells.iter().map(|cage| (&cage[..], total(cage))));
        let estimate = Estimate::new(&rules, &vec![0; solution.len()]);
        self.budget.spend(solution.len() * RULES_WORK + estimate.work())?;
        if !estimate.hardest().is_some_and(|hardest| aim.admits(hardest)) {
            return Ok(WRONG_LEVEL);
        }
        Ok(effort.map_or(0.0, |band| band.distance(estimate.minutes(effort))))
    }

    /// Counts the cages too many or too few, the lone cells too many, and the swaps left open.
    fn faults(&self, cages: &[Polyomino]) -> usize {
        // A cage with both digits of a swap keeps its total.
        let is_forbidden = |swap| cages.iter().any(|&cage| (cage & swap).is_one_cell());
        self.tiler.fewest.saturating_sub(cages.len())
            + cages.len().saturating_sub(self.tiler.brief.count)
            + lone(cages).count().saturating_sub(self.tiler.brief.lone_cells)
            + self.swaps.iter().filter(|&&swap| !is_forbidden(swap)).count()
    }

    /// A recut of `cages` that has no faults. None once the recuts have run out.
    fn sound_recut(&mut self, cages: &Cages, among: Polyomino) -> Result<Option<Cages>, Exhausted> {
        while let Some(trial) = self.recut(cages, among)? {
            if self.faults(&trial) == 0 {
                self.budget.spend(self.tiler.solution.len() * SOLVING_WORK)?;
                return Ok(Some(trial));
            }
        }
        Ok(None)
    }

    /// The cages, cut afresh around one cell of `among`. None once the recuts have run out.
    fn recut(&mut self, cages: &Cages, among: Polyomino) -> Result<Option<Cages>, Exhausted> {
        while let Some(cell) = among.pick(self.rng).filter(|_| self.recuts < RECUTS) {
            self.recuts += 1;
            self.budget.spend(RECUT_WORK)?;
            let patch = self.tiler.patch(cages, cell, self.rng);
            let kept = cages.iter().filter(|cage| !cage.meets(patch));
            let count = self.tiler.fewest.saturating_sub(kept.clone().count());
            let fresh = self.tiler.tile(patch, count, self.rng);
            let is_new = !fresh.iter().all(|cage| cages.contains(cage));
            if is_new && lone(&fresh).count() <= self.tiler.brief.lone_cells {
                return Ok(Some(kept.copied().chain(fresh).collect()));
            }
        }
        Ok(None)
    }
}
