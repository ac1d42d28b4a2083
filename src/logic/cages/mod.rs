//! Cutting a full grid into cages whose totals are all the clues that it needs.
//!
//! The grid is first covered with symmetric cages of the wanted sizes. Patches of them are then
//! cut afresh, and each change is kept if it leaves the level's techniques nearer to a finish.

mod scout;
mod tiling;

use crate::dig::Aim;
use crate::{Band, Budget, Cell, Digit, Estimate, Exhausted, Polyomino, Role, Rules};
use crate::{SeededRng, Technique, swaps, totals};
use rand::RngExt;
use scout::Scout;
use tiling::Tiler;

/// The patches that may be cut afresh before the grid is given up.
const RECUTS: usize = 6000;
/// The most marks by which a change may set the search back, so that it does not get stuck.
const SETBACK: u32 = 15;
/// With under so many marks to go, what is left is mostly a second solution.
const NEARLY_DONE: usize = 40;
/// The tries at mending that. It soon costs more than a fresh grid.
const LAST_TRIES: usize = 15;
/// The puzzles whose effort may be worked out, in search of one in the band.
const TIMINGS: usize = 60;
/// What cutting a patch costs, in a budget's units.
const RECUT_WORK: usize = 12;
// What the scout and a set of rules cost, for each cell.
const SCOUT_WORK: usize = 1;
const RULES_WORK: usize = 10;

/// The cages to look for.
#[derive(Debug, Clone, Copy)]
pub struct Brief<'a> {
    pub aim: Aim,
    /// By cell: where the cages' symmetry takes it.
    pub images: &'a [Cell],
    /// How many cages, or a few less if the symmetry does not allow just so many.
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
        rules.total(Role::Other, cells, total, Technique::CageCombination);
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
    let side = plain.size;
    let grid = Polyomino::of(side, Cell::range(solution.len()));
    // No symmetry maps the second cell onto itself.
    let second = Cell::new(1);
    let images =
        std::iter::successors(Some(brief.images[second]), |&cell| Some(brief.images[cell]));
    let order = images.take_while(|&cell| cell != second).count() + 1;
    let tiler = Tiler { side, grid, solution, images: brief.images, order, largest: brief.largest };
    let fewest = brief.count + 1 - order;
    let cages = tiler.tile(grid, fewest, rng);
    let swaps = swaps::find(plain, solution);
    let swaps = swaps.iter().map(|cells| Polyomino::of(side, cells.iter())).collect();
    let scout = Scout::new(plain, solution);
    let mut cutter = Cutter {
        plain,
        solution,
        brief,
        fewest,
        swaps,
        tiler,
        scout,
        cages,
        recuts: 0,
        rng,
        budget,
    };
    let is_cut = cutter.shape()? && cutter.make_solvable()? && cutter.meet_aim()?;
    Ok(is_cut.then(|| in_order(&cutter.cages)))
}

fn in_order(cages: &[Polyomino]) -> Vec<Vec<Cell>> {
    let mut cells: Vec<Vec<Cell>> = cages.iter().map(|cage| cage.cells().collect()).collect();
    cells.sort_unstable();
    cells
}

fn lone(cages: &[Polyomino]) -> impl Iterator<Item = Polyomino> {
    cages.iter().copied().filter(|cage| cage.is_one_cell())
}

/// What solvable cages lack, from the least to the most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Miss {
    /// They have the level, and are so far from the band.
    Minutes(f64),
    /// The ladder finds them too easy.
    Level,
}

struct Cutter<'a> {
    plain: &'a Rules,
    solution: &'a [Digit],
    brief: Brief<'a>,
    /// The fewest cages that will do.
    fewest: usize,
    /// The sets of cells in which two digits could change places, were it not for the cages.
    swaps: Vec<Polyomino>,
    tiler: Tiler<'a>,
    scout: Scout<'a>,
    cages: Vec<Polyomino>,
    recuts: usize,
    rng: &'a mut SeededRng,
    budget: &'a mut Budget,
}

impl Cutter<'_> {
    /// Gets the number of cages right, and joins lone cells to them.
    fn shape(&mut self) -> Result<bool, Exhausted> {
        while self.faults(&self.cages) > 0 {
            // A lone cell cannot always be joined where it is, so every other recut is anywhere.
            let lone = lone(&self.cages).reduce(Polyomino::union).filter(|_| self.rng.random());
            let Some(trial) = self.recut(lone.unwrap_or(self.tiler.grid))? else {
                return Ok(false);
            };
            if self.faults(&trial) <= self.faults(&self.cages) {
                self.cages = trial;
            }
        }
        Ok(true)
    }

    /// Changes cages where the scout stalls, until it finishes.
    fn make_solvable(&mut self) -> Result<bool, Exhausted> {
        let ceiling = self.brief.aim.ceiling;
        let mut stall = self.scout.run(&self.cages, ceiling);
        let mut last_tries = 0;
        while stall.slack > 0 && last_tries < LAST_TRIES {
            let Some(trial) = self.well_shaped_recut(stall.open)? else { break };
            last_tries += usize::from(stall.slack < NEARLY_DONE);
            let next = self.scout.run(&trial, ceiling);
            if next.slack <= stall.slack + self.rng.random_range(0..=SETBACK) as usize {
                self.cages = trial;
                stall = next;
            }
        }
        Ok(stall.slack == 0)
    }

    /// Wanders among solvable cages until they are hard enough, and then towards the band.
    fn meet_aim(&mut self) -> Result<bool, Exhausted> {
        let mut miss = self.miss(&self.cages.clone())?;
        let mut timings = 0;
        while miss != Miss::Minutes(0.0) && timings < TIMINGS {
            let Some(trial) = self.well_shaped_recut(self.tiler.grid)? else { break };
            if self.scout.run(&trial, self.brief.aim.ceiling).slack > 0 {
                continue;
            }
            let next = self.miss(&trial)?;
            timings += usize::from(miss != Miss::Level);
            if miss == Miss::Level || next < miss {
                self.cages = trial;
                miss = next;
            }
        }
        Ok(miss != Miss::Level)
    }

    /// How far cages that the scout finishes are from those wanted.
    fn miss(&mut self, cages: &[Polyomino]) -> Result<Miss, Exhausted> {
        let Brief { aim, effort, .. } = self.brief;
        match aim.floor.filter(|&floor| floor >= Technique::CageCombination) {
            Some(floor) if self.scout.run(cages, floor).slack == 0 => return Ok(Miss::Level),
            None if effort.is_none() => return Ok(Miss::Minutes(0.0)),
            _ => {}
        }
        let cells = in_order(cages);
        let total = |cage: &[Cell]| cage.iter().map(|&cell| u32::from(self.solution[cell])).sum();
        let rules = rules(self.plain, cells.iter().map(|cage| (&cage[..], total(cage))));
        let estimate = Estimate::new(&rules, &vec![0; self.solution.len()]);
        self.budget.spend(self.solution.len() * RULES_WORK + estimate.work())?;
        if !estimate.hardest().is_some_and(|hardest| aim.admits(hardest)) {
            return Ok(Miss::Level);
        }
        Ok(Miss::Minutes(effort.map_or(0.0, |band| band.distance(estimate.minutes_near(band)))))
    }

    /// Counts the cages too many or too few, the lone cells too many, and the swaps left open.
    fn faults(&self, cages: &[Polyomino]) -> usize {
        // A cage with both digits of a swap keeps its total.
        let is_forbidden = |swap| cages.iter().any(|cage| cage.intersection(swap).is_one_cell());
        self.fewest.saturating_sub(cages.len())
            + cages.len().saturating_sub(self.brief.count)
            + lone(cages).count().saturating_sub(self.brief.lone_cells)
            + self.swaps.iter().filter(|&&swap| !is_forbidden(swap)).count()
    }

    /// Other cages, as well shaped as these. None once the recuts have run out.
    fn well_shaped_recut(&mut self, among: Polyomino) -> Result<Option<Vec<Polyomino>>, Exhausted> {
        while let Some(trial) = self.recut(among)? {
            if self.faults(&trial) == 0 {
                self.budget.spend(self.solution.len() * SCOUT_WORK)?;
                return Ok(Some(trial));
            }
        }
        Ok(None)
    }

    /// The cages, cut afresh around one cell of `among`. None once the recuts have run out.
    fn recut(&mut self, among: Polyomino) -> Result<Option<Vec<Polyomino>>, Exhausted> {
        while let Some(cell) = among.pick(self.rng).filter(|_| self.recuts < RECUTS) {
            self.recuts += 1;
            self.budget.spend(RECUT_WORK)?;
            let patch = self.tiler.patch(&self.cages, cell, self.rng);
            let kept = self.cages.iter().filter(|cage| !cage.meets(patch));
            let count = self.fewest.saturating_sub(kept.clone().count());
            let fresh = self.tiler.tile(patch, count, self.rng);
            let is_new = !fresh.iter().all(|cage| self.cages.contains(cage));
            if is_new && lone(&fresh).count() <= self.brief.lone_cells {
                return Ok(Some(kept.copied().chain(fresh).collect()));
            }
        }
        Ok(None)
    }
}
